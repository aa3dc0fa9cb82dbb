/** Draws the surface and the slab's sides, as copies of one small grid lifted by the height image. */
import type Phaser from "phaser";
import { CHUNK_TILES, chunkOrigin } from "../../../shared/protocol/chunks.ts";
import { HALF_TILE_HEIGHT_PX, HALF_TILE_WIDTH_PX, RISE_PER_TILE_PX } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { smoothstep } from "../maths.ts";
import groundFragment from "../shaders/ground.frag?raw";
import groundVertex from "../shaders/ground.vert?raw";
import place from "../shaders/place.glsl?raw";
import slabFragment from "../shaders/slab.frag?raw";
import slabVertex from "../shaders/slab.vert?raw";
import wrap from "../shaders/wrap.glsl?raw";
import type { Point } from "../world-view.ts";
import { GridMesh, type Uniforms } from "./grid-mesh.ts";
import type { GroundPaint } from "./ground-paint.ts";
import { GROUND_SAMPLERS, GroundTextures } from "./ground-textures.ts";
import { slabBaseHeight } from "./sky.ts";
import type { Terrain } from "./terrain.ts";

/** Further out, the grid skips tiles so that its quads stay about this wide on screen. */
const NARROWEST_QUAD_PX = 11;

export class GroundRenderer {
  readonly #textures: GroundTextures;
  readonly #surface: GridMesh;
  readonly #side: GridMesh;
  #seconds = 0;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer, paint: GroundPaint, terrain: Terrain) {
    const first = terrain.projection.isPlanet ? `#define PLANET\n${wrap}` : wrap;
    this.#textures = new GroundTextures(renderer, paint, terrain);
    this.#surface = new GridMesh(
      renderer,
      CHUNK_TILES,
      CHUNK_TILES,
      first + place + groundVertex,
      first + groundFragment,
    );
    this.#side = new GridMesh(renderer, CHUNK_TILES, 1, first + place + slabVertex, first + slabFragment);
  }

  draw(context: Phaser.Renderer.WebGL.DrawingContext, frame: Frame, daylight: number[]): void {
    const { camera, terrain } = frame;
    const { units } = this.#textures;
    if (!frame.calm) this.#seconds += frame.elapsedMs / 1000;
    this.#textures.upload();

    const uniforms = this.#uniformsFor(frame, daylight);
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2(NARROWEST_QUAD_PX / (2 * HALF_TILE_WIDTH_PX * camera.zoom))));
    const span = CHUNK_TILES * stride;
    this.#surface.set(uniforms);
    for (const { x, y } of patchOrigins(frame, span)) {
      for (const uShift of shiftsOf(frame, x, span))
        this.#surface.draw(context, units, { uPatch: [x, y, stride], uShift });
    }

    this.#side.set(uniforms);
    for (let x = 0; x <= terrain.width; x += span) {
      for (const uShift of shiftsOf(frame, x, span)) {
        this.#side.draw(context, units, { uAlong: [1, 0], uPatch: [x, terrain.height + 1, stride], uShift });
      }
    }
    if (terrain.projection.isPlanet) return;
    for (let y = 0; y <= terrain.height; y += span) {
      this.#side.draw(context, units, { uAlong: [0, 1], uPatch: [terrain.width + 1, y, stride] });
    }
  }

  #uniformsFor({ camera, terrain }: Frame, daylight: number[]): Uniforms {
    return {
      ...GROUND_SAMPLERS,
      uMapTiles: [terrain.width, terrain.height],
      uTilePx: [HALF_TILE_WIDTH_PX, HALF_TILE_HEIGHT_PX, RISE_PER_TILE_PX],
      uTurn: [terrain.projection.cos, terrain.projection.sin],
      uCamera: [camera.x, camera.y, (2 * camera.zoom) / camera.widthPx, (-2 * camera.zoom) / camera.heightPx],
      uPixel: 1 / (camera.zoom * camera.pixelRatio),
      uNearness: smoothstep(0.18, 0.6, camera.zoom),
      uSeconds: this.#seconds,
      uDaylight: daylight,
      uBaseHeight: slabBaseHeight(terrain),
    };
  }
}

/** In tiles: how far east to draw a patch, for each time that it comes round on the screen. */
function shiftsOf({ camera }: Frame, firstTile: number, span: number): number[] {
  const { isPlanet, lapTiles, lapPx } = camera.projection;
  if (!isPlanet) return [0];
  const centre = camera.x / lapPx;
  const reach = camera.widthPx / 2 / camera.zoom / lapPx;
  const first = Math.ceil(centre - reach - Math.min(1, (firstTile + span) / lapTiles));
  const last = Math.floor(centre + reach - Math.max(0, firstTile - 1) / lapTiles);
  return Array.from({ length: last - first + 1 }, (_, lap) => (first + lap) * lapTiles);
}

/** The patches that cover the visible chunks, nearest first. */
function patchOrigins({ chunks, terrain }: Frame, span: number): Point[] {
  const patches = new Map<number, Point>();
  const add = (x: number, y: number): void => {
    const origin = { x: x - (x % span), y: y - (y % span) };
    patches.set(origin.y * 0x10000 + origin.x, origin);
  };
  for (const chunk of chunks) {
    const { x, y } = chunkOrigin(terrain, chunk);
    // Patches start half a tile early, so the last half tile of the map may need one more.
    const lastX = x + CHUNK_TILES === terrain.width ? terrain.width : x;
    const lastY = y + CHUNK_TILES === terrain.height ? terrain.height : y;
    add(x, y);
    add(lastX, y);
    add(x, lastY);
    add(lastX, lastY);
  }
  return [...patches.values()].toSorted((a, b) => terrain.projection.depth(b.x - a.x, b.y - a.y));
}
