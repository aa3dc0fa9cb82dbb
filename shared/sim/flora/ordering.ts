/**
 * Births and deaths shuffle the rows, and in a large world a plant's turn is then mostly waiting for its site to come
 * from memory. So every few days the rows are put in order of place, and each turn finds its site already at hand.
 */
import { reorderRows } from "../core/reordering.ts";
import type { Plants } from "../plants/table.ts";
import type { World } from "../world.ts";
import { todayOf } from "./lineages.ts";
import type { Seeds } from "./tables.ts";

/** The land of a world with fewer stays in the processor's cache. */
const LEAST_PLOTS = 40_000;
const PERIOD_DAYS = 4;
/** A day's round crosses the map this many times, by different bands of tiles, so that no view changes all at once. */
const SWEEPS = 6;
const BAND_TILES = 8;

/** To be called between one day's round and the next. */
export function orderFlora(world: World): void {
  if (world.plots.count < LEAST_PLOTS) return;
  const day = todayOf(world) % PERIOD_DAYS;
  if (day === 0) orderByPlace(world, world.plants);
  if (day === 1) orderByPlace(world, world.seeds);
}

/** A counting sort. */
function orderByPlace({ flora: { spacing, columns }, size }: World, table: Plants | Seeds): void {
  const { x, y, count } = table;
  const bandsInSweep = Math.ceil(size.height / BAND_TILES / SWEEPS);
  const turns = new Int32Array(count);
  const starts = new Int32Array(SWEEPS * bandsInSweep * BAND_TILES * columns + 1);
  for (let row = 0; row < count; row++) {
    const band = (y[row] / BAND_TILES) | 0;
    const line = ((band % SWEEPS) * bandsInSweep + ((band / SWEEPS) | 0)) * BAND_TILES + ((y[row] | 0) % BAND_TILES);
    turns[row] = line * columns + ((x[row] / spacing) | 0);
    starts[turns[row] + 1]++;
  }
  for (let turn = 1; turn < starts.length; turn++) starts[turn] += starts[turn - 1];
  const sources = new Int32Array(count);
  for (let row = 0; row < count; row++) sources[starts[turns[row]]++] = row;
  reorderRows(table, sources);
}
