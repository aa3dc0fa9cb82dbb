/** The whole world as JSON, one record to a line. docs/saves.md describes it. */
import { escapeCharacter } from "../../../protocol/refusal.ts";
import type { Column, ColumnSpec } from "../../core/columns.ts";
import type { AnyTable } from "../../core/table.ts";
import type { World } from "../../world.ts";
import { SAVE_FORMAT_VERSION } from "../envelope.ts";
import { factsOf } from "../header.ts";
import { columnOf, SPECS, TABLE_NAMES } from "../saved-columns.ts";
import { spellValue } from "./values.ts";

export const EXPORT_FORMAT = "wildmere-world";

/** Pieces of text, which together are one JSON value. */
type Text = Iterable<string>;

/** Gives the text a piece at a time, so that no world is too large. The world must hold still until the last. */
export function* exportWorld(world: World): Generator<string> {
  const facts = { format: EXPORT_FORMAT, version: SAVE_FORMAT_VERSION, ...factsOf(world) };
  const tables = TABLE_NAMES.map((name) => {
    const { nextId, ref, count, slots } = world[name];
    return [name, { nextId, freeRefs: Array.from(ref.subarray(count, slots)) }];
  });
  const units = Object.entries(SPECS).map(([part, specs]) => {
    const fields = Object.entries(specs).map(([name, { unit, keys }]) => [name, keys ?? unit]);
    return field(part, spread(Object.fromEntries(fields), 2));
  });
  const land = Object.keys(SPECS.land).map((name) => field(name, block("[]", landRows(world, name), 2)));
  const fields = [
    ...Object.entries(facts).map(([name, value]) => field(name, spread(value, 1))),
    field("units", block("{}", units, 1)),
    ...TABLE_NAMES.map((name) => field(name, block("[]", records(world[name]), 1))),
    field("tables", spread(Object.fromEntries(tables), 1)),
    field("land", block("{}", land, 1)),
  ];
  yield* block("{}", fields, 0);
  yield "\n";
}

/** In ASCII, which no shell's idea of an encoding can spoil. */
function inline(value: unknown): Text {
  return [JSON.stringify(value).replace(/[^ -~]/g, escapeCharacter)];
}

/** A list or an object with a line for each thing in it. */
function spread(value: unknown, depth: number): Text {
  if (Array.isArray(value)) return block("[]", value.map(inline), depth);
  if (typeof value !== "object" || value === null) return inline(value);
  return block(
    "{}",
    Object.entries(value).map(([name, inner]) => field(name, inline(inner))),
    depth,
  );
}

function* field(name: string, value: Text): Text {
  yield `"${name}": `;
  yield* value;
}

function* block(brackets: "[]" | "{}", lines: Iterable<Text>, depth: number): Text {
  const indent = `\n${"  ".repeat(depth)}`;
  let before = brackets[0];
  for (const line of lines) {
    yield `${before}${indent}  `;
    yield* line;
    before = ",";
  }
  yield before === "," ? indent + brackets[1] : brackets;
}

function spellList(spec: ColumnSpec, values: Column, row: number, width: number): string {
  const spelt: string[] = [];
  for (let at = row * width; at < (row + 1) * width; at++) spelt.push(spellValue(spec, values[at]));
  return `[${spelt.join(",")}]`;
}

function* records({ columns, specs, count }: AnyTable): Iterable<Text> {
  for (let row = 0; row < count; row++) {
    const fields = columns.map(({ name, width, values }) => {
      const value = width > 1 ? spellList(specs[name], values, row, width) : spellValue(specs[name], values[row]);
      return `"${name}":${value}`;
    });
    yield [`{${fields.join(",")}}`];
  }
}

function* landRows(world: World, name: string): Iterable<Text> {
  const { width, height } = world.size;
  for (let row = 0; row < height; row++) yield [spellList(SPECS.land[name], columnOf(world, "land", name), row, width)];
}
