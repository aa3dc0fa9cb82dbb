/** The overview's samples, and a chunk's ground guessed from them. */
import { Cover } from "../../../shared/content/states.ts";
import { CHUNK_TILES, chunkOrigin, overviewSize, overviewStride } from "../../../shared/protocol/chunks.ts";
import { createGroundView, GROUND_SAMPLES, type GroundView } from "../../../shared/protocol/layouts/ground.ts";
import { hash, mix } from "../maths.ts";
import { Terrain } from "./terrain.ts";

const COVER_SPREAD_SAMPLES = 4;

export class CoarseGround {
  readonly samples: Terrain;
  readonly stride: number;
  readonly #size: Terrain;

  constructor(size: Terrain) {
    this.#size = size;
    this.samples = new Terrain(overviewSize(size), size.projection.isPlanet ? "planet" : "bounded");
    this.stride = overviewStride(size);
  }

  guessChunk(chunk: number): GroundView {
    const origin = chunkOrigin(this.#size, chunk);
    const ground = createGroundView();
    for (let sample = 0; sample < GROUND_SAMPLES; sample++) {
      const column = origin.x + (sample % CHUNK_TILES);
      const row = origin.y + Math.floor(sample / CHUNK_TILES);
      const x = this.#samplesAcross(column);
      const y = row / this.stride;
      const depth = this.#blend(this.samples.waterDepth, x, y);
      const isWet = depth > 0 && this.#wetShare(x, y) >= (this.#isRunning(x, y) ? 0.3 : 0.5);
      ground.surface[sample] = this.#blend(this.samples.surface, x, y);
      ground.dampness[sample] = this.#blend(this.samples.dampness, x, y);
      ground.soil[sample] = this.#blend(this.samples.soil, x, y);
      ground.waterDepth[sample] = isWet ? depth : 0;
      ground.currentX[sample] = this.#blend(this.samples.currentX, x, y);
      ground.currentY[sample] = this.#blend(this.samples.currentY, x, y);
      ground.grass[sample] = this.samples.grass[this.samples.tileAt(Math.round(x), Math.round(y))];
      ground.cover[sample] = isWet ? Cover.none : this.#guessCover(column, row);
    }
    return ground;
  }

  /** A planet's last sample may be less than a stride from its first. */
  #samplesAcross(column: number): number {
    const last = this.samples.width - 1;
    const past = column - last * this.stride;
    if (past <= 0 || !this.#size.projection.isPlanet) return column / this.stride;
    return last + past / (this.#size.width - last * this.stride);
  }

  #blend(values: Float32Array, x: number, y: number, read?: (value: number) => number): number {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const at = (right: number, down: number): number => {
      const value = values[this.samples.tileAt(column + right, row + down)];
      return read ? read(value) : value;
    };
    return mix(mix(at(0, 0), at(1, 0), x - column), mix(at(0, 1), at(1, 1), x - column), y - row);
  }

  /** A river is hardly wider than a sample, and would otherwise break into beads. */
  #isRunning(x: number, y: number): boolean {
    return this.#blend(this.samples.currentX, x, y, Math.abs) + this.#blend(this.samples.currentY, x, y, Math.abs) > 0;
  }

  #wetShare(x: number, y: number): number {
    return this.#blend(this.samples.waterDepth, x, y, Math.sign);
  }

  /** Each tile copies a sample picked from those nearby, which keeps a wood's density without showing the grid. */
  #guessCover(column: number, row: number): number {
    const isSampled = column % this.stride === 0 && row % this.stride === 0;
    const spread = isSampled ? 0 : COVER_SPREAD_SAMPLES;
    const x = Math.round(column / this.stride + (hash(column, row, 1) - 0.5) * spread);
    const y = Math.round(row / this.stride + (hash(column, row, 2) - 0.5) * spread);
    const cover = this.samples.cover[this.samples.tileAt(x, y)];
    // Boulders stand alone, so copying one would make a heap where there is none.
    return cover === Cover.boulder && !isSampled ? Cover.none : cover;
  }
}
