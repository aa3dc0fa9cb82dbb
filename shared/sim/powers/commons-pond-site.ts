/** Where a visitor may dig: clear of fixed plants, rare life and other water, and never across the only way through. */
import { ANIMAL_CAP, POND_CAP } from "../../content/visitors.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { countLiving } from "../animals/ledger.ts";
import { length, type Point } from "../core/maths.ts";
import type { Land } from "../land/land.ts";
import { BANK_TILES, tilesToFlood } from "../land/ponds.ts";
import { centreX, centreY, distance, forTilesAround, NO_TILE, SIDES, STEP_X, STEP_Y } from "../land/topology.ts";
import { findReplaceable } from "./commons-plants.ts";
import type { Pond, Visit } from "./commons-state.ts";

const SHRINK_TILES = 0.5;

export interface Site {
  radius: number;
  flooded: number[];
}

/** The widest brush that fits, up to the act's own. `pond` is the one that it would enlarge. */
export function findSite(visit: Visit, pond: Pond | undefined, maxTiles: number): Site {
  const { world, act } = visit;
  const isTaken = takenTiles(visit);
  let objection = "";
  for (let radius = Math.min(act.radius, POND_CAP.maxRadius); radius > 0; radius -= SHRINK_TILES) {
    const site = { radius, flooded: tilesToFlood(world.land, act, radius) };
    if (site.flooded.length === 0 && objection) break;
    if (site.flooded.length === 0) return site;
    objection = site.flooded.length > maxTiles ? "That is more water than you can dig just now. Wait a little." : "";
    objection ||= objectTo(visit, site, pond, isTaken);
    if (!objection) return site;
  }
  throw new Refusal(objection);
}

function objectTo({ world, act }: Visit, site: Site, pond: Pond | undefined, taken: ReadonlySet<number>): string {
  const { land, topology } = world;
  const { radius, flooded } = site;
  const reach = pond ? distance(topology, pond.x, pond.y, act.x, act.y) + radius : radius;
  if (reach > POND_CAP.reachTiles || (pond?.tiles.length ?? 0) + flooded.length > POND_CAP.maxTiles) {
    return "This pond is as large as a visitor's pond can be. Start another a little way off.";
  }
  if (!hasClearBanks(land, act, radius + POND_CAP.gapTiles, new Set(pond?.tiles))) {
    return "Animals need room to pass. Dig a few steps further from other water and from the map's edge.";
  }
  if (isNearRunningWater(land, act, radius + BANK_TILES)) {
    return "A pond here could turn the river. Dig further from running water.";
  }
  if (flooded.some((tile) => taken.has(tile))) {
    const life = world.rules.flora === "fixed" ? "A plant or a rare animal" : "A rare plant or animal";
    return `${life} is in the way. Dig a little to one side.`;
  }
  return cutsLand(land, pond ?? act, new Set(flooded)) ? "A pond here would block the way. Try more open ground." : "";
}

function takenTiles({ world }: Visit): Set<number> {
  const { plants, animals, kinds, topology } = world;
  const isReplaceable = findReplaceable(world);
  const isRare = kinds.map((_, kind) => countLiving(animals, kind) <= ANIMAL_CAP.rare);
  const taken = new Set<number>();
  for (let plant = 0; plant < plants.count; plant++)
    if (!isReplaceable(plant)) taken.add(topology.tileAt(plants.x[plant], plants.y[plant]));
  for (let animal = 0; animal < animals.count; animal++) {
    if (isRare[animals.kind[animal]]) taken.add(topology.tileAt(animals.x[animal], animals.y[animal]));
  }
  return taken;
}

function hasClearBanks({ topology, water }: Land, centre: Point, radius: number, own: ReadonlySet<number>): boolean {
  const { x, y } = centre;
  let isClear = STEP_X.subarray(0, SIDES).every(
    (stepX, side) => topology.tileAt(x + stepX * radius, y + STEP_Y[side] * radius) !== NO_TILE,
  );
  forTilesAround(topology, centre, radius, (tile, tileX, tileY) => {
    if (water[tile] > 0 && !own.has(tile) && length(tileX - x, tileY - y) <= radius) isClear = false;
  });
  return isClear;
}

function isNearRunningWater({ topology, stream, spring }: Land, centre: Point, radius: number): boolean {
  let isNear = false;
  forTilesAround(topology, centre, radius, (tile) => (isNear ||= stream[tile] > 0 || spring[tile] > 0));
  return isNear;
}

export function neighboursOf({ topology }: Land, tile: number): number[] {
  const [x, y] = [centreX(topology, tile), centreY(topology, tile)];
  return Array.from({ length: SIDES }, (_, side) => topology.tileAt(x + STEP_X[side], y + STEP_Y[side]));
}

/** If all its banks can be walked between without going far from the pond, any way that led through it leads round. */
function cutsLand(land: Land, centre: Point, flooded: ReadonlySet<number>): boolean {
  const unreached = new Set<number>();
  forTilesAround(land.topology, centre, POND_CAP.reachTiles + POND_CAP.gapTiles, (tile) => {
    if (land.open[tile] === 1 && !flooded.has(tile)) unreached.add(tile);
  });
  const banks = [...flooded].flatMap((tile) => neighboursOf(land, tile)).filter((tile) => unreached.has(tile));
  const queue = banks.slice(0, 1);
  unreached.delete(queue[0]);
  for (const tile of queue) queue.push(...neighboursOf(land, tile).filter((next) => unreached.delete(next)));
  return banks.length === 0 || banks.some((tile) => unreached.has(tile));
}
