/**
 * The bytes of the overview's life, for the minimap and the far view. Each dot is one number, made of its kind, row
 * and column on a fine grid. They are sorted, so that only the small steps between them are sent.
 */
import type { WorldSize } from "../chunks.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { readSteps, writeSteps } from "./series.ts";

/** A larger population is thinned evenly to about this many dots of each list. */
export const MAX_DOTS = 1500;
const STEPS = 2048;

export interface Dot {
  x: number;
  y: number;
  /** Indexes SPECIES in the list of animals, and is 0 in the list of plants. */
  kind: number;
}

export function writeDots(dots: readonly Dot[], { width, height }: WorldSize): Uint8Array {
  const stepOf = (fraction: number): number => Math.min(STEPS - 1, Math.floor(fraction * STEPS));
  const codes = dots.map(({ x, y, kind }) => (kind * STEPS + stepOf(y / height)) * STEPS + stepOf(x / width));
  const writer = new BitWriter();
  writer.number(dots.length);
  writeSteps(writer, new Uint32Array(codes).sort());
  return writer.finish();
}

export function readDots(bytes: Uint8Array, { width, height }: WorldSize): Dot[] {
  if (bytes.length === 0) return [];
  const reader = new BitReader(bytes);
  const fractionOf = (code: number): number => ((Math.floor(code) % STEPS) + 0.5) / STEPS;
  return Array.from(readSteps(reader, reader.number()), (code) => ({
    x: fractionOf(code) * width,
    y: fractionOf(code / STEPS) * height,
    kind: Math.floor(code / STEPS / STEPS),
  }));
}
