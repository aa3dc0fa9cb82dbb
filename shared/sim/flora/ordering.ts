/**
 * Births and deaths shuffle the rows, and in a large world a plant's turn is then mostly waiting for its site to come
 * from memory. So every few days the rows are put in order of place, and each turn finds its site already at hand.
 */
import { indexSlots, type AnyTable } from "../core/table.ts";
import type { Plants } from "../plants/table.ts";
import type { World } from "../world.ts";
import { todayOf } from "./lineages.ts";
import type { Flora } from "./state.ts";
import type { Seeds } from "./tables.ts";

/** The land of a world with fewer stays in the processor's cache. */
const LEAST_PLOTS = 40_000;
const PERIOD_DAYS = 4;
/** A day's round crosses the map this many times, by different rows of plots, so that no place changes all at once. */
const SWEEPS = 12;

/** To be called between one day's round and the next. */
export function orderFlora(world: World): void {
  if (world.plots.count < LEAST_PLOTS) return;
  const day = todayOf(world) % PERIOD_DAYS;
  if (day === 0) orderByPlace(world.flora, world.plants);
  if (day === 1) orderByPlace(world.flora, world.seeds);
}

/** A counting sort. */
export function orderByPlace({ spacing, columns, rows }: Flora, table: Plants | Seeds): void {
  const { x, y, count } = table;
  const rowsInSweep = Math.ceil(rows / SWEEPS);
  const turns = new Int32Array(count);
  const starts = new Int32Array(SWEEPS * rowsInSweep * columns + 1);
  for (let row = 0; row < count; row++) {
    const line = (y[row] / spacing) | 0;
    turns[row] = ((line % SWEEPS) * rowsInSweep + ((line / SWEEPS) | 0)) * columns + ((x[row] / spacing) | 0);
    starts[turns[row] + 1]++;
  }
  for (let turn = 1; turn < starts.length; turn++) starts[turn] += starts[turn - 1];
  const sources = new Int32Array(count);
  for (let row = 0; row < count; row++) sources[starts[turns[row]]++] = row;
  moveRows(table, sources);
}

/** Each row gets what `sources` names for it. */
function moveRows(table: AnyTable, sources: Int32Array): void {
  const count = sources.length;
  const words = new Int32Array(count * Math.max(...table.columns.map(({ width }) => Math.max(2, width))));
  const bytes = new Uint8Array(words.buffer);
  for (const { values, width } of table.byteColumns) {
    bytes.set(values.subarray(0, count * width));
    for (let row = 0; row < count; row++)
      for (let part = 0; part < width; part++) values[row * width + part] = bytes[sources[row] * width + part];
  }
  for (const { values, width } of table.wordColumns) {
    words.set(values.subarray(0, count * width));
    for (let row = 0; row < count; row++)
      for (let part = 0; part < width; part++) values[row * width + part] = words[sources[row] * width + part];
  }
  indexSlots(table);
}
