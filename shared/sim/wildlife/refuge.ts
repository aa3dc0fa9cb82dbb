/** Going home, and going to ground. Nothing can get at an animal in its own home. */
import { TICKS_PER_HOUR } from "../../content/time.ts";
import { setGoal } from "../animals/behaviour/goals.ts";
import { canGetTo, rangeOf } from "../animals/range.ts";
import { NO_REF, NO_ROW, rowOf } from "../core/table.ts";
import type { World } from "../world.ts";
import { homeOf, tilesToHome } from "./haunts.ts";
import { around } from "./neighbours.ts";

const BOLT_TILES = 16;
const LEAST_STAY_TICKS = 3 * TICKS_PER_HOUR;

export function headHome(world: World, animal: number): void {
  const home = homeOf(world, animal);
  setGoal(world, animal, world.homes.x[home], world.homes.y[home]);
}

/** It runs for the nearest door that it is nearer to than its enemy is: its own, or one with room. Says whether it does. */
export function boltForHome(world: World, animal: number): boolean {
  const { animals, homes, homeGrid, kinds, land } = world;
  const { isWild, ways } = kinds[animals.kind[animal]];
  if (!isWild) return false;
  const own = homeOf(world, animal);
  const enemy = rowOf(animals, animals.enemy[animal]);
  const range = rangeOf(world, animal);
  let nearest = NO_ROW;
  let nearestTiles = BOLT_TILES;
  for (let at = 0, count = homeGrid.search(around(world, animal, BOLT_TILES), animals.kind[animal]); at < count; at++) {
    const home = homeGrid.found[at];
    if (home !== own && homes.crowd[home] >= ways.home.places) continue;
    const tiles = tilesToHome(world, animal, home);
    if (tiles >= nearestTiles || tiles > tilesToHome(world, enemy, home)) continue;
    if (!canGetTo(land, range, homes.x[home], homes.y[home])) continue;
    nearest = home;
    nearestTiles = tiles;
  }
  if (nearest === NO_ROW) return false;
  if (nearest !== own) homes.crowd[nearest]++;
  animals.home[animal] = homes.ref[nearest];
  if (animals.goalX[animal] !== homes.x[nearest] || animals.goalY[animal] !== homes.y[nearest]) headHome(world, animal);
  return true;
}

export function takeShelter({ animals, random }: World, animal: number): void {
  animals.idleTicksLeft[animal] = LEAST_STAY_TICKS + random.behaviour.below(LEAST_STAY_TICKS);
  animals.enemy[animal] = NO_REF;
}
