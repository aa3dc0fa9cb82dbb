/** Smooth seeded noise, for terrain. */
import { lerp, scramble } from "../core/maths.ts";

function gradient(seed: number, column: number, row: number, offsetX: number, offsetY: number): number {
  const bits = scramble(seed ^ Math.imul(column, 0x27d4eb2f) ^ Math.imul(row, 0x165667b1));
  return ((bits & 0xffff) / 0x8000 - 1) * offsetX + ((bits >>> 16) / 0x8000 - 1) * offsetY;
}

export function fade(fraction: number): number {
  return fraction * fraction * fraction * (fraction * (fraction * 6 - 15) + 10);
}

/** Gradient noise with features one unit apart, mostly within −1 to 1. */
export function noise(seed: number, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = x - column;
  const v = y - row;
  const near = lerp(gradient(seed, column, row, u, v), gradient(seed, column + 1, row, u - 1, v), fade(u));
  const far = lerp(
    gradient(seed, column, row + 1, u, v - 1),
    gradient(seed, column + 1, row + 1, u - 1, v - 1),
    fade(u),
  );
  return 2 * lerp(near, far, fade(v));
}

/** Layers of noise, each about twice as fine and 0.4 times as strong. Each is turned, to hide the lattice. */
export function layeredNoise(seed: number, x: number, y: number, layers: number): number {
  let sum = 0;
  for (let layer = 0, strength = 0.8, u = x, v = y; layer < layers; layer++, strength *= 0.4) {
    sum += strength * noise(seed + layer, u, v);
    const turnedU = 1.6 * u - 1.2 * v + 7.3;
    v = 1.2 * u + 1.6 * v + 3.1;
    u = turnedU;
  }
  return sum;
}
