/**
 * A table keeps things of one sort in columns, with rows 0 to count − 1 in use. Removing a row moves the last one into
 * its place, so anything that outlives a tick holds a reference instead: a slot number plus that slot's generation.
 */
import { allocateColumns, column, type Column, type Columns, type ColumnSpecs } from "./columns.ts";

export const NO_ROW = -1;
export const NO_REF = 0;

const SLOT_BITS = 22;
export const SLOT_MASK = (1 << SLOT_BITS) - 1;
const LAST_GENERATION = 255;
const FIRST_CAPACITY = 256;
export const MAX_ROWS = 1 << SLOT_BITS;
export const LOWEST_REF = 1 << SLOT_BITS;
export const HIGHEST_REF = (LAST_GENERATION << SLOT_BITS) | SLOT_MASK;

export const BASE_COLUMNS = {
  id: column("u32", "serial number, never reused"),
  // Rows from `count` up to `slots` keep the references that are next to be handed out.
  ref: column("i32", "reference"),
};

interface RawColumn<Values> {
  width: number;
  values: Values;
}

export interface AnyTable extends Columns<typeof BASE_COLUMNS> {
  specs: ColumnSpecs;
  columns: { name: string; width: number; values: Column }[];
  /** The same memory as bytes and as words: a loop over one kind of array is many times faster than over five. */
  byteColumns: RawColumn<Uint8Array>[];
  wordColumns: RawColumn<Int32Array>[];
  count: number;
  slots: number;
  nextId: number;
  rowOfSlot: Int32Array;
}

export type Table<Specs extends ColumnSpecs> = AnyTable & Columns<Specs>;

export function createTable<Specs extends ColumnSpecs>(ownSpecs: Specs): Table<Specs> {
  const specs = { ...BASE_COLUMNS, ...ownSpecs };
  const bookkeeping = {
    specs,
    columns: [],
    byteColumns: [],
    wordColumns: [],
    count: 0,
    slots: 0,
    nextId: 1,
    rowOfSlot: new Int32Array(0),
  };
  // Built in one step: adding this many properties one by one would make V8 treat the table as a slow dictionary.
  const entries = [...Object.entries(bookkeeping), ...Object.entries(allocateColumns(specs, 0))];
  const table = Object.fromEntries(entries) as unknown as Table<Specs>;
  reserveRows(table, FIRST_CAPACITY);
  return table;
}

/** May replace the column arrays, so nothing should hold one across this or `addRow`. */
export function reserveRows(table: AnyTable, rows: number): void {
  if (rows <= table.rowOfSlot.length) return;
  if (rows > MAX_ROWS) throw new Error(`A world cannot hold more than ${MAX_ROWS} things of one sort.`);
  const capacity = Math.min(MAX_ROWS, Math.max(rows, Math.ceil(table.rowOfSlot.length * 1.5)));
  const grown: Record<string, Column> = allocateColumns(table.specs, capacity);
  for (const { name, values } of table.columns) grown[name].set(values);
  Object.assign(table, grown);
  table.columns = Object.entries(table.specs).map(([name, { width }]) => ({ name, width, values: grown[name] }));
  table.byteColumns = table.columns.flatMap(({ width, values }) =>
    values instanceof Uint8Array ? { width, values } : [],
  );
  table.wordColumns = table.columns.flatMap(({ width, values }) =>
    values instanceof Uint8Array
      ? []
      : { width: (width * values.BYTES_PER_ELEMENT) / 4, values: new Int32Array(values.buffer) },
  );
  table.rowOfSlot = new Int32Array(capacity);
  indexSlots(table);
}

export function indexSlots({ ref, rowOfSlot, slots }: AnyTable): void {
  for (let row = 0; row < slots; row++) rowOfSlot[ref[row] & SLOT_MASK] = row;
}

/** Adds a row of zeros, with its id and reference set. */
export function addRow(table: AnyTable): number {
  const row = table.count;
  reserveRows(table, row + 1);
  const ref = row < table.slots ? table.ref[row] : LOWEST_REF | table.slots++;
  for (const { values, width } of table.byteColumns)
    for (let at = row * width; at < (row + 1) * width; at++) values[at] = 0;
  for (const { values, width } of table.wordColumns)
    for (let at = row * width; at < (row + 1) * width; at++) values[at] = 0;
  table.ref[row] = ref;
  table.id[row] = table.nextId++;
  table.rowOfSlot[ref & SLOT_MASK] = row;
  table.count++;
  return row;
}

/** Moves the last row into this one, so remove several from the highest down. */
export function removeRow(table: AnyTable, row: number): void {
  const last = --table.count;
  const slot = table.ref[row] & SLOT_MASK;
  const nextGeneration = ((table.ref[row] >> SLOT_BITS) % LAST_GENERATION) + 1;
  for (const { values, width } of table.byteColumns)
    for (let part = 0; part < width; part++) values[row * width + part] = values[last * width + part];
  for (const { values, width } of table.wordColumns)
    for (let part = 0; part < width; part++) values[row * width + part] = values[last * width + part];
  table.rowOfSlot[table.ref[row] & SLOT_MASK] = row;
  table.ref[last] = (nextGeneration << SLOT_BITS) | slot;
  table.rowOfSlot[slot] = last;
}

/** The row that a reference points to, or NO_ROW if that thing has gone. */
export function rowOf(table: AnyTable, ref: number): number {
  if (ref === NO_REF) return NO_ROW;
  const row = table.rowOfSlot[ref & SLOT_MASK];
  // Generations come round again, so an old reference can equal one that is waiting to be handed out.
  return table.ref[row] === ref && row < table.count ? row : NO_ROW;
}

export function rowWithId(table: AnyTable, id: number): number {
  return table.id.subarray(0, table.count).indexOf(id);
}
