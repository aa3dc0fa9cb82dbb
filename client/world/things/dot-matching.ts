/** The overview's dots have no ids, so each is paired with a nearby one of the list before, to glide from there. */
import type { Dot } from "../../../shared/protocol/layouts/dots.ts";

const REACH_TILES = 10;

/** For each dot, the nearest unclaimed earlier dot of its kind within reach, if there is one. */
export function matchDots<Earlier extends Dot>(earlier: readonly Earlier[], dots: readonly Dot[]): (Earlier | null)[] {
  const cells = new Map<number, Set<Earlier>>();
  for (const dot of earlier) {
    const key = cellOf(dot, 0, 0);
    cells.set(key, (cells.get(key) ?? new Set<Earlier>()).add(dot));
  }
  return dots.map((dot) => {
    let nearest: Earlier | null = null;
    let nearestSquared = REACH_TILES * REACH_TILES;
    for (let neighbour = 0; neighbour < 9; neighbour++) {
      for (const other of cells.get(cellOf(dot, (neighbour % 3) - 1, Math.floor(neighbour / 3) - 1)) ?? []) {
        const squared = (other.x - dot.x) ** 2 + (other.y - dot.y) ** 2;
        if (squared >= nearestSquared) continue;
        nearest = other;
        nearestSquared = squared;
      }
    }
    if (nearest) cells.get(cellOf(nearest, 0, 0))?.delete(nearest);
    return nearest;
  });
}

function cellOf({ x, y, kind }: Dot, right: number, down: number): number {
  return (kind * 1024 + Math.floor(y / REACH_TILES) + down) * 1024 + Math.floor(x / REACH_TILES) + right;
}
