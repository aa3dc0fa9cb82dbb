/** Reading a JSON export. The order of its fields and the spaces between them make no difference. */
import { strFromU8 } from "fflate";
import type { WorldLimits } from "../../../content/limits.ts";
import type { World } from "../../world.ts";
import { SAVE_FORMAT_VERSION } from "../envelope.ts";
import { factsSchema, parseFields } from "../header.ts";
import { admitNewSpecies } from "../new-species.ts";
import { Flaw, foreign, mustBe, newer, tooLarge, truncated } from "../refusals.ts";
import { readRules, startWorld } from "../restore.ts";
import { SPECS, TABLE_NAMES } from "../saved-columns.ts";
import { fieldsOf, trim, Unfinished, type Span } from "./outline.ts";
import { parseSpan } from "./parse-span.ts";
import { exactFields, readLand, readTable, takeExactly } from "./read-columns.ts";
import { toUtf8 } from "./text.ts";
import { EXPORT_FORMAT } from "./write.ts";

const FACT_NAMES = Object.keys(factsSchema.shape);
/** How an export begins, as it is written or with its fields sorted. */
const OPENING = new RegExp(`"format"\\s*:\\s*"${EXPORT_FORMAT}"|^\\s*\\{\\s*"animals"\\s*:\\s*\\[`);
const OPENING_BYTES = 1024;

export function readExport(file: Uint8Array, limits: WorldLimits): World {
  const found = outlineExport(file, limits);
  checkVersion(found);
  // These say what the file is, and are no part of the world.
  for (const name of ["format", "version", "units"]) found.delete(name);
  const fields = takeExactly(found, [...FACT_NAMES, ...TABLE_NAMES, "tables", "land"], "it");
  const parsed = Object.fromEntries(FACT_NAMES.map((name) => [name, parseSpan(fields[name], name)]));
  const facts = parseFields(factsSchema, admitNewSpecies(parsed), "it");
  const rules = readRules("export", facts, limits);

  const { width, height } = facts.size;
  const land = exactFields(fields.land, Object.keys(SPECS.land), "land");
  for (const [name, { start, end }] of Object.entries(land)) {
    if (end - start < 2 * width * height)
      throw new Flaw(`land.${name} must be ${height} rows of ${width}, as its size says`);
  }
  const world = startWorld(facts, rules, limits);
  for (const [name, rows] of Object.entries(land)) readLand(world, name, rows);
  const tables = exactFields(fields.tables, TABLE_NAMES, "tables");
  for (const name of TABLE_NAMES) readTable(world, name, fields[name], tables[name]);
  return world;
}

/** Whether a file begins as an export does. */
export function isExport(file: Uint8Array): boolean {
  return OPENING.test(openingOf(file));
}

function openingOf(file: Uint8Array): string {
  return strFromU8(toUtf8(file.subarray(0, OPENING_BYTES)), true);
}

function outlineExport(file: Uint8Array, { maxSaveBytes }: WorldLimits): Map<string, Span> {
  if (file.length > maxSaveBytes) throw tooLarge("export", `it has ${file.length} bytes`, maxSaveBytes);
  const text = toUtf8(file);
  try {
    return fieldsOf(trim({ text, start: 0, end: text.length }), "it");
  } catch (error) {
    const endsInOpening = `{"format":"${EXPORT_FORMAT}"`.startsWith(openingOf(file).replace(/\s/g, ""));
    if (error instanceof Flaw && !endsInOpening && !isExport(file)) throw foreign();
    throw error instanceof Unfinished ? truncated("export", file.length) : error;
  }
}

function checkVersion(fields: Map<string, Span>): void {
  const [format, version] = ["format", "version"].map((name) => {
    const span = fields.get(name);
    return span && parseSpan(span, name);
  });
  if (format !== EXPORT_FORMAT) throw foreign();
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1)
    throw mustBe("version", "a whole number above 0", version);
  if (version > SAVE_FORMAT_VERSION) throw newer("export", version, SAVE_FORMAT_VERSION);
}
