/**
 * Neighbouring rows are far apart on the map, so in a large world a plant's turn is mostly waiting for memory. Reading
 * the sites of many plants in one tight loop lets the processor fetch them all at once. It changes nothing.
 */
import type { World } from "../world.ts";
import { plotAt } from "./plots.ts";
import { STAND_WIDTH } from "./state.ts";

/** Where the sums go, or the compiler would leave the reads out. */
const sink = new Float64Array(1);

export function fetchSites({ plants, plots, flora, land, size }: World, fromRow: number, toRow: number): void {
  const { stands, columns, spacing } = flora;
  const { water, stream, soil, snow, elevation, flow } = land;
  const tileStep = spacing * size.width;
  const standStep = columns * STAND_WIDTH;
  let sum = 0;
  for (let plant = fromRow; plant < toRow; plant++) {
    const tile = (plants.y[plant] | 0) * size.width + (plants.x[plant] | 0);
    const plot = plotAt(flora, plants.x[plant], plants.y[plant]);
    const stand = plot * STAND_WIDTH;
    if (tile < tileStep || tile + tileStep >= soil.length) continue;
    for (let at = tile - tileStep; at <= tile + tileStep; at += tileStep) sum += water[at] + stream[at] + soil[at];
    sum += snow[tile] + elevation[tile] + flow[tile] + plots.nutrients[plot] + plots.forage[plot];
    sum += stands[stand - standStep] + stands[stand - STAND_WIDTH] + stands[stand + STAND_WIDTH];
    sum += stands[stand] + stands[stand + standStep];
  }
  sink[0] = sum;
}
