/** Running water. It takes the steepest way down, tile by tile, until it meets a lake, a hollow, the sea or the edge. */
import { FILM_DEPTH, RUN_TILES_PER_HOUR } from "../../content/water.ts";
import { levelOf, type Land } from "../land/land.ts";
import { NO_TILE, SIDES, STEP_X, tileBeside } from "../land/topology.ts";
import type { World } from "../world.ts";
import { markReached } from "./reach.ts";
import type { Spell } from "./state.ts";
import { soak } from "./tiles.ts";

export const STAYS = -1;

/** The step that water takes from a tile, as an index of STEP_X and STEP_Y; STAYS in a lake or a hollow. */
export function courseOf(land: Land, tile: number): number {
  if (land.water[tile] > 0) return STAYS;
  const height = land.elevation[tile];
  let intoLake = STAYS;
  let downhill = STAYS;
  let pastCorner = STAYS;
  let steepest = 0;
  for (let step = 0; step < STEP_X.length; step++) {
    const beside = tileBeside(land.topology, tile, step);
    if (beside === NO_TILE) return step;
    const fall = height - levelOf(land, beside);
    const slope = step < SIDES ? fall : fall * Math.SQRT1_2;
    if (land.water[beside] === 0) {
      if (slope > steepest) downhill = step;
      steepest = Math.max(steepest, slope);
    } else if (step < SIDES && fall > -FILM_DEPTH) intoLake = step;
    else if (fall > 0) pastCorner = step;
  }
  // If the choice hung on a lake's exact level, a river would swing for ever between filling it and passing it by.
  return intoLake !== STAYS ? intoLake : downhill !== STAYS ? downhill : pastCorner;
}

/** Moves the water on these tiles, and the spell's outflows. Gives the tiles that have any afterwards. */
export function runDownhill(world: World, from: readonly number[], spell: Spell): number[] {
  const { land, topology, waters } = world;
  const { flow, sea } = land;
  const { budget, evaporation, seepage } = spell;
  const hops = RUN_TILES_PER_HOUR * spell.hours;
  const lossPerHop = (evaporation + seepage) / hops;
  let tiles = from.filter((tile) => flow[tile] > 0);
  let lost = 0;
  for (let hop = 0; hop < hops; hop++) {
    const amounts = tiles.map((tile) => flow[tile]);
    const next: number[] = [];
    const mark = ++waters.mark;
    const deliver = (tile: number, amount: number): void => {
      if (tile === NO_TILE) budget.offEdge += amount;
      else if (sea[tile] === 1) budget.toSea += amount;
      else if (amount > 0) {
        if (waters.marks[tile] !== mark) next.push(tile);
        waters.marks[tile] = mark;
        flow[tile] += amount;
        markReached(waters.reach, tile);
      }
    };
    for (const tile of tiles) flow[tile] = 0;
    tiles.forEach((tile, at) => {
      const course = courseOf(land, tile);
      if (course === STAYS) return deliver(tile, amounts[at]);
      const loss = Math.min(amounts[at], lossPerHop);
      const left = amounts[at] - loss;
      lost += loss;
      return deliver(tileBeside(topology, tile, course), left - soak(world, tile, left));
    });
    for (const { tile, amount } of spell.outflows) deliver(tile, amount / hops);
    tiles = next;
  }
  if (lost > 0) {
    budget.evaporated += (lost * evaporation) / (evaporation + seepage);
    budget.seeped += (lost * seepage) / (evaporation + seepage);
  }
  return tiles;
}
