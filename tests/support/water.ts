/** Shaped land for the tests of water, and the checks that they share. */
import { sum } from "d3-array";
import { expect } from "vitest";
import type { PowerKey, TargetKey } from "../../shared/content/powers.ts";
import type { Rules } from "../../shared/content/rules.ts";
import { TICKS_PER_HOUR } from "../../shared/content/time.ts";
import { WATER_SINK_KEYS, WATER_SOURCE_KEYS } from "../../shared/content/water.ts";
import { applyAct, type World } from "../../shared/sim/index.ts";
import { levelOf } from "../../shared/sim/land/land.ts";
import { flowWater } from "../../shared/sim/water/flow.ts";
import { storedWater } from "../../shared/sim/water/state.ts";
import { bareWorld } from "./worlds.ts";

export const SEALED = { "water.evaporation": 0, "water.seepage": 0 };

export function shapedWorld(heightAt: (x: number, y: number) => number, rules: Partial<Rules> = {}) {
  const world = bareWorld(rules);
  const { width } = world.size;
  world.land.elevation.set(world.land.elevation.map((_, tile) => heightAt(tile % width, Math.floor(tile / width))));
  return world;
}

export function use(world: World, power: PowerKey, target: TargetKey, x: number, y: number, radius = 3, dabs = 1) {
  for (let dab = 0; dab < dabs; dab++) applyAct(world, { power, target, x, y, radius });
}

/** Water alone, which is much quicker than whole ticks. */
export function passHours(world: World, hours: number) {
  for (let hour = 0; hour < hours; hour++) {
    world.tick += TICKS_PER_HOUR;
    flowWater(world);
  }
}

/** Says how many hours it took. */
export function settle(world: World, maxHours: number) {
  for (let hour = 1; hour <= maxHours; hour++) {
    passHours(world, 1);
    if (world.waters.steadyHour) return hour;
  }
  return expect.fail(`The water is still moving after ${maxHours} hours.`);
}

export function wetTiles({ land }: World) {
  return [...land.water.keys()].filter((tile) => land.water[tile] > 0);
}

/** From the lowest surface to the highest. */
export function unevenness(world: World, tiles = wetTiles(world)) {
  const levels = tiles.map((tile) => levelOf(world.land, tile));
  return Math.max(...levels) - Math.min(...levels);
}

export function expectBudgetToClose({ land, waters }: World) {
  const stored = storedWater(land);
  const [come, gone] = [WATER_SOURCE_KEYS, WATER_SINK_KEYS].map((keys) => sum(keys, (key) => waters.ledger[key]));
  expect(Math.abs(stored - (come - gone))).toBeLessThan(1e-8 * (100 + stored));
}
