/** Plots, and the nutrients in their soil. Rock weathers into them, plants draw on them, and the dead give them back. */
import { TICKS_PER_DAY } from "../../content/time.ts";
import { clamp } from "../core/maths.ts";
import { addRow, reserveRows } from "../core/table.ts";
import type { World } from "../world.ts";
import type { Flora } from "./state.ts";

/** Left alone, soil tends to these, from the lowest ground to the tree line. */
const LOWLAND_NUTRIENTS = 0.55;
const UPLAND_NUTRIENTS = 0.25;
const WEATHERING_PER_DAY = 0.03;

/** The position must be on the map. */
export function plotAt({ spacing, columns }: Flora, x: number, y: number): number {
  return ((y / spacing) | 0) * columns + ((x / spacing) | 0);
}

export function plotOfTile({ flora, size: { width } }: World, tile: number): number {
  const row = (tile / width) | 0;
  return plotAt(flora, tile - row * width, row);
}

export function layPlots(world: World): void {
  const { plots, flora } = world;
  reserveRows(plots, flora.bank.length);
  while (plots.count < flora.bank.length) {
    const plot = addRow(plots);
    plots.nutrients[plot] = naturalNutrients(world, plot);
  }
}

function naturalNutrients({ flora: { columns, spacing }, land, size }: World, plot: number): number {
  const row = (plot / columns) | 0;
  const height = land.elevation[row * spacing * size.width + (plot - row * columns) * spacing];
  return LOWLAND_NUTRIENTS + (UPLAND_NUTRIENTS - LOWLAND_NUTRIENTS) * clamp(height / land.treeLine, 0, 1);
}

/** Each plot has its turn once a day. */
export function weatherPlots(world: World): void {
  const { nutrients, count } = world.plots;
  const turn = world.tick % TICKS_PER_DAY;
  const end = Math.floor((count * (turn + 1)) / TICKS_PER_DAY);
  for (let plot = Math.floor((count * turn) / TICKS_PER_DAY); plot < end; plot++)
    nutrients[plot] += WEATHERING_PER_DAY * (naturalNutrients(world, plot) - nutrients[plot]);
}

/** A negative amount draws on it. */
export function feedSoil({ plots: { nutrients } }: World, plot: number, amount: number): void {
  nutrients[plot] = clamp(nutrients[plot] + amount, 0, 1);
}
