/** Water's hour. Once an hour changes nothing, so would every later one, and only the ledger is kept up. */
import { HOURS_PER_DAY } from "../../content/time.ts";
import { SPRING_STEP, WATER_BUDGET_KEYS, type WaterBudget } from "../../content/water.ts";
import { clearClosedGround } from "../animals/floods.ts";
import { Footing } from "../land/land.ts";
import type { World } from "../world.ts";
import { NEGLIGIBLE } from "./lake.ts";
import { courseOf, runDownhill, STAYS } from "./running.ts";
import { weatherSoil } from "./soil.ts";
import { moveLake } from "./standing.ts";
import { createBudget, type Spell } from "./state.ts";
import { spreadStreams } from "./streams.ts";

export function flowWater(world: World): void {
  const { waters } = world;
  weatherSoil(world);
  const budget = waters.steadyHour ?? moveWater(world, 1);
  for (const key of WATER_BUDGET_KEYS) waters.ledger[key] += budget[key];
  clearClosedGround(world);
}

/** Gives what came and went, for the caller to enter in the ledger. */
export function moveWater(world: World, hours: number): WaterBudget {
  const { land, rules, waters } = world;
  const { water, flow, spring, sea, footing } = land;
  const spell: Spell = {
    hours,
    budget: createBudget(),
    evaporation: (rules["water.evaporation"] * hours) / HOURS_PER_DAY,
    seepage: (rules["water.seepage"] * hours) / HOURS_PER_DAY,
    restingTiles: 0,
    swollen: [],
    outflows: [],
  };
  const running: number[] = [];
  const standing: number[] = [];
  for (let tile = 0; tile < water.length; tile++) {
    if (spring[tile] === 0 && water[tile] + flow[tile] === 0) continue;
    if (flow[tile] > 0) running.push(tile);
    if ((footing[tile] & Footing.resting) !== 0) spell.restingTiles++;
    else if (sea[tile] === 0 && water[tile] > 0) standing.push(tile);
    if (spring[tile] > 0) spell.outflows.push({ tile, amount: spring[tile] * SPRING_STEP * hours });
  }
  for (const { amount } of spell.outflows) spell.budget.springs += amount;
  const flows = running.map((tile) => flow[tile]);

  waters.hasMoved = false;
  const before = waters.mark;
  const isWaiting = (tile: number): boolean => waters.marks[tile] <= before && sea[tile] === 0;
  for (const tile of standing) if (isWaiting(tile)) moveLake(world, tile, spell);
  for (const tile of running) if (isWaiting(tile) && courseOf(land, tile) === STAYS) moveLake(world, tile, spell);
  const kept = Math.max(0, spell.restingTiles) * spell.evaporation;
  spell.budget.groundwater += kept;
  spell.budget.evaporated += kept;
  const after = runDownhill(world, running, spell);
  spreadStreams(world, Array.from(Int32Array.from(after).toSorted()).concat(spell.swollen));

  const flowsAsBefore =
    after.length === running.length && running.every((tile, at) => Math.abs(flow[tile] - flows[at]) <= NEGLIGIBLE);
  waters.steadyHour = flowsAsBefore && !waters.hasMoved ? spell.budget : null;
  return spell.budget;
}
