/** Putting a table's rows in another order. References follow their rows. */
import { indexSlots, type AnyTable } from "./table.ts";

/** Each row gets what `sources` names for it. */
export function reorderRows(table: AnyTable, sources: Int32Array): void {
  const count = sources.length;
  const words = new Int32Array(count * Math.max(...table.wordColumns.map(({ width }) => width)));
  const bytes = new Uint8Array(count * Math.max(0, ...table.byteColumns.map(({ width }) => width)));
  for (const { values, width } of table.byteColumns) {
    bytes.set(values.subarray(0, count * width));
    gatherBytes(values, bytes, width, sources);
  }
  for (const { values, width } of table.wordColumns) {
    words.set(values.subarray(0, count * width));
    gatherWords(values, words, width, sources);
  }
  indexSlots(table);
}

// These two are alike, since a loop that meets only one kind of array is much faster.
function gatherBytes(to: Uint8Array, from: Uint8Array, width: number, sources: Int32Array): void {
  if (width === 1) for (let row = 0; row < sources.length; row++) to[row] = from[sources[row]];
  else
    for (let row = 0, at = 0; row < sources.length; row++)
      for (let source = sources[row] * width, end = at + width; at < end;) to[at++] = from[source++];
}

function gatherWords(to: Int32Array, from: Int32Array, width: number, sources: Int32Array): void {
  if (width === 1) for (let row = 0; row < sources.length; row++) to[row] = from[sources[row]];
  else
    for (let row = 0, at = 0; row < sources.length; row++)
      for (let source = sources[row] * width, end = at + width; at < end;) to[at++] = from[source++];
}
