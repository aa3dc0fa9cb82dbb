/** The client's copy of the ground, tile by tile, for the whole map. */
import { CHUNK_TILES, chunkAt, chunkCount, chunkOrigin, type WorldSize } from "../../../shared/protocol/chunks.ts";
import type { GroundView } from "../../../shared/protocol/layouts/ground.ts";
import { Projection, type Shape } from "../camera/projection.ts";
import { clamp, noise } from "../maths.ts";
import type { Point } from "../world-view.ts";

/** How far away a tile can affect the look of another. */
export const INFLUENCE_TILES = 6;
const SEA_MARGIN_TILES = 0.05;

export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly projection: Projection;
  readonly surface: Float32Array;
  readonly waterDepth: Float32Array;
  readonly dampness: Float32Array;
  readonly soil: Float32Array;
  readonly cover: Uint8Array;
  readonly currentX: Float32Array;
  readonly currentY: Float32Array;
  readonly spring: Uint8Array;
  /** Patches standing. */
  readonly grass: Uint8Array;

  /** Null in a world that has no sea. */
  seaHeight: number | null = null;
  lowest = 0;
  highest = 0;
  readonly chunkLowest: Float32Array;
  readonly chunkHighest: Float32Array;
  /** Chunks whose look is out of date, oldest first. Whoever paints one takes it out. */
  readonly unpainted = new Set<number>();
  /** Chunks of which only the grass is out of date. */
  readonly regrown = new Set<number>();

  constructor({ width, height }: WorldSize, shape?: Shape) {
    this.width = width;
    this.height = height;
    this.projection = new Projection(this, shape);
    this.surface = new Float32Array(width * height);
    this.waterDepth = new Float32Array(width * height);
    this.dampness = new Float32Array(width * height);
    this.soil = new Float32Array(width * height);
    this.cover = new Uint8Array(width * height);
    this.currentX = new Float32Array(width * height);
    this.currentY = new Float32Array(width * height);
    this.spring = new Uint8Array(width * height);
    this.grass = new Uint8Array(width * height);
    this.chunkLowest = new Float32Array(chunkCount(this));
    this.chunkHighest = new Float32Array(chunkCount(this));
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Takes whole numbers; off the map, the edge repeats, or a planet comes round again. */
  tileAt(column: number, row: number): number {
    return clamp(row, 0, this.height - 1) * this.width + clamp(this.projection.wrap(column), 0, this.width - 1);
  }

  /** The chunk of the tile that `tileAt` finds. */
  chunkNear(column: number, row: number): number {
    return chunkAt(this, clamp(this.projection.wrap(column), 0, this.width - 1), clamp(row, 0, this.height - 1));
  }

  /** The ground's bytes do not tell the sea from a lake, so any water at its height counts. */
  isSea(tile: number): boolean {
    if (this.seaHeight === null || this.waterDepth[tile] === 0) return false;
    return Math.abs(this.surface[tile] - this.seaHeight) < SEA_MARGIN_TILES;
  }

  heightAt(x: number, y: number): number {
    const { surface, width, height, projection } = this;
    // Heights belong to tile centres. Stopping just short of the last one keeps all four neighbours on the map.
    const column = projection.isPlanet ? projection.wrap(x - 0.5) : clamp(x - 0.5, 0, width - 1.000001);
    const row = clamp(y - 0.5, 0, height - 1.000001);
    const tile = (row | 0) * width + (column | 0);
    const east = column < width - 1 ? tile + 1 : tile + 1 - width;
    const across = column - (column | 0);
    const far = surface[tile] + (surface[east] - surface[tile]) * across;
    const near = surface[tile + width] + (surface[east + width] - surface[tile + width]) * across;
    return far + (near - far) * (row - (row | 0));
  }

  /** Smooth noise from 0 to 1, with features about `tiles` across, and no seam round a planet. */
  noiseAt(x: number, y: number, tiles: number, salt: number): number {
    if (!this.projection.isPlanet) return noise(x / tiles, y / tiles, salt);
    const cells = Math.ceil(this.width / tiles);
    return noise((x * cells) / this.width, y / tiles, salt, cells, this.height);
  }

  setChunk(chunk: number, ground: GroundView): void {
    const origin = chunkOrigin(this, chunk);
    const columns = Math.min(CHUNK_TILES, this.width - origin.x);
    const rows = Math.min(CHUNK_TILES, this.height - origin.y);
    let lowest = Infinity;
    let highest = -Infinity;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const sample = row * CHUNK_TILES + column;
        const tile = (origin.y + row) * this.width + origin.x + column;
        const reshaped =
          this.surface[tile] !== ground.surface[sample] ||
          this.waterDepth[tile] !== ground.waterDepth[sample] ||
          this.spring[tile] !== ground.spring[sample] ||
          this.cover[tile] !== ground.cover[sample];
        if (reshaped && isNearChunkEdge(column, row, columns)) this.#markAround(origin.x + column, origin.y + row);
        this.surface[tile] = ground.surface[sample];
        this.waterDepth[tile] = ground.waterDepth[sample];
        this.dampness[tile] = ground.dampness[sample];
        this.soil[tile] = ground.soil[sample];
        this.cover[tile] = ground.cover[sample];
        this.currentX[tile] = ground.currentX[sample];
        this.currentY[tile] = ground.currentY[sample];
        this.spring[tile] = ground.spring[sample];
        lowest = Math.min(lowest, ground.surface[sample]);
        highest = Math.max(highest, ground.surface[sample]);
      }
    }
    this.unpainted.add(chunk);
    this.chunkLowest[chunk] = lowest;
    this.chunkHighest[chunk] = highest;
    this.lowest = Math.min(this.lowest, lowest);
    this.highest = Math.max(this.highest, highest);
  }

  setGrass(chunk: number, grass: Uint8Array): void {
    const origin = chunkOrigin(this, chunk);
    const columns = Math.min(CHUNK_TILES, this.width - origin.x);
    for (let row = 0; row < Math.min(CHUNK_TILES, this.height - origin.y); row++) {
      this.grass.set(
        grass.subarray(row * CHUNK_TILES, row * CHUNK_TILES + columns),
        (origin.y + row) * this.width + origin.x,
      );
    }
    this.regrown.add(chunk);
  }

  #markAround(column: number, row: number): void {
    // A planet's last chunk may be so narrow that it lies between the two sides.
    const step = this.projection.isPlanet ? 2 : 2 * INFLUENCE_TILES;
    for (let x = column - INFLUENCE_TILES; x <= column + INFLUENCE_TILES; x += step) {
      for (let y = row - INFLUENCE_TILES; y <= row + INFLUENCE_TILES; y += 2 * INFLUENCE_TILES) {
        this.unpainted.add(this.chunkNear(x, y));
      }
    }
  }
}

function isNearChunkEdge(column: number, row: number, columns: number): boolean {
  return Math.min(column, row, columns - 1 - column, CHUNK_TILES - 1 - row) < INFLUENCE_TILES;
}
