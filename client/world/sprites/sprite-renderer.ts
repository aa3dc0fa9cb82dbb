/** Turns a frame's draw list into quads. */
import type { Camera } from "../camera/camera.ts";
import type { Frame } from "../frame.ts";
import type { AtlasTexture } from "./atlas-texture.ts";
import { DepthSorter } from "./depth-sort.ts";
import { Quad, type QuadBatch } from "./quad-batch.ts";
import type { ShapeRenderer } from "./shape-renderer.ts";
import { Field, FIELDS_PER_STAMP, type Stamps } from "./stamps.ts";

/** Sprites count as this much nearer than they stand, or the ground at their feet would cut into them. */
const DEPTH_BIAS_TILES = 3;

export class SpriteRenderer {
  readonly #batch: QuadBatch;
  readonly #shapes: ShapeRenderer;
  readonly #atlas: AtlasTexture;
  readonly #sorter = new DepthSorter();
  readonly #quad = new Quad();

  constructor(batch: QuadBatch, shapes: ShapeRenderer, atlas: AtlasTexture) {
    this.#batch = batch;
    this.#shapes = shapes;
    this.#atlas = atlas;
  }

  draw({ camera, list }: Frame): void {
    const { flat, standing, aloft, floating } = list;
    this.#quad.glows = false;
    this.#drawStamps(camera, flat);
    for (const outline of list.groundOutlines) this.#shapes.drawOutline(camera, outline);
    this.#drawStamps(camera, standing, this.#sorter.sort(standing.depths, standing.count));
    this.#drawStamps(camera, aloft);

    this.#quad.glows = true;
    for (const outline of list.topOutlines) this.#shapes.drawOutline(camera, outline);
    this.#drawStamps(camera, floating);
  }

  #drawStamps(camera: Camera, { count, sprites, values, depths }: Stamps, order?: Uint32Array): void {
    const quad = this.#quad;
    const { corners } = quad;
    const allGlow = quad.glows;
    const scale = camera.zoom * camera.pixelRatio;
    const centreX = (camera.widthPx * camera.pixelRatio) / 2;
    const { projection } = camera;
    const lap = projection.lapPx * scale;
    const originY = (camera.heightPx * camera.pixelRatio) / 2 - camera.y * scale;
    const depthBias = DEPTH_BIAS_TILES + Math.min(20, 0.6 / camera.zoom);
    const { width: atlasWidth, height: atlasHeight } = this.#atlas;

    for (let turn = 0; turn < count; turn++) {
      const stamp = order ? order[turn] : turn;
      const at = stamp * FIELDS_PER_STAMP;
      const sprite = sprites[stamp];
      const scaleX = values[at + Field.scaleX] * scale;
      const scaleY = values[at + Field.scaleY] * scale;
      const lean = values[at + Field.lean];
      const y = originY + values[at + Field.y] * scale;
      const x = centreX + projection.shortestPx(values[at + Field.x] - camera.x) * scale;
      const kept = 1 - values[at + Field.cut];
      const left = x + sprite.left * scaleX;
      const right = left + sprite.width * scaleX;
      const top = sprite.top * scaleY;
      const bottom = top + sprite.height * scaleY * kept;

      corners[0] = left - top * lean;
      corners[2] = left - bottom * lean;
      corners[4] = right - top * lean;
      corners[6] = right - bottom * lean;
      corners[1] = corners[5] = y + top;
      corners[3] = corners[7] = y + bottom;
      if (values[at + Field.turn] !== 0) turnAbout(corners, x, y, values[at + Field.turn]);
      quad.u = sprite.atlasX / atlasWidth;
      quad.v = sprite.atlasY / atlasHeight;
      quad.uSpan = sprite.atlasWidth / atlasWidth;
      quad.vSpan = (sprite.atlasHeight * kept) / atlasHeight;
      quad.topTint = quad.bottomTint = values[at + Field.tint] | 0;
      quad.dye = values[at + Field.dyed] | 0;
      quad.leaves = values[at + Field.leaves];
      quad.glows = allGlow || values[at + Field.glows] > 0;
      quad.alpha = values[at + Field.alpha];
      quad.depth = depths[stamp] + depthBias;
      this.#batch.add(this.#atlas.texture, quad);
      if (lap > 0) this.#repeat(lap, 2 * centreX);
    }
    quad.glows = allGlow;
  }

  /** Draws the quad again wherever a planet comes round once more on the screen. In device pixels. */
  #repeat(lap: number, screenWidth: number): void {
    const { corners } = this.#quad;
    const left = Math.min(corners[0], corners[2], corners[4], corners[6]);
    const right = Math.max(corners[0], corners[2], corners[4], corners[6]);
    for (let laps = Math.ceil(-right / lap), moved = 0; left + laps * lap < screenWidth; laps++) {
      if (laps === 0) continue;
      for (let at = 0; at < corners.length; at += 2) corners[at] += (laps - moved) * lap;
      moved = laps;
      this.#batch.add(this.#atlas.texture, this.#quad);
    }
  }
}

function turnAbout(corners: Float32Array, x: number, y: number, radians: number): void {
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  for (let at = 0; at < corners.length; at += 2) {
    const across = corners[at] - x;
    const down = corners[at + 1] - y;
    corners[at] = x + across * cos - down * sin;
    corners[at + 1] = y + across * sin + down * cos;
  }
}
