/** Small maths that gives the same bits on every JavaScript engine: only + − × ÷, square roots and integers. */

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

/** Scrambles 32 bits so that neighbouring inputs give unrelated outputs (MurmurHash3's finaliser). */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export interface Point {
  x: number;
  y: number;
}
