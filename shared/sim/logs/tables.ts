/** Each log as a table, by its name. */
import type { LogName } from "../../content/logs.ts";
import type { Cell } from "./cells.ts";
import { DEATH_COLUMNS, deathRows } from "./deaths.ts";
import { INDIVIDUAL_COLUMNS, individualRows } from "./individuals.ts";
import type { LogExtract } from "./logbook.ts";
import { OVERVIEW_COLUMNS } from "./overview.ts";

export const LOG_COLUMNS: Record<LogName, readonly string[]> = {
  overview: OVERVIEW_COLUMNS,
  individuals: INDIVIDUAL_COLUMNS,
  deaths: DEATH_COLUMNS,
};

export function rowsOf(extract: LogExtract): Iterable<Cell[]> {
  if (extract.name === "overview") return extract.rows;
  return extract.name === "deaths" ? deathRows(extract.pages) : individualRows(extract.pages);
}
