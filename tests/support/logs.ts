/** Reads the logs back from their CSV, as a user's script would, and checks them against one another. */
import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import { LOG_NAMES, type LogName } from "../../shared/content/logs.ts";
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import { LOGGED_CAUSES } from "../../shared/sim/index.ts";

export type Row = Record<string, string>;
export type Logs = Record<LogName, Row[]>;

export function readCsv(text: string): Row[] {
  return parse(text, { bom: true, columns: true, record_delimiter: "\r\n" });
}

export function readLogs(textOf: (name: LogName) => string): Logs {
  return Object.fromEntries(LOG_NAMES.map((name) => [name, readCsv(textOf(name))])) as Logs;
}

export function total(rows: Row[], column: string): number {
  return rows.reduce((sum, row) => sum + Number(row[column]), 0);
}

/** For logs that all cover the same days. */
export function expectBalanced({ overview, individuals, deaths }: Logs): void {
  overview.forEach((row, index) => {
    for (const species of SPECIES_KEYS) {
      const cell = (field: string): number => Number(row[`${species}_${field}`]);
      const isOfRow = (animal: Row): boolean => animal.day === row.day && animal.species === species;
      const [living, dead] = [individuals.filter(isOfRow), deaths.filter(isOfRow)];
      expect(living).toHaveLength(cell("count"));
      if (living.length > 0) expect(total(living, "adult_speed") / living.length).toBeCloseTo(cell("speed"), 5);
      expect(LOGGED_CAUSES.map((cause) => dead.filter((death) => death.cause === cause).length)).toEqual(
        LOGGED_CAUSES.map((cause) => cell(`died_${cause}`)),
      );
      const left = cell("count") + cell("born") + cell("added") + cell("immigrated") - dead.length;
      if (index + 1 < overview.length) expect(left).toBe(Number(overview[index + 1][`${species}_count`]));
    }
  });
  const deathDays = new Map(deaths.map(({ id, day }) => [id, Number(day)]));
  expect(deathDays.size).toBe(deaths.length);
  expect(individuals.filter(({ id, day }) => Number(day) > (deathDays.get(id) ?? Infinity))).toEqual([]);
}
