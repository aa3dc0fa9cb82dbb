/** Tiny, lifeless worlds with a climate, and ways to read their weather. */
import type { Rules } from "../../shared/content/rules.ts";
import { REFRESH_TICKS, REFRESH_WAIT_TICKS } from "../../shared/content/weather.ts";
import type { GroundInspection } from "../../shared/protocol/inspection.ts";
import { inspect, type World } from "../../shared/sim/index.ts";
import { LIFELESS, presetWorld, run } from "./worlds.ts";

export function tinyPlanet(rules: Partial<Rules> = {}, seed = 1) {
  const tiny = { "world.side": 96, "world.rivers": 2, "climate.monthDays": 2 };
  return presetWorld("planet", seed, { ...LIFELESS, ...tiny, ...rules });
}

export function tinyValley(rules: Partial<Rules> = {}, seed = 1) {
  return presetWorld("valley", seed, { ...LIFELESS, "world.side": 64, ...rules });
}

export function climateAt(world: World, x: number, y: number) {
  return (inspect(world, { type: "ground", x, y }) as GroundInspection).climate!;
}

export function awaitRefresh(world: World) {
  run(world, REFRESH_WAIT_TICKS + REFRESH_TICKS);
}

export function sum(values: ArrayLike<number>) {
  return Array.from(values).reduce((total, value) => total + value, 0);
}
