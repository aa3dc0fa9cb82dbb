/** Turns a frame's draw list into quads. */
import type { Camera } from "../camera/camera.ts";
import type { Frame } from "../frame.ts";
import type { AtlasTexture } from "./atlas-texture.ts";
import { DepthSorter } from "./depth-sort.ts";
import { packEffect, packTint, type QuadBatch } from "./quad-batch.ts";
import type { ShapeRenderer } from "./shape-renderer.ts";
import { Field, FIELDS_PER_STAMP, type Stamps } from "./stamps.ts";

/** Sprites count as this much nearer than they stand, or the ground at their feet would cut into them. */
const DEPTH_BIAS_TILES = 3;
const FETCHED_AT_ONCE = 256;

export class SpriteRenderer {
  readonly #batch: QuadBatch;
  readonly #shapes: ShapeRenderer;
  readonly #atlas: AtlasTexture;
  readonly #sorter = new DepthSorter();

  constructor(batch: QuadBatch, shapes: ShapeRenderer, atlas: AtlasTexture) {
    this.#batch = batch;
    this.#shapes = shapes;
    this.#atlas = atlas;
  }

  draw({ camera, list }: Frame): void {
    const { flat, standing, aloft, floating } = list;
    this.#drawStamps(camera, flat, false);
    for (const outline of list.groundOutlines) this.#shapes.drawOutline(camera, outline);
    this.#drawStamps(camera, standing, false, this.#sorter.sort(standing.depths, standing.count));
    this.#drawStamps(camera, aloft, false);
    for (const outline of list.topOutlines) this.#shapes.drawOutline(camera, outline);
    this.#drawStamps(camera, floating, true);
  }

  /** One loop with no objects of its own, as it runs for tens of thousands of stamps in a frame. */
  #drawStamps(camera: Camera, stamps: Stamps, allGlow: boolean, order?: Uint32Array): void {
    const { count, sprites, values, depths } = stamps;
    const batch = this.#batch;
    const { texture, width: atlasWidth, height: atlasHeight } = this.#atlas;
    const uPerPx = 1 / atlasWidth;
    const vPerPx = 1 / atlasHeight;
    const scale = camera.zoom * camera.pixelRatio;
    const screenWidth = camera.widthPx * camera.pixelRatio;
    const originX = screenWidth / 2 - camera.x * scale;
    const originY = (camera.heightPx * camera.pixelRatio) / 2 - camera.y * scale;
    const lap = camera.projection.lapPx * scale;
    const depthBias = DEPTH_BIAS_TILES + Math.min(20, 0.6 / camera.zoom);

    for (let turn = 0; turn < count; turn++) {
      if (order && turn % FETCHED_AT_ONCE === 0) stamps.fetch(order, turn, Math.min(count, turn + FETCHED_AT_ONCE));
      const stamp = order ? order[turn] : turn;
      const at = stamp * FIELDS_PER_STAMP;
      const sprite = sprites[stamp];
      const scaleX = values[at + Field.scaleX] * scale;
      const scaleY = values[at + Field.scaleY] * scale;
      const kept = 1 - values[at + Field.cut];
      const radians = values[at + Field.turn];
      const cos = radians === 0 ? 1 : Math.cos(radians);
      const sin = radians === 0 ? 0 : Math.sin(radians);
      const top = sprite.top * scaleY;
      const height = sprite.height * scaleY * kept;
      const left = sprite.left * scaleX - top * values[at + Field.lean];
      const slant = -height * values[at + Field.lean];
      // Its top left corner, and the ways from there along its top and down its side.
      let x = originX + values[at + Field.x] * scale + left * cos - top * sin;
      const y = originY + values[at + Field.y] * scale + left * sin + top * cos;
      const alongX = sprite.width * scaleX * cos;
      const alongY = sprite.width * scaleX * sin;
      const downX = slant * cos - height * sin;
      const downY = slant * sin + height * cos;

      const u = sprite.atlasX * uPerPx;
      const v = sprite.atlasY * vPerPx;
      const rightU = u + sprite.atlasWidth * uPerPx;
      const bottomV = v + sprite.atlasHeight * kept * vPerPx;
      const leaves = values[at + Field.leaves];
      const glows = allGlow || values[at + Field.glows] > 0;
      const effect = packEffect(depths[stamp] + depthBias, values[at + Field.dyed], glows);
      const tint = packTint(values[at + Field.tint], values[at + Field.alpha]);

      // On a planet, wherever it comes round on the screen.
      const reach = Math.abs(alongX) + Math.abs(downX);
      if (lap > 0) x -= lap * Math.floor((x + reach) / lap);
      for (let isDue = lap === 0 || x - reach < screenWidth; isDue; isDue = lap > 0 && x - reach < screenWidth) {
        batch.open(texture);
        batch.vertex(x + downX, y + downY, u, bottomV, leaves, effect, tint);
        batch.vertex(x, y, u, v, leaves, effect, tint);
        batch.vertex(x + alongX + downX, y + alongY + downY, rightU, bottomV, leaves, effect, tint);
        batch.vertex(x + alongX, y + alongY, rightU, v, leaves, effect, tint);
        x += lap;
      }
    }
  }
}
