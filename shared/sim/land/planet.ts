/**
 * The flat sphere of Darwin's Dream, laid out as 2n x n with north at the top. Going east keeps a latitude and comes
 * round to the start. Crossing a pole comes out half a world away, heading back towards the equator.
 */
import { clamp, type Point } from "../core/maths.ts";
import type { Box, Topology } from "./topology.ts";

/** Keeps a settled position from rounding onto the next tile. */
const INSIDE_TILE = 1 - 1e-9;
/** Pieces of a box must not share a cell of a grid, or what stands in it would be found twice. */
const PIECE_GAP_TILES = 16;

export class PlanetTopology implements Topology {
  readonly width: number;
  readonly height: number;

  constructor(height: number) {
    this.width = 2 * height;
    this.height = height;
  }

  tileAt(x: number, y: number): number {
    const { width, height } = this;
    if (x >= 0 && y >= 0 && x < width && y < height) return (y | 0) * width + (x | 0);
    // Over both poles is once round, so rows repeat as columns do.
    const row = wrap(Math.floor(y), width);
    if (row < height) return row * width + wrap(Math.floor(x), width);
    return (width - 1 - row) * width + wrap(Math.floor(x) + height, width);
  }

  offsetX(fromX: number, fromY: number, toX: number, toY: number): number {
    const across = this.nearest(toX - fromX);
    return this.isShorterOverPole(across, fromY, toY) ? this.nearest(across + this.height) : across;
  }

  offsetY(fromX: number, fromY: number, toX: number, toY: number): number {
    const across = this.nearest(toX - fromX);
    return this.isShorterOverPole(across, fromY, toY) ? this.nearest(-toY - fromY) : this.nearest(toY - fromY);
  }

  settle(point: Point): boolean {
    const { width, height } = this;
    const { x, y } = point;
    if (x >= 0 && y >= 0 && x < width && y < height) return false;
    const tile = this.tileAt(x, y);
    const isOverPole = wrap(Math.floor(y), width) >= height;
    const down = y - Math.floor(y);
    point.x = (tile % width) + Math.min(INSIDE_TILE, x - Math.floor(x));
    point.y = Math.floor(tile / width) + Math.min(INSIDE_TILE, isOverPole ? 1 - down : down);
    return isOverPole;
  }

  cut({ minX, minY, maxX, maxY }: Box, pieces: Box[]): number {
    const { width, height } = this;
    if (minY >= 0 && maxY < height) return this.cutBand(minX, minY, maxX, maxY, pieces, 0);
    const top = minY < 0 ? 0 : 2 * height - maxY;
    const bottom = maxY >= height ? height : -minY;
    if (maxX - minX + PIECE_GAP_TILES >= height) {
      return this.cutBand(0, Math.min(minY, top), width, Math.max(maxY, bottom), pieces, 0);
    }
    const near = this.cutBand(minX, minY, maxX, maxY, pieces, 0);
    return this.cutBand(minX + height, top, maxX + height, bottom, pieces, near);
  }

  /** Adds one piece, or two where the band crosses the east edge, and gives the new count. */
  private cutBand(minX: number, minY: number, maxX: number, maxY: number, pieces: Box[], count: number): number {
    const { width, height } = this;
    const isWhole = maxX - minX + PIECE_GAP_TILES >= width;
    const west = isWhole ? 0 : minX - width * Math.floor(minX / width);
    const east = isWhole ? width - 0.5 : west + maxX - minX;
    const end = count + (east < width ? 1 : 2);
    for (let at = count; at < end; at++) {
      pieces[at].minX = at === count ? Math.min(width - 0.5, west) : 0;
      pieces[at].maxX = at === count ? Math.min(width - 0.5, east) : east - width;
      pieces[at].minY = clamp(minY, 0, height - 0.5);
      pieces[at].maxY = clamp(maxY, 0, height - 0.5);
    }
    return end;
  }

  /** The shortest of an offset and those a whole turn from it. */
  private nearest(offset: number): number {
    const { width, height } = this;
    return offset >= -height && offset <= height ? offset : offset - width * Math.round(offset / width);
  }

  private isShorterOverPole(across: number, fromY: number, toY: number): boolean {
    const farSide = this.height - Math.abs(across);
    const down = this.nearest(toY - fromY);
    const over = this.nearest(toY + fromY);
    return farSide * farSide + over * over < across * across + down * down;
  }
}

function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}
