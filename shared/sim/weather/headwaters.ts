/** Rivers that run on rain and melt. What the soil cannot hold sinks in, and comes up at the nearest river's head. */
import { HOURS_PER_DAY } from "../../content/time.ts";
import { MAX_SPRING_STEPS, SPRING_STEP } from "../../content/water.ts";
import { MAX_HEADWATERS } from "../../content/weather.ts";
import { depthPerMillimetre, EARTH_MONTH_DAYS } from "../../protocol/climate/weather.ts";
import { clamp } from "../core/maths.ts";
import type { Country } from "../land/country.ts";
import { centreX, centreY, distance } from "../land/topology.ts";
import { markTileChanged } from "../view/ground-changes.ts";
import { markReached } from "../water/reach.ts";
import type { World } from "../world.ts";
import { CELL_TILES, cellAt, cellsOf } from "./cells.ts";
import type { Headwater } from "./state.ts";

const CATCHMENT_TILES = 64;
/** A walled map is a small part of its land, and its rivers bring this share of their water from beyond it. */
const SHARE_FROM_BEYOND = 0.7;
/** A river keeps its strength until its varying part is out by this share, so that it is steady for days on end. */
const TOLERANCE = 0.3;
const DAILY_STEP = SPRING_STEP * HOURS_PER_DAY;

/** How many days the ground takes to give up its water. */
function drainingDays({ rules }: World): number {
  return clamp(rules["climate.monthDays"] / 2, 2, 15);
}

/** Makes a new land's springs into headwaters, each with the store of an average month. */
export function openHeadwaters(world: World, country: Country): void {
  const { land, rules, size, weather } = world;
  const share = rules["world.shape"] === "planet" ? 0 : SHARE_FROM_BEYOND;
  for (let tile = 0; tile < land.spring.length && weather.headwaters.length < MAX_HEADWATERS; tile++) {
    if (land.spring[tile] > 0)
      weather.headwaters.push({ tile, least: Math.round(land.spring[tile] * share), store: 0 });
  }
  const depth = depthPerMillimetre({ monthDays: rules["climate.monthDays"] }) / EARTH_MONTH_DAYS;
  const cells = cellsOf(size);
  for (let cell = 0; cell < cells.width * cells.height; cell++) {
    const { left, top, right, bottom } = cellAt(size, cell % cells.width, Math.floor(cell / cells.width));
    const middle = world.topology.tileAt((left + right) / 2, (top + bottom) / 2);
    if (land.sea[middle] === 1 || !headwaterOf(world, cell)) continue;
    gather(world, cell, country.surplusAt(middle) * depth * (right - left) * (bottom - top) * drainingDays(world));
  }
  for (const { tile } of weather.headwaters) land.spring[tile] = 0;
  setHeadwaters(world);
}

/** With no headwater in reach, or a full one, it is lost to the deep ground. */
export function gather(world: World, cell: number, amount: number): void {
  const headwater = headwaterOf(world, cell);
  const most = 2 * MAX_SPRING_STEPS * DAILY_STEP * drainingDays(world);
  if (headwater) headwater.store = clamp(headwater.store + amount, 0, most);
}

function headwaterOf(world: World, cell: number): Headwater | undefined {
  const { weather } = world;
  weather.catchments ??= findCatchments(world);
  return weather.headwaters[weather.catchments[cell]];
}

function findCatchments({ size, topology, weather }: World): Int16Array {
  const cells = cellsOf(size);
  return new Int16Array(cells.width * cells.height).map((_, cell) => {
    const x = ((cell % cells.width) + 0.5) * CELL_TILES;
    const y = (Math.floor(cell / cells.width) + 0.5) * CELL_TILES;
    const away = weather.headwaters.map(({ tile }) =>
      distance(topology, x, y, centreX(topology, tile), centreY(topology, tile)),
    );
    return away.indexOf(Math.min(CATCHMENT_TILES, ...away));
  });
}

/** Sets each one's strength for the day, and takes that day's water from its store. */
export function setHeadwaters(world: World): void {
  const { land, waters, weather } = world;
  for (const headwater of weather.headwaters) {
    const { tile, least, store } = headwater;
    const wanted = Math.min(MAX_SPRING_STEPS, least + store / drainingDays(world) / DAILY_STEP);
    const afforded = least + Math.floor(store / DAILY_STEP);
    const before = land.spring[tile];
    const isNearEnough =
      before >= least && Math.abs(wanted - before) <= Math.max(0.75, least / 8, TOLERANCE * (before - least));
    const steps = land.sea[tile] === 1 ? 0 : Math.min(afforded, isNearEnough ? before : Math.round(wanted));
    headwater.store = Math.max(0, store - Math.max(0, steps - least) * DAILY_STEP);
    if (steps === before) continue;
    land.spring[tile] = steps;
    markReached(waters.reach, tile);
    waters.steadyHour = null;
    markTileChanged(world, tile, false);
  }
}

export function isHeadwater({ weather }: World, tile: number): boolean {
  return weather.headwaters.some((headwater) => headwater.tile === tile);
}

/** When a player has removed its spring, or put another in its place. */
export function dropHeadwater(world: World, tile: number): void {
  if (!isHeadwater(world, tile)) return;
  world.weather.headwaters = world.weather.headwaters.filter((headwater) => headwater.tile !== tile);
  world.weather.catchments = null;
}
