/** Smooth seeded noise on a ball, which has no seam when it is laid flat. */
import { cosine, sine } from "../../content/exact-maths.ts";
import { lerp, scramble } from "../core/maths.ts";
import { fade } from "./noise.ts";
import type { Place } from "./sky.ts";
import type { Topology } from "./topology.ts";

/** Where a position on a planet's map lies on a ball of radius 1. */
export function onSphere({ height }: Topology, x: number, y: number): Place {
  const fromAxis = sine((Math.PI * y) / height);
  const east = (Math.PI * x) / height;
  return { x: fromAxis * cosine(east), y: fromAxis * sine(east), z: cosine((Math.PI * y) / height) };
}

function solidNoise(seed: number, x: number, y: number, z: number): number {
  const layer = Math.floor(z);
  const up = z - layer;
  const below = sheet(seed ^ Math.imul(layer, 0x2c1b3c6d), x, y, up);
  return 2 * lerp(below, sheet(seed ^ Math.imul(layer + 1, 0x2c1b3c6d), x, y, up - 1), fade(up));
}

function sheet(seed: number, x: number, y: number, w: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = x - column;
  const v = y - row;
  const near = lerp(corner(seed, column, row, u, v, w), corner(seed, column + 1, row, u - 1, v, w), fade(u));
  const far = lerp(
    corner(seed, column, row + 1, u, v - 1, w),
    corner(seed, column + 1, row + 1, u - 1, v - 1, w),
    fade(u),
  );
  return lerp(near, far, fade(v));
}

function corner(seed: number, column: number, row: number, u: number, v: number, w: number): number {
  const bits = scramble(seed ^ Math.imul(column, 0x27d4eb2f) ^ Math.imul(row, 0x165667b1));
  return slope(bits) * u + slope(bits >> 10) * v + slope(bits >> 20) * w;
}

function slope(bits: number): number {
  return (bits & 0x3ff) / 0x200 - 1;
}

/** Layers of noise, each twice as fine and about half as strong. The first has `features` of them to a radius. */
export function sphereNoise(seed: number, { x, y, z }: Place, features: number, layers: number): number {
  let sum = 0;
  for (let layer = 0, strength = 0.8, scale = features; layer < layers; layer++, strength *= 0.48, scale *= 2) {
    sum += strength * solidNoise(seed + layer, x * scale + 0.31, y * scale + 0.57, z * scale + 0.83);
  }
  return sum;
}
