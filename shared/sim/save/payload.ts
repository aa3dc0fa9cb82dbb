/** Reading a save's payload. Columns are matched by name and keyed values by key, not by their order in the code. */
import { strFromU8 } from "fflate";
import type { WorldLimits } from "../../content/limits.ts";
import { quote } from "../../protocol/refusal.ts";
import type { World } from "../world.ts";
import { headerSchema, parseFields, type Header } from "./header.ts";
import { admitNewSpecies } from "./new-species.ts";
import { Flaw } from "./refusals.ts";
import { makeRoom, readRules, startWorld } from "./restore.ts";
import { bytesOf, bytesPerValue, columnShapes, savedColumns, TABLE_NAMES, type SavedColumn } from "./saved-columns.ts";

const HEADER_AT = 4;
/** A full history makes it about 0.2 MB for each species. */
const MAX_HEADER_BYTES = 4 * 1024 * 1024;

interface StoredColumn {
  bytes: Uint8Array;
  keys: string[];
}

export function readPayload(payload: Uint8Array, limits: WorldLimits): World {
  if (payload.length < HEADER_AT) throw new Flaw("it has no header");
  const headerLength = new DataView(payload.buffer, payload.byteOffset).getUint32(0, true);
  if (headerLength > Math.min(MAX_HEADER_BYTES, payload.length - HEADER_AT)) throw new Flaw("its header is too long");
  const header = parseFields(
    headerSchema,
    admitNewSpecies(parseJson(payload.subarray(HEADER_AT, HEADER_AT + headerLength))),
    "its header",
  );
  const rules = readRules("save", header, limits);
  const stored = findColumns(header, payload.subarray(HEADER_AT + headerLength));

  const world = startWorld(header, rules, limits);
  for (const name of TABLE_NAMES) {
    makeRoom("save", world, name, header[name].slots);
    Object.assign(world[name], header[name]);
  }
  for (const column of savedColumns(world)) {
    bytesOf(column.values).set(stored[column.name].bytes);
    translateKeys(column, stored[column.name].keys);
  }
  return world;
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(strFromU8(bytes));
  } catch {
    throw new Flaw("its header cannot be read");
  }
}

/** Proves that the body holds exactly what the header counts, before anything of that size is made. */
function findColumns(header: Header, body: Uint8Array): Record<string, StoredColumn> {
  for (const name of TABLE_NAMES) {
    if (header[name].count > header[name].slots) throw new Flaw(`it has more ${name} than slots for them`);
  }
  const unread = new Map(
    columnShapes(header.size.width * header.size.height, header).map((shape) => [shape.name, shape]),
  );
  const stored: Record<string, StoredColumn> = {};
  let at = 0;
  for (const { name, type, width, length, keys = [] } of header.columns) {
    const shape = unread.get(name);
    if (shape?.spec.type !== type || shape.spec.width !== width || shape.length !== length)
      throw new Flaw(`the column ${quote(name)} does not fit`);
    const end = at + length * bytesPerValue(shape.spec);
    if (end > body.length) throw new Flaw(`the column ${quote(name)} is cut short`);
    stored[name] = { bytes: body.subarray(at, end), keys };
    unread.delete(name);
    at = end;
  }
  for (const name of unread.keys()) throw new Flaw(`the column ${quote(name)} is missing`);
  if (at < body.length) throw new Flaw("it has extra bytes after its columns");
  return stored;
}

function translateKeys({ name, spec: { keys }, values }: SavedColumn, savedKeys: string[]): void {
  if (!keys) return;
  const indexNow = savedKeys.map((key) => keys.indexOf(key));
  for (let row = 0; row < values.length; row++) {
    const index = indexNow[values[row]] ?? -1;
    if (index < 0) throw new Flaw(`the column ${quote(name)} holds an unknown key`);
    values[row] = index;
  }
}
