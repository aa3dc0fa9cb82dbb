/** The colours that the globe is wrapped in: a small copy of the map, renewed a few rows at a time. */
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import type { GroundPaint } from "../ground/ground-paint.ts";
import { colourFromAbove } from "./minimap-terrain.ts";

export const SKIN = { width: 384, height: 192 };
const ROWS_AT_A_TIME = 16;

export class GlobeSkin {
  readonly #colours = new Int32Array(SKIN.width * SKIN.height);
  readonly #paint: GroundPaint;
  readonly #size: WorldSize;
  #nextRow = 0;
  #isWhole = false;

  constructor(paint: GroundPaint, size: WorldSize) {
    this.#paint = paint;
    this.#size = size;
  }

  /** Row by row from the north. */
  renew(): Int32Array {
    // Until all the ground has come, and once more then, it is done whole.
    for (let rows = this.#isWhole ? ROWS_AT_A_TIME : SKIN.height; rows > 0; rows--) {
      this.#paintRow(this.#nextRow);
      this.#nextRow = (this.#nextRow + 1) % SKIN.height;
    }
    this.#isWhole ||= !this.#paint.revisions.includes(0);
    return this.#colours;
  }

  #paintRow(row: number): void {
    const { width, height } = this.#size;
    const down = (row + 0.5) / SKIN.height;
    for (let column = 0; column < SKIN.width; column++) {
      const across = (column + 0.5) / SKIN.width;
      const tile = Math.floor(down * height) * width + Math.floor(across * width);
      this.#colours[row * SKIN.width + column] = colourFromAbove(this.#paint, tile);
    }
  }
}
