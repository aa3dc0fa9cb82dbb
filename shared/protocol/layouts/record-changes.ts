/**
 * What has changed in a list of records, such as a chunk's animals. Each record starts with its id, and they are in
 * the order of that. A change holds, as series: which records have gone; for each field, by how much it has changed
 * in those that stay; and the new records, field by field.
 */
import type { BitReader, BitWriter } from "./bits.ts";
import { readId, writeId } from "./position.ts";
import { readSeries, readSteps, writeSeries, writeSteps } from "./series.ts";

/** So many bits, from this bit up, of the two bytes at this place in a record. */
export type Field = readonly [at: number, bit: number, bits: number];

/** Its fields cover every bit but those of the id. */
export interface RecordLayout {
  bytes: number;
  fields: readonly Field[];
}

export const NO_RECORDS: Uint8Array = new Uint8Array(0);
const GONE = -1;

export function readField(records: Uint8Array, start: number, field: Field): number {
  const at = start + field[0];
  return ((records[at] | (records[at + 1] << 8)) >> field[1]) & ((1 << field[2]) - 1);
}

/** The sum must fit in the field. */
export function addToField(records: Uint8Array, start: number, field: Field, amount: number): void {
  const at = start + field[0];
  const pair = (records[at] | (records[at + 1] << 8)) + (amount << field[1]);
  records[at] = pair;
  records[at + 1] = pair >> 8;
}

function copyRecord(from: Uint8Array, start: number, to: Uint8Array, at: number, bytes: number): void {
  for (let byte = 0; byte < bytes; byte++) to[at + byte] = from[start + byte];
}

/** A copy of those that `isKept`, in the order of their ids. */
export function sortRecords(
  { bytes }: RecordLayout,
  records: Uint8Array,
  isKept: (start: number) => boolean = () => true,
): Uint8Array {
  const count = records.length / bytes;
  const keys: number[] = [];
  for (let row = 0; row < count; row++) if (isKept(row * bytes)) keys.push(readId(records, row * bytes) * count + row);
  const sorted = new Uint8Array(keys.length * bytes);
  new Float64Array(keys).sort().forEach((key, row) => {
    copyRecord(records, (key - Math.floor(key / count) * count) * bytes, sorted, row * bytes, bytes);
  });
  return sorted;
}

/** With null for `before`, the reader starts from no records, whatever it had. */
export function writeChange(
  writer: BitWriter,
  { bytes, fields }: RecordLayout,
  before: Uint8Array | null,
  now: Uint8Array,
): void {
  const old = before ?? NO_RECORDS;
  const gone = new Float64Array(old.length / bytes).fill(GONE);
  const [keptFrom, keptAt, addedAt]: number[][] = [[], [], []];
  for (let at = 0, from = 0; at < now.length; at += bytes) {
    const id = readId(now, at);
    while (from < old.length && readId(old, from) < id) from += bytes;
    if (from < old.length && readId(old, from) === id) {
      gone[from / bytes] = 0;
      keptFrom.push(from);
      keptAt.push(at);
      from += bytes;
    } else addedAt.push(at);
  }

  writer.number(before ? 0 : 1);
  writeSeries(writer, gone);
  const changes = new Float64Array(keptAt.length);
  for (const field of fields) {
    for (let row = 0; row < changes.length; row++)
      changes[row] = readField(now, keptAt[row], field) - readField(old, keptFrom[row], field);
    writeSeries(writer, changes);
  }
  writer.number(addedAt.length);
  if (addedAt.length === 0) return;
  writeSteps(
    writer,
    addedAt.map((at) => readId(now, at)),
  );
  for (const field of fields) {
    writeSteps(
      writer,
      addedAt.map((at) => readField(now, at, field)),
    );
  }
}

export function readChange(reader: BitReader, layout: RecordLayout, before: Uint8Array): Uint8Array {
  const { bytes, fields } = layout;
  const old = reader.number() === 0 ? before : NO_RECORDS;
  const gone = new Uint8Array(old.length / bytes);
  readSeries(reader, gone.length, (row) => (gone[row] = 1));
  const kept = new Uint8Array(old.length);
  let keptCount = 0;
  for (let row = 0; row < gone.length; row++)
    if (gone[row] === 0) copyRecord(old, row * bytes, kept, keptCount++ * bytes, bytes);
  for (const field of fields)
    readSeries(reader, keptCount, (row, amount) => addToField(kept, row * bytes, field, amount));

  const added = reader.number();
  if (added === 0) return kept.subarray(0, keptCount * bytes);
  const now = new Uint8Array((keptCount + added) * bytes);
  now.set(kept.subarray(0, keptCount * bytes));
  readSteps(reader, added).forEach((id, row) => writeId(now, (keptCount + row) * bytes, id));
  for (const field of fields)
    readSteps(reader, added).forEach((value, row) => addToField(now, (keptCount + row) * bytes, field, value));
  return sortRecords(layout, now);
}
