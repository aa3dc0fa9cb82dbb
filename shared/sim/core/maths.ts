/** Small maths that gives the same bits on every JavaScript engine: only + − × ÷, square roots and integers. */
export { scramble } from "../../content/scramble.ts";

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** Eases from 0 at `from` to 1 at `to`. */
export function smoothstep(from: number, to: number, value: number): number {
  const fraction = clamp((value - from) / (to - from), 0, 1);
  return fraction * fraction * (3 - 2 * fraction);
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest >>>= 1) count += rest & 1;
  return count;
}

export interface Point {
  x: number;
  y: number;
}
