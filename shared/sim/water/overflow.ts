/** A lake at its rim: it spreads over the lowest ground, joins the lakes that it reaches, and spills where it can. */
import { FILM_DEPTH, HIGHEST_WATER, SOIL_CAPACITY } from "../../content/water.ts";
import { levelOf, type Land } from "../land/land.ts";
import { centreX, centreY, distance, isOnEdge, NO_TILE, SIDES, tileBeside } from "../land/topology.ts";
import type { World } from "../world.ts";
import { meanLevel, NEGLIGIBLE, SAME_LEVEL, takeIn, type Lake } from "./lake.ts";
import type { Spell } from "./state.ts";
import { soak } from "./tiles.ts";

/** Through a cut bank a lake loses at most this much an hour, on top of what flows in. */
const BREACH_PER_HOUR = 16;
/** Breaks ties, so that on level ground water spreads evenly from where it comes in. */
const NEARNESS = 1e-7;

/** `inlet` is where most of its water comes in, and `before` its level without that. Gives its outlet, or NO_TILE. */
export function overflow(world: World, lake: Lake, inlet: number, before: number, spell: Spell): number {
  const { land, topology, waters } = world;
  const { rim, marks } = waters;
  const mayFall = fallAllowed(land, lake, spell);
  let reached = before;
  rim.size = 0;
  // No level that it can come to is higher than this, so most sides of most lakes need never be sorted.
  let highest = meanLevel(lake);
  for (let listed = 0; ;) {
    highest = Math.max(highest, meanLevel(lake));
    for (; listed < lake.sides.length; listed++) {
      const side = lake.sides[listed];
      const beside = tileBeside(topology, side >> 2, side % SIDES);
      const sill = sillOf(land, side >> 2, beside);
      if (marks[beside] === lake.mark || sill >= highest - NEGLIGIBLE) continue;
      const [x, y] = [centreX(topology, beside), centreY(topology, beside)];
      rim.push(side, sill + NEARNESS * distance(topology, centreX(topology, inlet), centreY(topology, inlet), x, y));
    }
    if (rim.size === 0) break;
    const side = rim.pop();
    const tile = side >> 2;
    const beside = tileBeside(topology, tile, side % SIDES);
    if (marks[beside] === lake.mark) continue;
    const sill = sillOf(land, tile, beside);
    reached = Math.max(reached, sill);
    const above = meanLevel(lake) - Math.max(sill, reached - mayFall);
    const spare = Math.min(lake.volume, above * lake.tiles.length);
    if (above <= NEGLIGIBLE || spare <= 0) break;
    if (isOutlet(world, tile, beside, reached)) {
      lake.volume -= spare;
      spell.outflows.push({ tile: beside, amount: spare });
      return beside;
    }
    // Dry soil drinks first.
    lake.volume -= soak(world, beside, spare);
    if (land.soil[beside] < SOIL_CAPACITY) break;
    takeIn(world, lake, beside);
  }
  const excess = Math.max(0, meanLevel(lake) - HIGHEST_WATER) * lake.tiles.length;
  lake.volume -= excess;
  spell.budget.offEdge += excess;
  return NO_TILE;
}

/** The level at which water passes from a lake's tile to the one beside it. */
function sillOf(land: Land, tile: number, beside: number): number {
  const beyond = land.water[beside] > 0 ? levelOf(land, beside) : land.elevation[beside] + FILM_DEPTH;
  return Math.max(land.elevation[tile] + FILM_DEPTH, beyond);
}

function isOutlet({ land, topology }: World, tile: number, beside: number, reached: number): boolean {
  const level = levelOf(land, beside);
  if (land.sea[beside] === 1 || level < land.elevation[tile]) return true;
  if (land.water[beside] === 0) return isOnEdge(topology, beside);
  return level < reached - (level < land.elevation[tile] + FILM_DEPTH ? SAME_LEVEL : FILM_DEPTH);
}

/** It falls a little at a time, so that it parts in two where a ridge in its bed comes to the surface. */
function fallAllowed({ water }: Land, { tiles }: Lake, { hours }: Spell): number {
  let shallowest = Infinity;
  for (const tile of tiles) shallowest = Math.min(shallowest, water[tile]);
  return Math.min(Math.max(2 * FILM_DEPTH, shallowest), (BREACH_PER_HOUR * hours) / tiles.length);
}
