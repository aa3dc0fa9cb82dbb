/** Smooth fields over one chunk and its surroundings, made from the terrain's tile-by-tile facts. */
import { Cover } from "../../../shared/content/states.ts";
import { CHUNK_TILES } from "../../../shared/protocol/chunks.ts";
import type { Point } from "../world-view.ts";
import { INFLUENCE_TILES, type Terrain } from "./terrain.ts";

/** Fields are this many tiles a side, with the chunk in the middle. */
export const FIELD_SIDE = CHUNK_TILES + 2 * INFLUENCE_TILES;
/** The shore field is a distance only up to here. */
export const SHORE_REACH_TILES = 4;

/** Heights travel in 256ths of a tile, and a plateau right at the rock line must not be rounded over it. */
const HEIGHT_ROUNDING = 1 / 512;

const CELLS = FIELD_SIDE * FIELD_SIDE;

export class Fields {
  readonly surface = new Float32Array(CELLS);
  readonly waterDepth = new Float32Array(CELLS);
  /** The share of nearby tiles with a tree. */
  readonly woods = new Float32Array(CELLS);
  /** The share of the nearest tiles that is above the rock line. */
  readonly rock = new Float32Array(CELLS);
  /** Tiles from the shoreline: positive on water and negative on land. */
  readonly shore = new Float32Array(CELLS);
  readonly currentX = new Float32Array(CELLS);
  readonly currentY = new Float32Array(CELLS);
  readonly springs = new Float32Array(CELLS);
  readonly #scratch = new Float32Array(CELLS);
  readonly #wet = new Uint8Array(CELLS);

  measure(terrain: Terrain, origin: Point, rockLine: number): void {
    let wetCells = 0;
    let isRunning = false;
    for (let cell = 0; cell < CELLS; cell++) {
      const column = origin.x - INFLUENCE_TILES + (cell % FIELD_SIDE);
      const tile = terrain.tileAt(column, origin.y - INFLUENCE_TILES + Math.floor(cell / FIELD_SIDE));
      const cover = terrain.cover[tile];
      this.surface[cell] = terrain.surface[tile];
      this.waterDepth[cell] = terrain.waterDepth[tile];
      this.woods[cell] = cover === Cover.broadleaf || cover === Cover.conifer ? 1 : 0;
      this.rock[cell] = terrain.surface[tile] > rockLine + HEIGHT_ROUNDING ? 1 : 0;
      this.#wet[cell] = terrain.waterDepth[tile] > 0 ? 1 : 0;
      this.currentX[cell] = terrain.currentX[tile];
      this.currentY[cell] = terrain.currentY[tile];
      this.springs[cell] = terrain.spring[tile];
      isRunning ||= this.currentX[cell] !== 0 || this.currentY[cell] !== 0 || this.springs[cell] !== 0;
      wetCells += this.#wet[cell];
    }
    this.#blur(this.surface, 2);
    this.#blur(this.woods, 5);
    if (Number.isFinite(rockLine)) this.#blur(this.rock, 1);
    if (isRunning) {
      this.#blur(this.currentX, 2);
      this.#blur(this.currentY, 2);
      this.#blur(this.springs, 1);
    }
    if (wetCells === 0) {
      this.shore.fill(-SHORE_REACH_TILES);
      return;
    }
    this.#blur(this.waterDepth, 3);
    this.#measureShore();
  }

  #measureShore(): void {
    const { shore } = this;
    const wet = this.#wet;
    shore.fill(SHORE_REACH_TILES + 0.5);
    // Two sweeps carry the distance to the nearest tile of the other kind across the whole field.
    for (const direction of [1, -1]) {
      const neighbours = [1, FIELD_SIDE, FIELD_SIDE - 1, FIELD_SIDE + 1].map((offset) => offset * direction);
      for (let step = FIELD_SIDE + 1; step < CELLS; step++) {
        const cell = direction > 0 ? step : CELLS - 1 - step;
        for (let side = 0; side < 4; side++) {
          const from = cell - neighbours[side];
          const distance = (wet[from] === wet[cell] ? shore[from] : 0) + (side < 2 ? 1 : Math.SQRT2);
          if (distance < shore[cell]) shore[cell] = distance;
        }
      }
    }
    for (let cell = 0; cell < CELLS; cell++) shore[cell] = (shore[cell] - 0.5) * (wet[cell] ? 1 : -1);
    this.#blur(shore, 2);
    // Smoothing would wipe out a puddle or an islet of a tile or two, which animals can still use.
    for (let cell = 0; cell < CELLS; cell++) {
      // A thin stream is kept whole in the same way, but more gently.
      if (wet[cell] && (this.currentX[cell] !== 0 || this.currentY[cell] !== 0))
        shore[cell] = Math.max(shore[cell], 0.12);
      else if (wet[cell] ? shore[cell] < -0.22 : shore[cell] > 0.22) shore[cell] = wet[cell] ? 0.7 : -0.7;
    }
  }

  /** Each round spreads values by one tile, and spoils one more tile at the field's edge. */
  #blur(values: Float32Array, rounds: number): void {
    const scratch = this.#scratch;
    for (let round = 0; round < rounds; round++) {
      for (let cell = 1; cell < CELLS - 1; cell++) {
        scratch[cell] = (values[cell - 1] + 2 * values[cell] + values[cell + 1]) / 4;
      }
      for (let cell = FIELD_SIDE; cell < CELLS - FIELD_SIDE; cell++) {
        values[cell] = (scratch[cell - FIELD_SIDE] + 2 * scratch[cell] + scratch[cell + FIELD_SIDE]) / 4;
      }
    }
  }
}
