/** Water's hour. Once an hour changes nothing, so would every later one, and only the ledger is kept up. */
import { HOURS_PER_DAY } from "../../content/time.ts";
import { SPRING_STEP, WATER_BUDGET_KEYS, type WaterBudget } from "../../content/water.ts";
import { clearClosedGround } from "../animals/floods.ts";
import { Footing } from "../land/land.ts";
import type { World } from "../world.ts";
import { NEGLIGIBLE } from "./lake.ts";
import { STRETCH_TILES } from "./reach.ts";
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
  const { flow, sea } = land;
  const spell: Spell = {
    hours,
    budget: createBudget(),
    evaporation: (rules["water.evaporation"] * hours) / HOURS_PER_DAY,
    seepage: (rules["water.seepage"] * hours) / HOURS_PER_DAY,
    restingTiles: 0,
    swollen: [],
    outflows: [],
  };
  const { running, standing } = findWater(world, spell);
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

/** Lists the tiles in order, and enters the springs and the resting lakes in the spell. */
function findWater({ land, waters: { reach } }: World, spell: Spell): { running: number[]; standing: number[] } {
  const { water, flow, spring, sea, footing } = land;
  const running: number[] = [];
  const standing: number[] = [];
  for (let stretch = 0; stretch < reach.length; stretch++) {
    if (reach[stretch] === 0) continue;
    reach[stretch] = 0;
    const end = Math.min(water.length, (stretch + 1) * STRETCH_TILES);
    for (let tile = stretch * STRETCH_TILES; tile < end; tile++) {
      if (spring[tile] === 0 && water[tile] + flow[tile] === 0) continue;
      reach[stretch] = 1;
      if (flow[tile] > 0) running.push(tile);
      if ((footing[tile] & Footing.resting) !== 0) spell.restingTiles++;
      else if (sea[tile] === 0 && water[tile] > 0) standing.push(tile);
      if (spring[tile] > 0) spell.outflows.push({ tile, amount: spring[tile] * SPRING_STEP * spell.hours });
    }
  }
  return { running, standing };
}
