/** Draws the surface and the slab's sides, as copies of one small grid lifted by the height image. */
import type Phaser from "phaser";
import { TICKS_PER_SECOND } from "../../../shared/content/time.ts";
import { CHUNK_TILES, chunkOrigin } from "../../../shared/protocol/chunks.ts";
import { DRIFT_TILES_PER_TICK } from "../../../shared/protocol/climate/storms.ts";
import { HALF_TILE_HEIGHT_PX, HALF_TILE_WIDTH_PX, RISE_PER_TILE_PX } from "../camera/projection.ts";
import { BurnTexture } from "../fire/burn-texture.ts";
import type { Frame } from "../frame.ts";
import { smoothstep } from "../maths.ts";
import { MeasureTextures } from "../overlays/measure-textures.ts";
import type { Measure } from "../overlays/measure.ts";
import daylight from "../shaders/daylight.glsl?raw";
import groundFragment from "../shaders/ground.frag?raw";
import groundVertex from "../shaders/ground.vert?raw";
import overlayFragment from "../shaders/overlay.frag?raw";
import place from "../shaders/place.glsl?raw";
import season from "../shaders/season.glsl?raw";
import slabFragment from "../shaders/slab.frag?raw";
import slabVertex from "../shaders/slab.vert?raw";
import turf from "../shaders/turf.glsl?raw";
import wrap from "../shaders/wrap.glsl?raw";
import { GridTexture } from "../weather/grid-texture.ts";
import { GROUND_PLANES, type Plane } from "../weather/survey.ts";
import type { Point } from "../world-view.ts";
import { GridMesh, type GlTexture, type Uniforms } from "./grid-mesh.ts";
import type { GroundPaint } from "./ground-paint.ts";
import { GROUND_SAMPLERS, GroundTextures } from "./ground-textures.ts";
import { slabBaseHeight } from "./sky.ts";
import type { Terrain } from "./terrain.ts";

/** Further out, the grid skips tiles so that its quads stay about this wide on screen. */
const NARROWEST_QUAD_PX = 11;
/** Tiles a second that cloud shadows move without a climate. */
const STEADY_DRIFT = [0.55, 0.1];

interface Overlay {
  mesh: GridMesh;
  textures: MeasureTextures;
}

export class GroundRenderer {
  readonly #textures: GroundTextures;
  readonly #surface: GridMesh;
  readonly #side: GridMesh;
  readonly #season: GridTexture<Plane>;
  readonly #burns: BurnTexture;
  readonly #measure: Measure;
  readonly #makeOverlay: () => Overlay;
  #overlay: Overlay | undefined;
  #seconds = 0;
  readonly #drift = [0, 0];

  constructor(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    paint: GroundPaint,
    { terrain, weather }: Frame,
    measure: Measure,
  ) {
    const first = terrain.projection.isPlanet ? `#define PLANET\n${wrap}` : wrap;
    const mesh = (rows: number, vertex: string, fragment: string): GridMesh =>
      new GridMesh(renderer, CHUNK_TILES, rows, first + place + season + vertex, first + daylight + turf + fragment);
    this.#textures = new GroundTextures(renderer, paint, terrain);
    this.#season = new GridTexture(renderer, weather.grid, GROUND_PLANES);
    this.#burns = new BurnTexture(renderer, terrain);
    this.#surface = mesh(CHUNK_TILES, groundVertex, groundFragment);
    this.#side = mesh(1, slabVertex, slabFragment);
    this.#measure = measure;
    this.#makeOverlay = (): Overlay => ({
      mesh: mesh(CHUNK_TILES, groundVertex, overlayFragment),
      textures: new MeasureTextures(renderer, measure),
    });
  }

  draw(context: Phaser.Renderer.WebGL.DrawingContext, frame: Frame, light: Uniforms): void {
    const { camera, terrain } = frame;
    if (!frame.calm) this.#advance(frame);
    this.#textures.upload();
    this.#season.upload();

    const burns = this.#burns.upload(frame.burns) ?? this.#season.texture;

    const units = [...this.#textures.units, this.#season.texture, burns];
    const uniforms = { ...this.#uniformsFor(frame), ...light };
    const [surface, surfaceUnits] = this.#chooseSurface(units, terrain);
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2(NARROWEST_QUAD_PX / (2 * HALF_TILE_WIDTH_PX * camera.zoom))));
    const span = CHUNK_TILES * stride;
    surface.set(uniforms);
    for (const { x, y } of patchOrigins(frame, span)) {
      for (const uShift of shiftsOf(frame, x, span))
        surface.draw(context, surfaceUnits, { uPatch: [x, y, stride], uShift });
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

  #advance({ elapsedMs, weather, paused }: Frame): void {
    const { windEast, windSouth } = weather.inView;
    const pace = paused ? 0 : DRIFT_TILES_PER_TICK * TICKS_PER_SECOND;
    const velocity = weather.hasClimate ? [windEast * pace, windSouth * pace] : STEADY_DRIFT;
    this.#seconds += elapsedMs / 1000;
    velocity.forEach((tiles, axis) => (this.#drift[axis] += (tiles * elapsedMs) / 1000));
  }

  /** An overlay's two images take the units of two that it has no use for, since WebGL promises only eight. */
  #chooseSurface(units: GlTexture[], terrain: Terrain): [GridMesh, GlTexture[]] {
    const { key } = this.#measure;
    if (!key) return [this.#surface, units];
    const { mesh, textures } = (this.#overlay ??= this.#makeOverlay());
    const { uChanges: uMeasure, uBrushwork: uPalette } = GROUND_SAMPLERS;
    const [shares, palette] = textures.texturesFor(key);
    mesh.set({ ...textures.uniformsFor(key, terrain.width), uMeasure, uPalette });
    return [mesh, units.with(uMeasure, shares).with(uPalette, palette)];
  }

  #uniformsFor({ burns, camera, terrain, weather }: Frame): Uniforms {
    return {
      ...GROUND_SAMPLERS,
      uMapTiles: [terrain.width, terrain.height],
      uTilePx: [HALF_TILE_WIDTH_PX, HALF_TILE_HEIGHT_PX, RISE_PER_TILE_PX],
      uTurn: [terrain.projection.cos, terrain.projection.sin],
      uCamera: [camera.x, camera.y, (2 * camera.zoom) / camera.widthPx, (-2 * camera.zoom) / camera.heightPx],
      uPixel: 1 / (camera.zoom * camera.pixelRatio),
      uNearness: smoothstep(0.18, 0.6, camera.zoom),
      uSeconds: this.#seconds,
      uSeason: this.#textures.units.length,
      uSeasonCells: weather.isShown ? [weather.grid.columns, weather.grid.rows] : [0, 0],
      uBurns: this.#textures.units.length + 1,
      uHasBurns: burns.isShown ? 1 : 0,
      uDrift: [...this.#drift],
      uClearing: weather.hasClimate ? 0.1 : 0,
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
