/**
 * The bytes of a world's flames and scorched ground: for each chunk that has any, its number (16 bits) and a mark for
 * each of its tiles, row by row, all deflated. A world with neither has no bytes.
 */
import { deflateSync, inflateSync } from "fflate";
import { FULL_BLAZE, SCORCH_HOURS } from "../../content/fire.ts";
import { CHUNK_TILES } from "../chunks.ts";

/** A mark is 0 for whole ground, up to this for ground just burnt, and above it for ever stronger flames. */
export const SCORCH_MARKS = 8;
export const FLAME_MARKS = 3;

export const MARKS_PER_CHUNK = CHUNK_TILES * CHUNK_TILES;
const RECORD_BYTES = 2 + MARKS_PER_CHUNK;

/** Marks by chunk. */
export type Burns = ReadonlyMap<number, Uint8Array>;

export function markOf(blaze: number, scorch: number): number {
  if (blaze > 0) return SCORCH_MARKS + Math.ceil((FLAME_MARKS * blaze) / FULL_BLAZE);
  return Math.ceil((SCORCH_MARKS * scorch) / SCORCH_HOURS);
}

export function writeBurns(burns: Burns): Uint8Array {
  const bytes = new Uint8Array(burns.size * RECORD_BYTES);
  [...burns].forEach(([chunk, marks], record) => {
    bytes.set([chunk & 0xff, chunk >> 8], record * RECORD_BYTES);
    bytes.set(marks, record * RECORD_BYTES + 2);
  });
  return burns.size === 0 ? bytes : deflateSync(bytes, { level: 4 });
}

export function readBurns(packed: Uint8Array): Burns {
  const bytes = packed.length === 0 ? packed : inflateSync(packed);
  const burns = new Map<number, Uint8Array>();
  for (let at = 0; at < bytes.length; at += RECORD_BYTES) {
    burns.set(bytes[at] | (bytes[at + 1] << 8), bytes.subarray(at + 2, at + RECORD_BYTES));
  }
  return burns;
}
