/** The log of individuals: every living animal as a day begins. */
import { livingRows } from "../view/census.ts";
import type { World } from "../world.ts";
import { RECORD_COLUMNS, RECORD_WORDS, recordAnimals, spellRecord } from "./animal-record.ts";
import type { Cell } from "./cells.ts";
import { dayAt, type Page } from "./page.ts";

export const INDIVIDUAL_COLUMNS: readonly string[] = ["day", ...RECORD_COLUMNS];

/** In order of id. */
export function takeRoll(world: World): Page {
  const { id } = world.animals;
  const living = world.kinds.flatMap((_, kind) => livingRows(world, kind)).sort((one, other) => id[one] - id[other]);
  return { day: dayAt(world.tick), rows: living.length, words: recordAnimals(world, living), players: [] };
}

export function* individualRows(pages: readonly Page[]): Generator<Cell[]> {
  for (const { day, rows, words } of pages) {
    for (let row = 0; row < rows; row++) yield [day, ...spellRecord(words, row * RECORD_WORDS)];
  }
}
