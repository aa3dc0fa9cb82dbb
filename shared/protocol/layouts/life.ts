/** The bytes of a "life" message: changes one after another, each headed by its chunk and part, and padded to a byte. */
import { ANIMAL_LAYOUT } from "./animals.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { PLANT_LAYOUT } from "./plants.ts";
import { NO_RECORDS, readChange, writeChange } from "./record-changes.ts";

export const LIFE_PARTS = ["animals", "plants"] as const;
export type LifePart = (typeof LIFE_PARTS)[number];

/** Records, by chunk. */
export type Life = Record<LifePart, Map<number, Uint8Array>>;

const LAYOUTS = { animals: ANIMAL_LAYOUT, plants: PLANT_LAYOUT };
const CHUNK_ORDER = 6;

export function writeLife(chunk: number, part: LifePart, before: Uint8Array | null, now: Uint8Array): Uint8Array {
  const writer = new BitWriter();
  writer.number(chunk, CHUNK_ORDER);
  writer.number(LIFE_PARTS.indexOf(part));
  writeChange(writer, LAYOUTS[part], before, now);
  return writer.finish();
}

/** Replaces the records in `life` that have changed. */
export function readLife(changes: Uint8Array, life: Life): void {
  const reader = new BitReader(changes);
  while (reader.skipToByte() < changes.length) {
    const chunk = reader.number(CHUNK_ORDER);
    const part = LIFE_PARTS[reader.number()];
    life[part].set(chunk, readChange(reader, LAYOUTS[part], life[part].get(chunk) ?? NO_RECORDS));
  }
}
