/** How thickly evolving plants cover the ground, for the colour of the turf. */
import { CHUNK_TILES } from "../../../shared/protocol/chunks.ts";
import { fullHeightOf } from "../../../shared/protocol/flora/look.ts";
import type { Vegetation, VegetationCell } from "../../../shared/protocol/layouts/vegetation.ts";
import { clamp, mix, smoothstep } from "../maths.ts";
import type { Terrain } from "./terrain.ts";

/** Painting is dear, so it is not done often, and a smaller change waits until it has grown. */
const BETWEEN_UPDATES_MS = 4000;
const LEAST_CHANGE = 0.2;
/** At this density the turf is wholly green. */
const CLOTHED = 0.3;

export class Growth {
  /** By cell, from 0 to 1: how green the ground is, and how deep in a wood. Empty where plants are fixed. */
  green = new Float32Array();
  shade = new Float32Array();
  readonly #terrain: Terrain;
  #vegetation: Vegetation | null = null;
  #updatedMs = -Infinity;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  get isKnown(): boolean {
    return this.#vegetation !== null;
  }

  /** The next update does not wait its turn. */
  hurry(): void {
    this.#updatedMs = -Infinity;
  }

  /** Marks the chunks that then need painting. */
  update(vegetation: Vegetation | null, nowMs: number): void {
    if (!vegetation || vegetation === this.#vegetation || nowMs - this.#updatedMs < BETWEEN_UPDATES_MS) return;
    this.#updatedMs = nowMs;
    const { cells, cellTiles, width } = vegetation;
    if (this.green.length !== cells.length) {
      this.green = new Float32Array(cells.length).fill(-1);
      this.shade = new Float32Array(cells.length);
    }
    this.#vegetation = vegetation;
    cells.forEach((growth, cell) => {
      const green = growth ? mix(0.3, 1, Math.min(1, growth.density / CLOTHED)) : 0;
      const shade = growth ? shadeOf(growth) : 0;
      if (Math.abs(green - this.green[cell]) + Math.abs(shade - this.shade[cell]) < LEAST_CHANGE) return;
      this.green[cell] = green;
      this.shade[cell] = shade;
      this.#markAround(
        ((cell % width) + 0.5) * cellTiles,
        (Math.floor(cell / width) + 0.5) * cellTiles,
        cellTiles * 1.5,
      );
    });
  }

  #markAround(x: number, y: number, reach: number): void {
    const steps = Math.ceil(reach / (CHUNK_TILES / 4));
    for (let down = -steps; down <= steps; down++) {
      for (let right = -steps; right <= steps; right++) {
        const [column, row] = [x + (right * reach) / steps, y + (down * reach) / steps];
        this.#terrain.unpainted.add(this.#terrain.chunkNear(Math.floor(column), Math.floor(row)));
      }
    }
  }

  /** Reads `green` or `shade` at a tile, blended over three cells each way. */
  at(plane: Float32Array, x: number, y: number): number {
    if (!this.#vegetation) return 0;
    const { cellTiles, width, height } = this.#vegetation;
    const across = (x + 0.5) / cellTiles;
    const down = (y + 0.5) / cellTiles;
    const column = Math.floor(across);
    const { isPlanet } = this.#terrain.projection;
    const west = isPlanet ? (column - 1 + width) % width : clamp(column - 1, 0, width - 1);
    const middle = isPlanet ? (column + width) % width : clamp(column, 0, width - 1);
    const east = isPlanet ? (column + 1 + width) % width : clamp(column + 1, 0, width - 1);
    const westShare = spline(column - 0.5 - across);
    const eastShare = spline(column + 1.5 - across);
    let sum = 0;
    for (let row = Math.floor(down) - 1; row < Math.floor(down) + 2; row++) {
      const start = clamp(row, 0, height - 1) * width;
      const here = plane[start + middle];
      const blend = here + (plane[start + west] - here) * westShare + (plane[start + east] - here) * eastShare;
      sum += blend * spline(row + 0.5 - down);
    }
    return sum;
  }
}

/** Only a closed wood has a dark floor. */
function shadeOf({ figure: { look, grown }, density }: VegetationCell): number {
  return look.form === "succulent"
    ? 0
    : smoothstep(0.3, 1, density) * smoothstep(1, 3, fullHeightOf(look.stature) * grown);
}

/** The quadratic B-spline, which leaves no corners at the cells' edges. */
function spline(offset: number): number {
  const distance = Math.abs(offset);
  return distance < 0.5 ? 0.75 - distance * distance : 0.5 * (1.5 - distance) * (1.5 - distance);
}
