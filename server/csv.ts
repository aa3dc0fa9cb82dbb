/** The one CSV writer: UTF-8 with a byte-order mark, CRLF, an empty cell for null, and text that is never a formula. */
import { stringify, type Options } from "csv-stringify/sync";
import type { Cell } from "../shared/sim/index.ts";

/**
 * The library disarms a formula at the very start of a text. A spreadsheet may also trim spaces first, or split the
 * line at semicolons or tabs, as it does where the decimal mark is a comma.
 */
const BEFORE_HIDDEN_FORMULA = /(?<=^\s+|[;\t\r\n][\s"]*)(?=[=+\-@＝＋－＠])/gu;

/** A few milliseconds' work. */
const BATCH_ROWS = 250;

const OPTIONS: Options = {
  record_delimiter: "\r\n",
  quoted_match: /[\r\n]/,
  escape_formulas: true,
  cast: { string: (text) => text.replaceAll(BEFORE_HIDDEN_FORMULA, "'") },
};

/** How a file begins. */
export function csvHeader(columns: readonly string[]): string {
  return `\uFEFF${csvRows([columns])}`;
}

/** Whole lines, to follow a header or other rows. */
export function csvRows(rows: readonly (readonly Cell[])[]): string {
  return stringify(rows as Cell[][], OPTIONS);
}

export function csvFile(columns: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return csvHeader(columns) + csvRows(rows);
}

/** For rows too many to hold as one text. */
export function* csvBatches(rows: Iterable<readonly Cell[]>): Generator<{ text: string; rows: number }> {
  let batch: (readonly Cell[])[] = [];
  for (const row of rows) {
    if (batch.push(row) < BATCH_ROWS) continue;
    yield { text: csvRows(batch), rows: batch.length };
    batch = [];
  }
  if (batch.length > 0) yield { text: csvRows(batch), rows: batch.length };
}
