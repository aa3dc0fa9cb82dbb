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
  /** The four samples round the tile being guessed, and how far it lies between them. */
  readonly #corners = new Int32Array(4);
  #across = 0.5;
  #down = 0.5;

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
      this.#standAt(x, y);
      const depth = this.#blend(this.samples.waterDepth);
      const isWet = depth > 0 && this.#isWet();
      ground.surface[sample] = this.#blend(this.samples.surface);
      ground.dampness[sample] = this.#blend(this.samples.dampness);
      ground.soil[sample] = this.#blend(this.samples.soil);
      ground.waterDepth[sample] = isWet ? depth : 0;
      ground.currentX[sample] = this.#blend(this.samples.currentX);
      ground.currentY[sample] = this.#blend(this.samples.currentY);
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

  #standAt(x: number, y: number): void {
    const column = Math.floor(x);
    const row = Math.floor(y);
    for (let corner = 0; corner < 4; corner++) {
      this.#corners[corner] = this.samples.tileAt(column + (corner & 1), row + (corner >> 1));
    }
    this.#across = x - column;
    this.#down = y - row;
  }

  #blend(values: Float32Array): number {
    const corners = this.#corners;
    const above = mix(values[corners[0]], values[corners[1]], this.#across);
    return mix(above, mix(values[corners[2]], values[corners[3]], this.#across), this.#down);
  }

  #blendAs(values: Float32Array, read: (value: number) => number): number {
    const at = (corner: number): number => read(values[this.#corners[corner]]);
    return mix(mix(at(0), at(1), this.#across), mix(at(2), at(3), this.#across), this.#down);
  }

  /** A river is hardly wider than a sample, and would otherwise break into beads. */
  #isWet(): boolean {
    const { currentX, currentY, waterDepth } = this.samples;
    const isRunning = this.#blendAs(currentX, Math.abs) + this.#blendAs(currentY, Math.abs) > 0;
    return this.#blendAs(waterDepth, Math.sign) >= (isRunning ? 0.3 : 0.5);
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
