/** Filling a world's columns from an export's rows and records. A table grows only as sound records arrive. */
import { isRecord } from "../../../protocol/rules.ts";
import { HIGHEST_REF, LOWEST_REF, SLOT_MASK } from "../../core/table.ts";
import type { World } from "../../world.ts";
import { nextIdSchema, parseFields } from "../header.ts";
import { Flaw, mustBe, unknownField } from "../refusals.ts";
import { makeRoom } from "../restore.ts";
import { columnOf, pathOf, SPECS, type PartName, type TableName } from "../saved-columns.ts";
import { entriesOf, fieldsOf, type Span } from "./outline.ts";
import { parseSpan } from "./parse-span.ts";
import { describeValue, storeValue } from "./values.ts";

export function takeExactly(fields: Map<string, Span>, names: readonly string[], owner: string): Record<string, Span> {
  for (const name of fields.keys()) if (!names.includes(name)) throw unknownField(owner, name);
  for (const name of names) if (!fields.has(name)) throw new Flaw(`${owner} lacks the field "${name}"`);
  return Object.fromEntries(fields);
}

export function exactFields(object: Span, names: readonly string[], owner: string): Record<string, Span> {
  return takeExactly(fieldsOf(object, owner), names, owner);
}

function store(world: World, part: PartName, field: string, first: number, values: unknown[]): void {
  const spec = SPECS[part][field];
  const column = columnOf(world, part, field);
  for (let at = 0; at < values.length; at++) {
    if (!storeValue(spec, column, first + at, values[at]))
      throw mustBe(pathOf(world, part, field, first + at), describeValue(spec), values[at]);
  }
}

function asList(value: unknown, length: number, name: string): unknown[] {
  if (Array.isArray(value) && value.length === length) return value;
  throw mustBe(name, `a list of ${length} values`, value);
}

export function readLand(world: World, field: string, rows: Span): void {
  const { width, height } = world.size;
  const misfit = new Flaw(`land.${field} must be ${height} rows of ${width}, as its size says`);
  let row = 0;
  for (const span of entriesOf(rows, `land.${field}`)) {
    if (row === height) throw misfit;
    const name = `land.${field}[${row}]`;
    store(world, "land", field, row++ * width, asList(parseSpan(span, name), width, name));
  }
  if (row < height) throw misfit;
}

export function readTable(world: World, name: TableName, records: Span, bookkeeping: Span): void {
  const table = world[name];
  for (const span of entriesOf(records, name)) readRecord(world, name, parseSpan(span, `${name}[${table.count}]`));

  const owner = `tables.${name}`;
  const { nextId, freeRefs } = exactFields(bookkeeping, ["nextId", "freeRefs"], owner);
  table.nextId = parseFields(nextIdSchema, parseSpan(nextId, `${owner}.nextId`), `${owner}.nextId`);
  for (const span of entriesOf(freeRefs, `${owner}.freeRefs`)) {
    const field = `${owner}.freeRefs[${table.slots - table.count}]`;
    const ref = parseSpan(span, field);
    if (!isRef(ref)) throw mustBe(field, `a whole number from ${LOWEST_REF} to ${HIGHEST_REF}`, ref);
    addSlot(world, name, ref);
  }
  freeMissingSlots(world, name);
}

function readRecord(world: World, name: TableName, record: unknown): void {
  const row = world[name].count;
  if (!isRecord(record)) throw mustBe(`${name}[${row}]`, "an object", record);
  for (const field in record) if (!Object.hasOwn(SPECS[name], field)) throw unknownField(`${name}[${row}]`, field);
  addSlot(world, name, LOWEST_REF);
  for (const { name: field, width } of world[name].columns) {
    const values = width > 1 ? asList(record[field], width, `${name}[${row}].${field}`) : [record[field]];
    store(world, name, field, row * width, values);
  }
  world[name].count++;
}

function isRef(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= LOWEST_REF && value <= HIGHEST_REF;
}

function addSlot(world: World, name: TableName, ref: number): void {
  const table = world[name];
  if (table.slots === table.ref.length) makeRoom("export", world, name, table.slots + 1);
  table.ref[table.slots++] = ref;
}

/** So that deleting a record is all it takes to remove an animal or a plant. */
function freeMissingSlots(world: World, name: TableName): void {
  const taken = world[name].ref
    .subarray(0, world[name].slots)
    .filter(isRef)
    .map((ref) => ref & SLOT_MASK)
    .toSorted();
  makeRoom("export", world, name, (taken.at(-1) ?? -1) + 1);
  let slot = 0;
  for (const next of taken) {
    for (; slot < next; slot++) addSlot(world, name, (HIGHEST_REF & ~SLOT_MASK) | slot);
    slot = next + 1;
  }
}
