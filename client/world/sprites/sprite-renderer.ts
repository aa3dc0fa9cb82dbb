/** Turns a frame's draw list into quads. */
import type Phaser from "phaser";
import type { Camera } from "../camera/camera.ts";
import type { Frame } from "../frame.ts";
import type { GlTexture } from "../ground/grid-mesh.ts";
import type { Sprite } from "./art.ts";
import { DepthSorter } from "./depth-sort.ts";
import type { Stamp } from "./draw-list.ts";
import { Quad, QuadBatch } from "./quad-batch.ts";
import { ShapeRenderer } from "./shape-renderer.ts";

/** Sprites count as this much nearer than they stand, or the ground at their feet would cut into them. */
const DEPTH_BIAS_TILES = 3;

/** Shade takes the blue of the sky. The atlas's shadow is black, which no tint can change. */
const SHADOW_COLOUR = "#0f3a48";

export class SpriteRenderer {
  readonly #batch: QuadBatch;
  readonly #shapes: ShapeRenderer;
  readonly #atlas: GlTexture;
  readonly #sorter = new DepthSorter();
  readonly #quad = new Quad();

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer, atlasImage: HTMLImageElement, shadow: Sprite) {
    this.#batch = new QuadBatch(renderer);
    this.#shapes = new ShapeRenderer(renderer, this.#batch);
    this.#atlas = createAtlasTexture(renderer, atlasImage, shadow);
  }

  draw(context: Phaser.Renderer.WebGL.DrawingContext, { camera, list }: Frame, daylight: readonly number[]): void {
    const { flat, standing, floating } = list;
    this.#batch.begin(context, daylight);
    this.#shapes.drawSky(camera);

    this.#quad.glows = false;
    for (let index = 0; index < flat.count; index++) this.#drawStamp(camera, flat.stamps[index]);
    for (const outline of list.groundOutlines) this.#shapes.drawOutline(camera, outline);
    const order = this.#sorter.sort(standing.stamps, standing.count);
    for (let index = 0; index < order.length; index++) this.#drawStamp(camera, standing.stamps[order[index]]);

    this.#quad.glows = true;
    for (const outline of list.topOutlines) this.#shapes.drawOutline(camera, outline);
    for (let index = 0; index < floating.count; index++) this.#drawStamp(camera, floating.stamps[index]);
  }

  #drawStamp(camera: Camera, stamp: Stamp): void {
    const { sprite } = stamp;
    const quad = this.#quad;
    const { corners } = quad;
    const scale = camera.zoom * camera.pixelRatio;
    const x = (stamp.x - camera.x) * scale + (camera.widthPx * camera.pixelRatio) / 2;
    const y = (stamp.y - camera.y) * scale + (camera.heightPx * camera.pixelRatio) / 2;
    const left = x + sprite.left * stamp.scaleX * scale;
    const right = left + sprite.width * stamp.scaleX * scale;
    const top = sprite.top * stamp.scaleY * scale;
    const bottom = top + sprite.height * stamp.scaleY * scale;

    corners[0] = left - top * stamp.lean;
    corners[2] = left - bottom * stamp.lean;
    corners[4] = right - top * stamp.lean;
    corners[6] = right - bottom * stamp.lean;
    corners[1] = corners[5] = y + top;
    corners[3] = corners[7] = y + bottom;
    quad.u = sprite.atlasX / this.#atlas.width;
    quad.v = sprite.atlasY / this.#atlas.height;
    quad.uSpan = sprite.atlasWidth / this.#atlas.width;
    quad.vSpan = sprite.atlasHeight / this.#atlas.height;
    quad.topTint = quad.bottomTint = stamp.tint;
    quad.alpha = stamp.alpha;
    quad.depth = stamp.depth + DEPTH_BIAS_TILES + Math.min(20, 0.6 / camera.zoom);
    this.#batch.add(this.#atlas, quad);
  }
}

/** WebGL 1 makes mipmaps only for sides that are powers of two, and far sprites sparkle without them. */
function createAtlasTexture(
  renderer: Phaser.Renderer.WebGL.WebGLRenderer,
  image: HTMLImageElement,
  shadow: Sprite,
): GlTexture {
  const { CLAMP_TO_EDGE: clamp, LINEAR, LINEAR_MIPMAP_NEAREST: mipmapped, RGBA } = renderer.gl;
  const canvas = document.createElement("canvas");
  const width = (canvas.width = 2 ** Math.ceil(Math.log2(image.naturalWidth)));
  const height = (canvas.height = 2 ** Math.ceil(Math.log2(image.naturalHeight)));
  // Kept in main memory, so that it survives a reset of the graphics card and can be sent again.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No 2D canvas is available for the atlas.");
  context.drawImage(image, 0, 0);
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = SHADOW_COLOUR;
  context.fillRect(shadow.atlasX, shadow.atlasY, shadow.atlasWidth, shadow.atlasHeight);
  return renderer.createTexture2D(0, mipmapped, LINEAR, clamp, clamp, RGBA, canvas, width, height, true, false, false);
}
