/** Going home, and going to ground. Nothing can get at an animal in its own home. */
import { TICKS_PER_HOUR } from "../../content/time.ts";
import { setGoal } from "../animals/behaviour/goals.ts";
import { NO_REF, NO_ROW, rowOf } from "../core/table.ts";
import { distance } from "../land/topology.ts";
import type { World } from "../world.ts";
import { homeOf, tilesToHome } from "./haunts.ts";

const BOLT_TILES = 16;
const LEAST_STAY_TICKS = 3 * TICKS_PER_HOUR;

export function headHome(world: World, animal: number): void {
  const home = homeOf(world, animal);
  setGoal(world, animal, world.homes.x[home], world.homes.y[home]);
}

/** It runs for its own door if that is near, and nearer to it than to its enemy. Says whether it does. */
export function boltForHome(world: World, animal: number): boolean {
  const { animals, homes, topology } = world;
  const home = homeOf(world, animal);
  if (home === NO_ROW) return false;
  const enemy = rowOf(animals, animals.enemy[animal]);
  const enemyTiles = distance(topology, animals.x[enemy], animals.y[enemy], homes.x[home], homes.y[home]);
  if (tilesToHome(world, animal, home) > Math.min(BOLT_TILES, enemyTiles)) return false;
  if (animals.goalX[animal] !== homes.x[home] || animals.goalY[animal] !== homes.y[home]) headHome(world, animal);
  return true;
}

export function takeShelter({ animals, random }: World, animal: number): void {
  animals.idleTicksLeft[animal] = LEAST_STAY_TICKS + random.behaviour.below(LEAST_STAY_TICKS);
  animals.enemy[animal] = NO_REF;
}
