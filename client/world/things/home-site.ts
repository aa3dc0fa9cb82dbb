/** A home holds one dry tile, but is drawn several tiles wide. So beside water it is drawn a little further inland. */
import type { Terrain } from "../ground/terrain.ts";
import { TAU } from "../maths.ts";
import type { Point } from "../world-view.ts";

const SHIFTS_TILES = [0.5, 1, 1.5, 2];
const WAYS = Array.from({ length: 12 }, (_, way) => ({ x: Math.cos((way * TAU) / 12), y: Math.sin((way * TAU) / 12) }));

/** The nearest place where a circle of this radius is all on dry land, or else the driest. */
export function driestSite(terrain: Terrain, home: Point, radiusTiles: number): Point {
  const isWet = (x: number, y: number): boolean => terrain.waterDepth[terrain.tileAt(Math.floor(x), Math.floor(y))] > 0;
  const wetnessAt = ({ x, y }: Point): number =>
    WAYS.filter((way) => isWet(x + way.x * radiusTiles, y + way.y * radiusTiles)).length;
  let best = home;
  let least = wetnessAt(home);
  for (const tiles of SHIFTS_TILES) {
    for (const way of WAYS) {
      if (least === 0) return best;
      const site = { x: terrain.projection.wrap(home.x + way.x * tiles), y: home.y + way.y * tiles };
      const wetness = terrain.contains(site) && !isWet(site.x, site.y) ? wetnessAt(site) : Infinity;
      if (wetness < least) [best, least] = [site, wetness];
    }
  }
  return best;
}
