/** Who lives where. Homes keep their distance and have only so many places, so the land holds only so many families. */
import { State } from "../../content/states.ts";
import { HOURS_PER_DAY } from "../../content/time.ts";
import { tilesToShore } from "../animals/distances.ts";
import { knowsWater } from "../animals/memory.ts";
import { canGetTo, rangeOf } from "../animals/range.ts";
import { Pregnancy } from "../animals/table.ts";
import { addRow, NO_REF, NO_ROW, removeRow, rowOf } from "../core/table.ts";
import { depthOf } from "../land/land.ts";
import { centreX, centreY } from "../land/topology.ts";
import type { World } from "../world.ts";
import { homeOf } from "./haunts.ts";
import { around } from "./neighbours.ts";

export const TENDING_HOURS = 4;
const CAVES_IN_HOURS = 20 * HOURS_PER_DAY;
/** Nobody settles further than this from the water that it knows. */
const WATER_TILES = 40;
/** Hunger or thirst that has worn its health down to this drives it from home. */
const DESPERATE_HEALTH = 60;
const PRIME_SHARE = 0.85;

/** It adds and removes rows of homes. */
export function tendHomes(world: World): void {
  const { animals, homes, homeGrid } = world;
  countResidents(world);
  for (let home = homes.count - 1; home >= 0; home--) {
    homes.emptyHours[home] += TENDING_HOURS;
    const tile = world.topology.tileAt(homes.x[home], homes.y[home]);
    if (homes.emptyHours[home] > CAVES_IN_HOURS || !isFitForHome(world, tile)) removeRow(homes, home);
  }
  homeGrid.fill(homes.count, homes.x, homes.y, homes.kind);
  const first = world.random.behaviour.below(animals.count);
  for (let turn = 0; turn < animals.count; turn++) {
    const animal = (first + turn) % animals.count;
    if (animals.state[animal] === State.dead || animals.childDaysLeft[animal] > 0) continue;
    if (homeOf(world, animal) === NO_ROW && !isDesperate(world, animal)) findHome(world, animal);
  }
}

function isFitForHome({ land }: World, tile: number): boolean {
  return land.open[tile] === 1 && depthOf(land, tile) === 0;
}

/** The ageing make room for their successors while they can still raise them. */
function takesAPlace({ animals, kinds }: World, animal: number): boolean {
  return animals.ageDays[animal] <= PRIME_SHARE * kinds[animals.kind[animal]].oldAgeDays;
}

/** Whether she would become its mother: it has none, or she is in her prime and its own is not. */
export function isOpenTo(world: World, home: number, female: number): boolean {
  const mother = rowOf(world.animals, world.homes.mother[home]);
  return mother === NO_ROW || (takesAPlace(world, female) && !takesAPlace(world, mother));
}

function isDesperate({ animals: { health, food, water } }: World, animal: number): boolean {
  return health[animal] < DESPERATE_HEALTH && (food[animal] === 0 || water[animal] === 0);
}

/** Where only one may breed, a young female stays under no other. */
function seeksHerOwn(world: World, animal: number): boolean {
  const { animals, kinds } = world;
  const { hasOneMother } = kinds[animals.kind[animal]].ways.home;
  return hasOneMother && animals.female[animal] === 1 && takesAPlace(world, animal);
}

/** On the way, those leave who must: the desperate, the cut off, and the newly grown of a crowded home. */
function countResidents(world: World): void {
  const { animals, homes, kinds, land } = world;
  const { crowd } = homes;
  crowd.fill(0, 0, homes.count);
  for (let animal = 0; animal < animals.count; animal++) {
    const home = homeOf(world, animal);
    const stays =
      home !== NO_ROW &&
      animals.state[animal] !== State.dead &&
      !isDesperate(world, animal) &&
      canGetTo(land, rangeOf(world, animal), homes.x[home], homes.y[home]);
    if (!stays) animals.home[animal] = NO_REF;
    else homes.emptyHours[home] = 0;
    if (stays && takesAPlace(world, animal)) crowd[home]++;
    // The unborn have places kept for them.
    if (stays && animals.pregnancy[animal] !== Pregnancy.none)
      crowd[home] += kinds[animals.kind[animal]].maxLitter >> 1;
  }
  for (let animal = 0; animal < animals.count; animal++) {
    const home = homeOf(world, animal);
    if (home === NO_ROW || animals.childDaysLeft[animal] > 0) continue;
    const { growingDays, ways } = kinds[animals.kind[animal]];
    const isSurplus = animals.ageDays[animal] <= growingDays + 2 && crowd[home] > ways.home.places;
    if (!(isSurplus || seeksHerOwn(world, animal)) || homes.mother[home] === animals.ref[animal]) continue;
    animals.home[animal] = NO_REF;
    crowd[home]--;
  }
}

/** On unclaimed ground it makes a home. On another's it moves in if there is room, and otherwise only adds to the crowd. */
function findHome(world: World, animal: number): void {
  const { animals, homes, kinds } = world;
  const { places, hasOneMother } = kinds[animals.kind[animal]].ways.home;
  const claimant = claimantOf(world, animal);
  const home = claimant === NO_ROW ? makeHome(world, animal) : claimant;
  if (home === NO_ROW) return;
  const isHeir = hasOneMother && animals.female[animal] === 1 && isOpenTo(world, home, animal);
  const isWelcome = homes.crowd[home] < places && !seeksHerOwn(world, animal);
  if (isHeir || isWelcome) animals.home[animal] = homes.ref[home];
  if (takesAPlace(world, animal)) homes.crowd[home]++;
  if (isHeir) homes.mother[home] = animals.ref[animal];
}

/** The nearest home of its kind on whose ground it stands, or NO_ROW. */
function claimantOf(world: World, animal: number): number {
  const { animals, homes, homeGrid, kinds, land } = world;
  const { found, foundX, foundY } = homeGrid;
  const { territoryTiles } = kinds[animals.kind[animal]];
  const range = rangeOf(world, animal);
  const count = homeGrid.search(around(world, animal, territoryTiles), animals.kind[animal]);
  let nearest = NO_ROW;
  let nearestSquared = territoryTiles * territoryTiles;
  for (let at = 0; at < count; at++) {
    const squared = foundX[at] * foundX[at] + foundY[at] * foundY[at];
    if (squared >= nearestSquared || !canGetTo(land, range, homes.x[found[at]], homes.y[found[at]])) continue;
    nearest = found[at];
    nearestSquared = squared;
  }
  return nearest;
}

function makeHome(world: World, animal: number): number {
  const { animals, homes, homeGrid, topology } = world;
  const tile = topology.tileAt(animals.x[animal], animals.y[animal]);
  if (!isFitForHome(world, tile) || !knowsWater(animals, animal) || tilesToShore(world, animal) > WATER_TILES)
    return NO_ROW;
  const home = addRow(homes);
  homes.kind[home] = animals.kind[animal];
  homes.x[home] = centreX(topology, tile);
  homes.y[home] = centreY(topology, tile);
  homeGrid.fill(homes.count, homes.x, homes.y, homes.kind);
  return home;
}
