/** Setting a world's water going: when its land is new, and when it has been read from a file. */
import { SOIL_CAPACITY } from "../../content/water.ts";
import { catchUpWithWater } from "../animals/floods.ts";
import { forgetChangedGround } from "../view/ground-changes.ts";
import type { World } from "../world.ts";
import { moveWater } from "./flow.ts";
import { partLagoons } from "./sea.ts";
import { createBudget, storedWater } from "./state.ts";
import { findRunning, spreadStreams } from "./streams.ts";
import { refreshFooting } from "./tiles.ts";

/** Rivers find their way in long spells, which give the same steady flow as single hours at a fraction of the cost. */
const SPELL_HOURS = 16;
const MOST_SPELLS = 60;

/** Lakes start at the water table, and rivers already running. The ledger opens after that. */
export function startWater(world: World): void {
  const { land, waters } = world;
  const { water, sea, soil, groundwater, flow } = land;
  for (let tile = 0; tile < water.length; tile++) {
    if (water[tile] === 0 || sea[tile] === 1) continue;
    soil[tile] = SOIL_CAPACITY;
    groundwater[tile] = water[tile];
  }
  partLagoons(world, sea.keys());
  for (let spell = 0; spell < MOST_SPELLS && waters.steadyHour === null; spell++) moveWater(world, SPELL_HOURS);
  // What waits in a lake is a whole spell's inflow.
  for (const tile of findRunning(world)) if (water[tile] > 0) flow[tile] /= SPELL_HOURS;
  waters.steadyHour = null;
  land.wadeDepth = world.rules["water.wadeDepth"];
  spreadStreams(world, findRunning(world));
  resumeWater(world);
  catchUpWithWater(world);
  waters.ledger = { ...createBudget(), initial: storedWater(land) };
}

/** Works out what a file leaves out. */
export function resumeWater(world: World): void {
  const { land, waters } = world;
  waters.streamTiles = [];
  for (let tile = 0; tile < land.open.length; tile++) {
    if (land.stream[tile] > 0) waters.streamTiles.push(tile);
    refreshFooting(world, tile);
  }
  waters.hasClosedGround = false;
  forgetChangedGround(world);
}
