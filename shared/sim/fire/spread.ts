/** A fire's hour: flames reach for the tiles round them, wane and go out, and scorched ground heals. */
import { BURNT_OUT, LEAST_WANING } from "../../content/fire.ts";
import { clamp, smoothstep } from "../core/maths.ts";
import { NO_TILE, SIDES, STEP_X, STEP_Y, tileBeside } from "../land/topology.ts";
import type { World } from "../world.ts";
import { readAir, type Air, type AirOver } from "./air.ts";
import { ignite, surveyFlames } from "./flames.ts";
import { consumeFuel } from "./fuel.ts";
import { firebreakOn, isQuenching, tinderOn } from "./tinder.ts";

/** That the best of tinder catches from one burning side in an hour, on the level and in still air. */
const CATCH_CHANCE = 0.3;
const CORNER_SHARE = 0.5;
/** The push of each metre a second of wind, and of a slope of one in one. A push of 1 doubles the chance. */
const WIND_PUSH = 0.5;
const SLOPE_PUSH = 1.5;
const MOST_PUSH = 3;
/** Lost each hour on top of the least, where next to nothing will burn. */
const DAMP_WANING = 16;
const RAIN_WANING = 100;
/** Weaker flames than this spread less and less. */
const FAILING_BLAZE = 70;

export function advanceFire(world: World): void {
  const { fire } = world;
  if (fire.scorched.length === 0) return;
  const hadFlames = fire.burning.length > 0;
  ageScorch(world);
  if (!hadFlames) return;
  const airOver = readAir(world);
  // Tiles that catch now join the list, and wait for the next hour.
  for (const tile of fire.burning.slice()) burn(world, tile, airOver);
  surveyFlames(world);
}

/** Plants stand until the flames have had their time, since several tiles may share them as fuel. */
function ageScorch(world: World): void {
  const { fire } = world;
  const { scorch } = world.land;
  const burntOut = new Set<number>();
  for (const tile of fire.scorched) if (--scorch[tile] === BURNT_OUT) burntOut.add(tile);
  fire.scorched = fire.scorched.filter((tile) => scorch[tile] > 0);
  if (burntOut.size > 0) consumeFuel(world, burntOut);
}

function burn(world: World, tile: number, airOver: AirOver): void {
  const { land, random, topology } = world;
  const air = airOver(tile);
  const damp = 1 - tinderOn(world, tile, air);
  const waning = isQuenching(air) ? RAIN_WANING : LEAST_WANING + 2 * DAMP_WANING * damp * damp * random.fire.fraction();
  const isOut = land.scorch[tile] <= BURNT_OUT || firebreakOn(land, tile) !== null;
  const blaze = (land.blaze[tile] = isOut ? 0 : Math.max(0, land.blaze[tile] - Math.round(waning)));
  if (blaze === 0) return;
  const chance = CATCH_CHANCE * smoothstep(0, FAILING_BLAZE, blaze);
  for (let step = 0; step < STEP_X.length; step++) {
    const next = tileBeside(topology, tile, step);
    if (next === NO_TILE || land.scorch[next] > 0 || !canReach(world, tile, step, next)) continue;
    const ease = tinderOn(world, next, airOver(next)) * leanTowards(world, tile, step, next, air);
    if (random.fire.chance(chance * ease)) ignite(world, next, blaze);
  }
}

/** A brook that runs corner to corner has no gaps. */
function canReach({ land, topology }: World, tile: number, step: number, next: number): boolean {
  if (firebreakOn(land, next)) return false;
  if (step < SIDES) return true;
  const across = tileBeside(topology, tile, STEP_X[step] > 0 ? 0 : 1);
  const down = tileBeside(topology, tile, STEP_Y[step] > 0 ? 2 : 3);
  return !firebreakOn(land, across) || !firebreakOn(land, down);
}

/** Above 1 downwind and uphill, and as far below it the other way. */
function leanTowards({ land }: World, tile: number, step: number, next: number, air: Air): number {
  const wind = air.windEast * STEP_X[step] + air.windSouth * STEP_Y[step];
  const rise = land.elevation[next] - land.elevation[tile];
  const perTile = step < SIDES ? 1 : Math.SQRT1_2;
  const push = clamp((WIND_PUSH * wind + SLOPE_PUSH * rise) * perTile, -MOST_PUSH, MOST_PUSH);
  return (push >= 0 ? 1 + push : 1 / (1 - push)) * (step < SIDES ? 1 : CORNER_SHARE);
}
