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
  /** The cells of an empty layer are neither cleared nor read. */
  private readonly pointsInLayer: Int32Array;
  /** Within a box no wider than this, and clear of the edges, every topology is a plain grid. */
  private readonly plainTiles: number;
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
    // One more, to mark where the layer's last cell ends.
    this.cellsPerLayer = this.columns * rows + 1;
    this.firstOfCell = new Int32Array(this.cellsPerLayer * layers);
    this.pointsInLayer = new Int32Array(layers);
    this.plainTiles = topology.height / 2 - (1 << shift);
    this.runs = new Int32Array(2 * rows * this.pieces.length);
  }

  fill(count: number, x: Float64Array, y: Float64Array, layer?: Uint8Array): void {
    if (count > this.sorted.length) {
      this.cellOfPoint = new Int32Array(x.length);
      this.sorted = new Int32Array(x.length);
      this.sortedXY = new Float64Array(x.length * 2);
    }
    this.countPoints(count, x, y, layer);
    this.addUpCounts();
    this.placePoints(count, x, y);
  }

  private countPoints(count: number, x: Float64Array, y: Float64Array, layer?: Uint8Array): void {
    const { firstOfCell, pointsInLayer, cellOfPoint, columns, cellsPerLayer, shift } = this;
    for (let each = 0; each < pointsInLayer.length; each++)
      if (pointsInLayer[each] > 0) firstOfCell.fill(0, each * cellsPerLayer, (each + 1) * cellsPerLayer);
    pointsInLayer.fill(0);
    for (let point = 0; point < count; point++) {
      const own = layer ? layer[point] : 0;
      const cell = own * cellsPerLayer + (y[point] >> shift) * columns + (x[point] >> shift);
      cellOfPoint[point] = cell;
      firstOfCell[cell]++;
      pointsInLayer[own]++;
    }
  }

  private addUpCounts(): void {
    const { firstOfCell, pointsInLayer, cellsPerLayer } = this;
    for (let each = 0, total = 0; each < pointsInLayer.length; each++) {
      if (pointsInLayer[each] === 0) continue;
      for (let cell = each * cellsPerLayer, end = cell + cellsPerLayer; cell < end; cell++)
        firstOfCell[cell] = total += firstOfCell[cell];
    }
  }

  private placePoints(count: number, x: Float64Array, y: Float64Array): void {
    const { firstOfCell, cellOfPoint, sorted, sortedXY } = this;
    for (let point = count - 1; point >= 0; point--) {
      const at = --firstOfCell[cellOfPoint[point]];
      sorted[at] = point;
      sortedXY[2 * at] = x[point];
      sortedXY[2 * at + 1] = y[point];
    }
  }

  /** The points as last filled: layer by layer, and in each cell by cell. */
  get order(): Int32Array {
    return this.sorted;
  }

  /** Lists the points of a layer in every cell that the box touches, and says how many it listed. */
  search(search: Search, layer: number): number {
    if (this.pointsInLayer[layer] === 0) return 0;
    const { topology, firstOfCell, columns, shift } = this;
    const { minX, minY, maxX, maxY } = search;
    const isInland = minX >= 0 && minY >= 0 && maxX < topology.width && maxY < topology.height;
    if (!isInland || maxX - minX > this.plainTiles) return this.searchAnywhere(search, layer);
    const span = (maxX >> shift) - (minX >> shift) + 1;
    let cell = layer * this.cellsPerLayer + (minY >> shift) * columns + (minX >> shift);
    let count = 0;
    for (let rows = (maxY >> shift) - (minY >> shift); rows >= 0; rows--, cell += columns) {
      const to = firstOfCell[cell + span];
      for (let at = firstOfCell[cell]; at < to; at++) {
        if (count === MAX_FOUND) return this.searchAnywhere(search, layer);
        this.found[count] = this.sorted[at];
        this.foundX[count] = this.sortedXY[2 * at] - search.x;
        this.foundY[count++] = this.sortedXY[2 * at + 1] - search.y;
      }
    }
    return count;
  }

  /** The same, also across seams and in crowds. */
  private searchAnywhere(search: Search, layer: number): number {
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
