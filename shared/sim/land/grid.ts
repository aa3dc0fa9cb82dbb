/** A grid sorts points into square cells, by counting, so that those near a place can be listed quickly. */
import { createPieces, type Box, type Topology } from "./topology.ts";

/** Cells are 8 tiles a side; or 4, for dense crowds that are searched at close range. */
const USUAL_CELL_SHIFT = 3;
export const FINE_CELL_SHIFT = 2;

/** In a thicker crowd a search lists an even sample, so that a heap of animals costs no more each than a herd. */
export const MAX_FOUND = 128;

/** A box to search, and the position that the offsets of what is found are measured from. */
export interface Search extends Box {
  x: number;
  y: number;
  /** Varies which part of a crowd is sampled. */
  turn: number;
}

export class Grid {
  /** The last search's results: each point's index and its offset from the searcher. */
  readonly found = new Int32Array(MAX_FOUND);
  readonly foundX = new Float64Array(MAX_FOUND);
  readonly foundY = new Float64Array(MAX_FOUND);

  private readonly topology: Topology;
  private readonly shift: number;
  private readonly columns: number;
  private readonly cellsPerLayer: number;
  private readonly firstOfCell: Int32Array;
  private readonly pieces = createPieces();
  /** Start and end, in turn, of each run of points that a search covers. */
  private readonly runs: Int32Array;
  private cellOfPoint = new Int32Array(0);
  private sorted = new Int32Array(0);
  private sortedXY = new Float64Array(0);

  constructor(topology: Topology, layers: number, shift: number = USUAL_CELL_SHIFT) {
    this.shift = shift;
    const rows = Math.ceil(topology.height / (1 << shift));
    this.topology = topology;
    this.columns = Math.ceil(topology.width / (1 << shift));
    this.cellsPerLayer = this.columns * rows;
    this.firstOfCell = new Int32Array(this.cellsPerLayer * layers + 1);
    this.runs = new Int32Array(2 * rows * this.pieces.length);
  }

  fill(count: number, x: Float64Array, y: Float64Array, layer?: Uint8Array): void {
    if (count > this.sorted.length) {
      this.cellOfPoint = new Int32Array(x.length);
      this.sorted = new Int32Array(x.length);
      this.sortedXY = new Float64Array(x.length * 2);
    }
    const { firstOfCell, cellOfPoint, sorted, sortedXY, columns, cellsPerLayer, shift } = this;
    firstOfCell.fill(0);
    for (let point = 0; point < count; point++) {
      const cell = (layer ? layer[point] * cellsPerLayer : 0) + (y[point] >> shift) * columns + (x[point] >> shift);
      cellOfPoint[point] = cell;
      firstOfCell[cell]++;
    }
    for (let cell = 0, total = 0; cell < firstOfCell.length; cell++) firstOfCell[cell] = total += firstOfCell[cell];
    for (let point = count - 1; point >= 0; point--) {
      const at = --firstOfCell[cellOfPoint[point]];
      sorted[at] = point;
      sortedXY[2 * at] = x[point];
      sortedXY[2 * at + 1] = y[point];
    }
  }

  /** Lists the points of a layer in every cell that the box touches, and says how many it listed. */
  search(search: Search, layer: number): number {
    const { topology, firstOfCell, runs, pieces, columns, shift } = this;
    const pieceCount = topology.cut(search, pieces);
    let runEnd = 0;
    let total = 0;
    for (let piece = 0; piece < pieceCount; piece++) {
      const { minX, minY, maxX, maxY } = pieces[piece];
      for (let row = minY >> shift; row <= maxY >> shift; row++) {
        const rowStart = layer * this.cellsPerLayer + row * columns;
        const from = firstOfCell[rowStart + (minX >> shift)];
        const to = firstOfCell[rowStart + (maxX >> shift) + 1];
        if (from === to) continue;
        runs[runEnd++] = from;
        runs[runEnd++] = to;
        total += to - from;
      }
    }
    return total === 0 ? 0 : this.list(search, runEnd, Math.ceil(total / MAX_FOUND));
  }

  private list({ x, y, turn }: Search, runEnd: number, stride: number): number {
    const { topology, runs, sorted, sortedXY, found, foundX, foundY } = this;
    let count = 0;
    let skip = turn % stride;
    for (let run = 0; run < runEnd; run += 2) {
      let at = runs[run] + skip;
      for (; at < runs[run + 1]; at += stride) {
        found[count] = sorted[at];
        foundX[count] = topology.offsetX(x, y, sortedXY[2 * at], sortedXY[2 * at + 1]);
        foundY[count++] = topology.offsetY(x, y, sortedXY[2 * at], sortedXY[2 * at + 1]);
      }
      skip = at - runs[run + 1];
    }
    return count;
  }
}

export function searchAround(search: Search, radius: number): Search {
  search.minX = search.x - radius;
  search.minY = search.y - radius;
  search.maxX = search.x + radius;
  search.maxY = search.y + radius;
  return search;
}
