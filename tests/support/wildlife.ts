/** Scenes with wild animals in them. */
import type { Rules } from "../../shared/content/rules.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { World } from "../../shared/sim/index.ts";
import { localHourOf } from "../../shared/sim/wildlife/hours.ts";
import { bareWorld, type Actor } from "./worlds.ts";

export function wildWorld(rules: Partial<Rules> = {}, seed = 1) {
  return bareWorld({ wildlife: "on", ...rules }, seed);
}

/** Moves the clock on, with nothing else changed, to the start of that hour where the actor stands. */
export function skipToHour({ world, row }: Actor, hour: number) {
  const end = world.tick + TICKS_PER_DAY;
  while (Math.floor(localHourOf(world, row)) !== hour && world.tick < end) world.tick++;
}

export function homesOf({ homes }: World) {
  return Array.from({ length: homes.count }, (_, home) => [homes.x[home], homes.y[home]]);
}
