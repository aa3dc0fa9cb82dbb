/**
 * Topology: what is next to what. Every system asks it for tiles, offsets and areas instead of doing its own sums, so
 * that a map whose edges join needs no change to them. Positions may be given beyond an edge.
 */
import { length, type Point } from "../core/maths.ts";

export const NO_TILE = -1;

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export interface Topology {
  readonly width: number;
  readonly height: number;
  /** Tiles are numbered row by row. NO_TILE where there is no ground. */
  tileAt(x: number, y: number): number;
  /** The shortest way from one position to another. */
  offsetX(fromX: number, fromY: number, toX: number, toY: number): number;
  offsetY(fromX: number, fromY: number, toX: number, toY: number): number;
  /** Rewrites a position that is on some tile in the map's own coordinates. Says whether it went over a pole. */
  settle(point: Point): boolean;
  /** Cuts a box into the pieces of it that lie on the map, and says how many there are. */
  cut(box: Box, pieces: Box[]): number;
}

/** A map with walls at its edges. */
export class BoundedTopology implements Topology {
  readonly width: number;
  readonly height: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  tileAt(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? (y | 0) * this.width + (x | 0) : NO_TILE;
  }

  offsetX(fromX: number, _fromY: number, toX: number): number {
    return toX - fromX;
  }

  offsetY(_fromX: number, fromY: number, _toX: number, toY: number): number {
    return toY - fromY;
  }

  settle(): boolean {
    // Between walls, a position has only one spelling.
    return false;
  }

  cut(box: Box, pieces: Box[]): number {
    const piece = pieces[0];
    piece.minX = Math.max(0, box.minX);
    piece.minY = Math.max(0, box.minY);
    piece.maxX = Math.min(this.width - 0.5, box.maxX);
    piece.maxY = Math.min(this.height - 0.5, box.maxY);
    return 1;
  }
}

/** Room for the most pieces that any topology cuts a box into. */
export function createPieces(): Box[] {
  return Array.from({ length: 4 }, (): Box => ({ minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5 }));
}

export function distance(topology: Topology, fromX: number, fromY: number, toX: number, toY: number): number {
  return length(topology.offsetX(fromX, fromY, toX, toY), topology.offsetY(fromX, fromY, toX, toY));
}

export function centreX({ width }: Topology, tile: number): number {
  return (tile % width) + 0.5;
}

export function centreY({ width }: Topology, tile: number): number {
  return Math.floor(tile / width) + 0.5;
}

/** The four sides of a tile, then its four corners. */
export const STEP_X = Int8Array.of(1, -1, 0, 0, 1, 1, -1, -1);
export const STEP_Y = Int8Array.of(0, 0, 1, -1, 1, -1, 1, -1);
export const SIDES = 4;

/** The tile one step away, or NO_TILE. Away from the edges every topology is a plain grid. */
export function tileBeside(topology: Topology, tile: number, step: number): number {
  const { width, height } = topology;
  const row = (tile / width) | 0;
  const column = tile - row * width;
  if (column > 0 && row > 0 && column < width - 1 && row < height - 1)
    return tile + STEP_X[step] + STEP_Y[step] * width;
  return topology.tileAt(column + 0.5 + STEP_X[step], row + 0.5 + STEP_Y[step]);
}

/** Whether the world ends beside this tile. */
export function isOnEdge(topology: Topology, tile: number): boolean {
  for (let side = 0; side < SIDES; side++) if (tileBeside(topology, tile, side) === NO_TILE) return true;
  return false;
}

/** Visits every tile that touches the square round a position. Its centre is given on that position's side of any seam. */
export function forTilesAround(
  topology: Topology,
  { x, y }: Point,
  radius: number,
  visit: (tile: number, tileX: number, tileY: number) => void,
): void {
  for (let row = Math.floor(y - radius); row <= y + radius; row++) {
    for (let column = Math.floor(x - radius); column <= x + radius; column++) {
      const tile = topology.tileAt(column, row);
      if (tile !== NO_TILE) visit(tile, column + 0.5, row + 0.5);
    }
  }
}
