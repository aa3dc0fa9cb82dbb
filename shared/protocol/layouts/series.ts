/**
 * A series of whole numbers near 0, such as differences, whose length the reader knows. It holds how many are not 0,
 * the power of two that divides them all, and the order of code that suits them. Then come the numbers, or, if most
 * are 0, only the others, each after the count of zeros before it.
 */
import { bitLength, type BitReader, type BitWriter } from "./bits.ts";

const MAX_ORDER = 24;
const MAX_SHIFT = 8;

/** 0, −1, 1, −2 and so on become 0, 1, 2, 3. */
function unsign(value: number): number {
  return value < 0 ? -2 * value - 1 : 2 * value;
}

function sign(code: number): number {
  return code % 2 === 1 ? -(code + 1) / 2 : code / 2;
}

/** Null where there are too few zeros to skip. */
function gapOrderOf(length: number, filled: number): number | null {
  return 2 * filled > length ? null : Math.max(0, bitLength(Math.floor(length / filled)) - 2);
}

export function writeSeries(writer: BitWriter, values: Float64Array): void {
  let filled = 0;
  let lowBits = 1 << MAX_SHIFT;
  let bits = 0;
  for (const value of values) {
    if (value === 0) continue;
    filled++;
    lowBits |= value;
    bits += bitLength(Math.abs(value));
  }
  writer.number(filled);
  if (filled === 0) return;

  const shift = bitLength(lowBits & -lowBits) - 1;
  const gapOrder = gapOrderOf(values.length, filled);
  const order = Math.min(MAX_ORDER, Math.floor((bits - filled * shift) / (gapOrder === null ? values.length : filled)));
  writer.number(shift);
  writer.number(order, 1);
  let gap = 0;
  for (const value of values) {
    const code = unsign(value / (1 << shift));
    if (gapOrder === null) writer.number(code, order);
    else if (code === 0) gap++;
    else {
      writer.number(gap, gapOrder);
      writer.number(code - 1, order);
      gap = 0;
    }
  }
}

/** Tells `take` of each number that is not 0, in order. */
export function readSeries(reader: BitReader, length: number, take: (index: number, value: number) => void): void {
  const filled = reader.number();
  if (filled === 0) return;
  const gapOrder = gapOrderOf(length, filled);
  const unit = 1 << reader.number();
  const order = reader.number(1);
  for (let index = 0, left = gapOrder === null ? length : filled; left > 0; index++, left--) {
    if (gapOrder !== null) index += reader.number(gapOrder);
    const code = reader.number(order) + (gapOrder === null ? 0 : 1);
    if (code !== 0) take(index, sign(code) * unit);
  }
}

/** For numbers that are each near the one before: the series holds the steps between them. */
export function writeSteps(writer: BitWriter, values: ArrayLike<number>): void {
  const steps = new Float64Array(values.length);
  for (let index = 0; index < steps.length; index++) steps[index] = values[index] - (index > 0 ? values[index - 1] : 0);
  writeSeries(writer, steps);
}

export function readSteps(reader: BitReader, length: number): Float64Array {
  const values = new Float64Array(length);
  readSeries(reader, length, (index, step) => (values[index] = step));
  for (let index = 1; index < length; index++) values[index] += values[index - 1];
  return values;
}
