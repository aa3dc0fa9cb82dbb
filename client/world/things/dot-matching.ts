/** The overview's dots have no ids, so each is paired with a nearby one of the list before, to glide from there. */
import type { Dot } from "../../../shared/protocol/layouts/dots.ts";
import type { Projection } from "../camera/projection.ts";

const REACH_TILES = 10;
const MAX_CELLS = 1024;

/** For each dot, the nearest unclaimed earlier dot of its kind within reach, if there is one. */
export function matchDots<Earlier extends Dot>(
  earlier: readonly Earlier[],
  dots: readonly Dot[],
  projection: Projection,
): (Earlier | null)[] {
  // A whole number of cells goes round a planet.
  const columns = projection.isPlanet ? Math.floor(projection.lapTiles / REACH_TILES) : MAX_CELLS;
  const cellTiles = projection.isPlanet ? projection.lapTiles / columns : REACH_TILES;
  const cellOf = ({ x, y, kind }: Dot, right: number, down: number): number =>
    (kind * MAX_CELLS + Math.floor(y / REACH_TILES) + down) * MAX_CELLS +
    ((Math.floor(x / cellTiles) + right + columns) % columns);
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
        const squared = projection.shortest(other.x - dot.x) ** 2 + (other.y - dot.y) ** 2;
        if (squared >= nearestSquared) continue;
        nearest = other;
        nearestSquared = squared;
      }
    }
    if (nearest) cells.get(cellOf(nearest, 0, 0))?.delete(nearest);
    return nearest;
  });
}
