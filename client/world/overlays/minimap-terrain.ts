/** The map seen from straight above, in the ground's own colours, for the minimap. */
import { CHUNK_TILES, chunkOrigin, type WorldSize } from "../../../shared/protocol/chunks.ts";
import type { GroundPaint } from "../ground/ground-paint.ts";
import { mix, mixColours, rampColour, smoothstep } from "../maths.ts";

const WATER = [0x62cfca, 0x2f9ac6, 0x246eb0];
const SAND = 0xe9d69c;
const BARREN = 0xc4ae78;
const ROCK = 0x9a9697;
const SNOW = 0xe9eff7;

export class MinimapTerrain {
  readonly #canvas = document.createElement("canvas");
  readonly #pixels = new ImageData(CHUNK_TILES, CHUNK_TILES);
  readonly #paint: GroundPaint;
  readonly #size: WorldSize;
  readonly #copied: Uint32Array;

  constructor(paint: GroundPaint, size: WorldSize) {
    this.#paint = paint;
    this.#size = size;
    this.#copied = new Uint32Array(paint.revisions.length);
    this.#canvas.width = size.width;
    this.#canvas.height = size.height;
  }

  /** A pixel to a tile, brought up to date. */
  image(): HTMLCanvasElement {
    this.#paint.revisions.forEach((revision, chunk) => {
      if (this.#copied[chunk] !== revision) this.#copyChunk(chunk);
      this.#copied[chunk] = revision;
    });
    return this.#canvas;
  }

  #copyChunk(chunk: number): void {
    const { width, height } = this.#size;
    const origin = chunkOrigin(this.#size, chunk);
    const pixels = new DataView(this.#pixels.data.buffer);
    for (let row = 0; row < Math.min(CHUNK_TILES, height - origin.y); row++) {
      for (let column = 0; column < Math.min(CHUNK_TILES, width - origin.x); column++) {
        const colour = colourFromAbove(this.#paint, (origin.y + row) * width + origin.x + column);
        pixels.setInt32((row * CHUNK_TILES + column) * 4, (colour << 8) | 0xff);
      }
    }
    // Kept in main memory, so that it survives a reset of the graphics card.
    this.#canvas.getContext("2d", { willReadFrequently: true })?.putImageData(this.#pixels, origin.x, origin.y);
  }
}

export function colourFromAbove(paint: GroundPaint, tile: number, turf?: number): number {
  const shore = paint.shoreAt(tile);
  if (shore > 0) return rampColour(WATER, paint.materials[tile * 4 + 1] / 255);
  let colour = turf ?? (paint.turf[tile * 4] << 16) | (paint.turf[tile * 4 + 1] << 8) | paint.turf[tile * 4 + 2];
  colour = mixColours(colour, BARREN, 0.8 * paint.barenessAt(tile));
  colour = mixColours(colour, ROCK, smoothstep(0.42, 0.58, paint.rockAt(tile)));
  colour = mixColours(colour, SNOW, smoothstep(0.45, 0.55, paint.snowAt(tile)));
  colour = mixColours(colour, SAND, smoothstep(-1.6, -0.6, shore));
  return mixColours(colour, 0x1f3f5c, mix(0.4, 0, smoothstep(0.1, 0.6, paint.lightAt(tile))));
}
