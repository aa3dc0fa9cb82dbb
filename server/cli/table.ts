/** Lines up rows of text in columns. */
export function formatTable(rows: readonly (readonly string[])[], indent = ""): string {
  const widths = rows[0].map((_cell, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = rows.map((row) => indent + row.map((cell, column) => cell.padEnd(widths[column])).join("  "));
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}
