/**
 * Much of a plant's turn would be spent waiting for memory, one read after another. Touching what many plants will
 * read, in one tight loop, lets the processor fetch it all at once. It changes nothing.
 */
import type { AnyTable } from "../core/table.ts";
import type { World } from "../world.ts";
import { plotAt } from "./plots.ts";
import { STAND_WIDTH } from "./state.ts";

/** Memory comes in lines of 64 bytes, which hold this many bytes, words, or tiles of the widest column. */
const LINE = { bytes: 64, words: 16, tiles: 8 };

/** Where the sums go, or the compiler would leave the reads out. */
const sink = new Float64Array(1);

export function fetchRows({ byteColumns, wordColumns }: AnyTable, fromRow: number, toRow: number): void {
  let sum = 0;
  for (const { values, width } of byteColumns)
    for (let at = fromRow * width; at < toRow * width; at += LINE.bytes) sum ^= values[at];
  for (const { values, width } of wordColumns)
    for (let at = fromRow * width; at < toRow * width; at += LINE.words) sum ^= values[at];
  sink[0] = sum;
}

export function fetchSites({ plants, plots, flora, land, size }: World, fromRow: number, toRow: number): void {
  const { stands, columns, spacing } = flora;
  const { water, stream, soil, snow, elevation, flow } = land;
  const tileStep = spacing * size.width;
  const standStep = columns * STAND_WIDTH;
  let sum = 0;
  for (let plant = fromRow, fetched = -1; plant < toRow; plant++) {
    const tile = (plants.y[plant] | 0) * size.width + (plants.x[plant] | 0);
    const above = tile - tileStep;
    const below = tile + tileStep;
    if (above < 0 || below >= soil.length) continue;
    const plot = plotAt(flora, plants.x[plant], plants.y[plant]);
    const stand = plot * STAND_WIDTH;
    sum += stands[stand - standStep] + stands[stand] + stands[stand + standStep];
    const line = (tile / LINE.tiles) | 0;
    if (line === fetched) continue;
    fetched = line;
    sum += water[above] + stream[above] + soil[above] + flow[above];
    sum += water[tile] + stream[tile] + soil[tile] + flow[tile];
    sum += water[below] + stream[below] + soil[below] + flow[below];
    sum += snow[tile] + elevation[tile] + plots.nutrients[plot] + plots.forage[plot];
  }
  sink[0] = sum;
}
