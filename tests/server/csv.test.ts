import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { csvFile, csvRows } from "../../server/csv.ts";

test("a file has a byte-order mark, CRLF, quotes where needed, empty cells for null, and plain negative numbers", () => {
  const rows = [
    [-0.49, 'Åsa, "the wolf"'],
    [null, "two\nlines"],
    [0, null],
  ];
  expect(csvFile(["r", "by"], rows)).toBe('\uFEFFr,by\r\n-0.49,"Åsa, ""the wolf"""\r\n,"two\nlines"\r\n0,\r\n');
  expect(csvFile(["r", "by"], [])).toBe("\uFEFFr,by\r\n");
});

test.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["  =1+1", "  '=1+1"],
  ["a;=1+1", "a;'=1+1"],
  ["Anne-Marie", "Anne-Marie"],
])("the text %j is written as %j", (text, written) => {
  expect(csvRows([[text]])).toBe(`${written}\r\n`);
});

test("no text gives a cell that starts a formula, whether lines are split at commas, semicolons or tabs", () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@ \t\r\n;,"a1'.split("")) });
  fc.assert(
    fc.property(text, (name) => {
      const line = csvRows([[1, name]]);
      const [[, read]] = parse(line);
      expect(read.replaceAll("'", "")).toBe(name);
      for (const cell of [read, ...line.split(/[;\t]/)]) expect(cell).not.toMatch(/^\s*[=+\-@]/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
