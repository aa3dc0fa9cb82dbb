/** How readily a tile burns, or why it cannot. */
import { Cover } from "../../content/states.ts";
import { SOIL_CAPACITY } from "../../content/water.ts";
import { clamp, smoothstep } from "../core/maths.ts";
import { depthOf, isRock, type Land } from "../land/land.ts";
import type { World } from "../world.ts";
import type { Air } from "./air.ts";
import { fuelOn } from "./fuel.ts";

export type Firebreak = "water" | "rock" | "snow";
export type Hindrance = Firebreak | "scorched" | "rain" | "sodden" | "bare";

/** As a depth of water. */
const SMOTHERING_SNOW = 0.005;
const QUENCHING_RAIN = 0.4;
/** Shares of the soil's capacity: nothing burns above the one, and it makes no odds below the other. */
const [SODDEN, PARCHED] = [0.9, 0.1];
/** Without a climate the soil is empty though the turf is green, so it counts as at least this full. */
const USUAL_WETNESS = 0.4;
/** A drought dries what grows at once, before the soil has lost its water. */
const DROUGHT_DRYING = 0.75;
const [LEAST_FUEL, AMPLE_FUEL] = [0.05, 0.7];

export function firebreakOn(land: Land, tile: number): Firebreak | null {
  if (depthOf(land, tile) > 0) return "water";
  if (isRock(land, tile) || land.cover[tile] === Cover.boulder) return "rock";
  return land.snow[tile] > SMOTHERING_SNOW ? "snow" : null;
}

export function isQuenching({ rain }: Air): boolean {
  return rain >= QUENCHING_RAIN;
}

function drynessOf({ land, rules }: World, tile: number, { drought }: Air): number {
  const wetness = Math.max(land.soil[tile] / SOIL_CAPACITY, rules.climate === "on" ? 0 : USUAL_WETNESS);
  return clamp((SODDEN - wetness * (1 - DROUGHT_DRYING * drought)) / (SODDEN - PARCHED), 0, 1);
}

/** Null if it can catch. */
export function hindranceOn(world: World, tile: number, air: Air): Hindrance | null {
  const firebreak = firebreakOn(world.land, tile);
  if (firebreak) return firebreak;
  if (world.land.scorch[tile] > 0) return "scorched";
  if (isQuenching(air)) return "rain";
  if (fuelOn(world, tile) <= LEAST_FUEL) return "bare";
  return drynessOf(world, tile, air) === 0 ? "sodden" : null;
}

/** From 0 to 1, which is ample fuel on parched soil at 25 °C or more. */
export function tinderOn(world: World, tile: number, air: Air): number {
  const fuel = Math.sqrt(clamp((fuelOn(world, tile) - LEAST_FUEL) / (AMPLE_FUEL - LEAST_FUEL), 0, 1));
  const warmth = clamp(0.5 + air.celsius / 50, 0.3, 1);
  return fuel * drynessOf(world, tile, air) * warmth * smoothstep(QUENCHING_RAIN, 0, air.rain);
}
