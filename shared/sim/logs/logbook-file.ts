/** A logbook as bytes: a 4-byte length, a JSON header of that length, and then the words of every page. */
import { strFromU8, strToU8 } from "fflate";
import { SPECIES_KEYS } from "../../content/species.ts";
import { censusOfNone } from "../save/new-species.ts";
import { bytesOf } from "../save/saved-columns.ts";
import { DEATH_COLUMNS } from "./deaths.ts";
import type { DatedEntries } from "./logbook-entries.ts";
import { admitNewKinds, SPECIES_FIELDS } from "./overview.ts";
import type { Page } from "./page.ts";

const HEADER_AT = 4;
/** Numbers are stored by position, so those written for other columns cannot be read. */
const LAYOUT = [...SPECIES_FIELDS, ...DEATH_COLUMNS].join();

export function packEntries(entries: DatedEntries): Uint8Array {
  const bodies: Uint8Array[] = [];
  const header = strToU8(
    JSON.stringify({ layout: LAYOUT, entries }, (_key, value: unknown) => {
      if (!(value instanceof Uint32Array)) return value;
      bodies.push(bytesOf(value));
      return value.length;
    }),
  );
  const parts = [bytesOf(Uint32Array.of(header.length)), header, ...bodies];
  const packed = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    packed.set(part, at);
    at += part.length;
  }
  return packed;
}

/** Takes only what `packEntries` wrote: the store has checked its digest. */
export function unpackEntries(packed: Uint8Array): DatedEntries | null {
  let at = HEADER_AT + new DataView(packed.buffer, packed.byteOffset).getUint32(0, true);
  const readWords = (length: number): Page["words"] => {
    const words = new Uint32Array(length);
    bytesOf(words).set(packed.subarray(at, (at += words.byteLength)));
    return words;
  };
  const { layout, entries } = JSON.parse(strFromU8(packed.subarray(HEADER_AT, at)), (key, value: unknown) =>
    key === "words" ? readWords(value as number) : value,
  ) as { layout: string; entries: DatedEntries };
  if (layout !== LAYOUT) return null;
  for (const reading of [entries.opening, ...entries.readings]) admitNewKinds(reading);
  for (const key of SPECIES_KEYS) entries.opening.census.species[key] ??= censusOfNone();
  return entries;
}
