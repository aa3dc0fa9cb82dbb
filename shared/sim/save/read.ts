/** Loading. Columns are matched by name and keyed values by key, so neither depends on the order in the code. */
import { strFromU8 } from "fflate";
import { HEADLESS_WORLD_LIMITS, type WorldLimits } from "../../content/limits.ts";
import { quote } from "../../protocol/refusal.ts";
import { completeRules, parseRules } from "../../protocol/rules.ts";
import { ARRAY_TYPES, type ColumnType } from "../core/columns.ts";
import { indexSlots, reserveRows, type AnyTable } from "../core/table.ts";
import { isOpenAt, markEdited } from "../land/land.ts";
import { createEmptyWorld, STREAM_NAMES, type World } from "../world.ts";
import { damaged, unseal } from "./envelope.ts";
import { headerSchema, type Header } from "./header.ts";
import { bytesOf, savedColumns, type SavedColumn } from "./saved-columns.ts";

const HEADER_AT = 4;

export function loadWorld(file: Uint8Array, limits: WorldLimits = HEADLESS_WORLD_LIMITS): World {
  const payload = unseal(file);
  if (payload.length < HEADER_AT) throw damaged("it has no header");
  const columnsAt = HEADER_AT + new DataView(payload.buffer, payload.byteOffset).getUint32(0, true);
  const header = readHeader(payload.subarray(HEADER_AT, columnsAt));

  const world = createEmptyWorld(header.preset, header.seed, completeRules(parseRules(header.rules)), limits);
  world.tick = header.tick;
  world.history = header.history;
  for (const name of STREAM_NAMES) world.random[name].state.set(header.random[name]);
  world.kinds.forEach(({ key }, kind) => (world.ledger[kind] = header.ledger[key]));
  sizeTable(world.animals, header.animals);
  sizeTable(world.plants, header.plants);
  readColumns(world, header, payload.subarray(columnsAt));

  indexSlots(world.animals);
  indexSlots(world.plants);
  for (let tile = 0; tile < world.land.open.length; tile++) markEdited(world.land, tile);
  for (const { x, y, count } of [world.animals, world.plants]) {
    for (let row = 0; row < count; row++) {
      if (!isOpenAt(world.land, x[row], y[row])) throw damaged("something in it is not on open ground");
    }
  }
  return world;
}

function readHeader(bytes: Uint8Array): Header {
  try {
    return headerSchema.parse(JSON.parse(strFromU8(bytes)));
  } catch {
    throw damaged("its header cannot be read");
  }
}

function sizeTable(table: AnyTable, sizes: Header["animals"]): void {
  if (sizes.count > sizes.slots) throw damaged("a table has more rows than slots");
  reserveRows(table, sizes.slots);
  Object.assign(table, sizes);
}

function readColumns(world: World, header: Header, body: Uint8Array): void {
  const unread = new Map(savedColumns(world).map((column) => [column.name, column]));
  let at = 0;
  for (const { name, type, width, length, keys } of header.columns) {
    const column = unread.get(name);
    if (column?.spec.type !== type || column.spec.width !== width || column.values.length !== length)
      throw damaged(`the column ${quote(name)} does not fit`);
    const end = at + length * ARRAY_TYPES[type as ColumnType].BYTES_PER_ELEMENT;
    if (end > body.length) throw damaged(`the column ${quote(name)} is cut short`);
    bytesOf(column.values).set(body.subarray(at, end));
    if (!column.values.every(Number.isFinite))
      throw damaged(`the column ${quote(name)} holds a value that is not a number`);
    translateKeys(column, keys ?? []);
    unread.delete(name);
    at = end;
  }
  for (const name of unread.keys()) throw damaged(`the column ${quote(name)} is missing`);
}

function translateKeys({ name, spec: { keys }, values }: SavedColumn, savedKeys: string[]): void {
  if (!keys) return;
  const indexNow = savedKeys.map((key) => keys.indexOf(key));
  for (let row = 0; row < values.length; row++) {
    const index = indexNow.at(values[row]) ?? -1;
    if (index < 0) throw damaged(`the column ${quote(name)} holds an unknown key`);
    values[row] = index;
  }
}
