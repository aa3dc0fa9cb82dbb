/** Turns a frame's draw list into quads. */
import type { Camera } from "../camera/camera.ts";
import type { Frame } from "../frame.ts";
import type { GlTexture } from "../ground/grid-mesh.ts";
import { DepthSorter } from "./depth-sort.ts";
import type { Stamp } from "./draw-list.ts";
import { Quad, type QuadBatch } from "./quad-batch.ts";
import type { ShapeRenderer } from "./shape-renderer.ts";

/** Sprites count as this much nearer than they stand, or the ground at their feet would cut into them. */
const DEPTH_BIAS_TILES = 3;

export class SpriteRenderer {
  readonly #batch: QuadBatch;
  readonly #shapes: ShapeRenderer;
  readonly #atlas: GlTexture;
  readonly #sorter = new DepthSorter();
  readonly #quad = new Quad();

  constructor(batch: QuadBatch, shapes: ShapeRenderer, atlas: GlTexture) {
    this.#batch = batch;
    this.#shapes = shapes;
    this.#atlas = atlas;
  }

  draw({ camera, list }: Frame): void {
    const { flat, standing, floating } = list;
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
