/**
 * The bytes of one chunk's ground, or of one block of the overview: 32 × 32 samples, row by row. Each byte of a sample
 * has a plane of its own, stored as differences. Samples past the edge of the map repeat the edge. Such a chart travels
 * as pages: see flips.ts.
 */
import { deflateSync, inflateSync } from "fflate";
import { LOWEST_GROUND, SOIL_CAPACITY } from "../../content/water.ts";
import { CHUNK_TILES } from "../chunks.ts";

export const GROUND_SAMPLES = CHUNK_TILES * CHUNK_TILES;

/** A sample describes a whole tile; its height is that of the tile's centre, at (x + 0.5, y + 0.5). */
export interface GroundSample {
  /** In tiles: the height of the ground, or of the water's surface where there is water. */
  surface: number;
  /** In tiles, standing or running; exactly 0 on dry land. */
  waterDepth: number;
  /** Indexes COVER_KEYS. */
  cover: number;
  /** 1 at the water's edge, falling evenly to 0 at DAMP_TILES from it. Moist soil counts for nearly as much. */
  dampness: number;
  /** How full the soil is, from 0 to 1, in SOIL_STEPS. */
  soil: number;
  /** The way that a stream runs, as long as the amount that passes in an hour. */
  currentX: number;
  currentY: number;
  spring: boolean;
  /** Patches standing, from 0 to 4. Only the overview has it. */
  grass: number;
}

export const DAMP_TILES = 16;
export const GRASS_PATCHES = 4;

export type GroundView = Record<
  "surface" | "waterDepth" | "dampness" | "soil" | "currentX" | "currentY",
  Float32Array
> &
  Record<"cover" | "spring" | "grass", Uint8Array>;

const HEIGHT_STEPS = 256;
const DEPTH_STEPS = 48;
const DAMPNESS_STEPS = 63;
const CURRENT_STEPS = 16;
const PLANES = 8;

/** Soil shows in so few steps that its drying seldom has to be sent. */
export const SOIL_STEPS = 6;

export function soilStepOf(soil: number): number {
  return Math.round((soil / SOIL_CAPACITY) * SOIL_STEPS);
}

export function createGroundView(): GroundView {
  const [surface, waterDepth, dampness, soil, currentX, currentY] = Array.from(
    { length: 6 },
    () => new Float32Array(GROUND_SAMPLES),
  );
  const [cover, spring, grass] = Array.from({ length: 3 }, () => new Uint8Array(GROUND_SAMPLES));
  return { surface, waterDepth, dampness, soil, currentX, currentY, cover, spring, grass };
}

function currentByte(current: number): number {
  return Math.max(-127, Math.min(127, Math.round(current * CURRENT_STEPS)));
}

export function writeGround(sampleAt: (column: number, row: number) => GroundSample): Uint8Array {
  const bytes = new Uint8Array(GROUND_SAMPLES * PLANES);
  for (let sample = 0; sample < GROUND_SAMPLES; sample++) {
    const ground = sampleAt(sample % CHUNK_TILES, Math.floor(sample / CHUNK_TILES));
    const height = Math.max(0, Math.min(0xffff, Math.round((ground.surface - LOWEST_GROUND) * HEIGHT_STEPS)));
    bytes[sample] = height & 0xff;
    bytes[sample + GROUND_SAMPLES] = height >> 8;
    bytes[sample + 2 * GROUND_SAMPLES] = Math.min(255, Math.ceil(ground.waterDepth * DEPTH_STEPS));
    bytes[sample + 3 * GROUND_SAMPLES] = Math.round(ground.dampness * DAMPNESS_STEPS);
    bytes[sample + 4 * GROUND_SAMPLES] = currentByte(ground.currentX);
    bytes[sample + 5 * GROUND_SAMPLES] = currentByte(ground.currentY);
    bytes[sample + 6 * GROUND_SAMPLES] = ground.cover | (ground.spring ? 4 : 0) | (ground.grass << 3);
    bytes[sample + 7 * GROUND_SAMPLES] = Math.round(ground.soil * SOIL_STEPS);
  }
  for (let at = bytes.length - 1; at > 0; at--) bytes[at] -= bytes[at - 1];
  return bytes;
}

export function readGround(chart: Uint8Array): GroundView {
  const bytes = new Uint8Array(GROUND_SAMPLES * PLANES);
  for (let at = 0, sum = 0; at < chart.length; at++) bytes[at] = sum += chart[at];
  const signed = new Int8Array(bytes.buffer);
  const view = createGroundView();
  for (let sample = 0; sample < GROUND_SAMPLES; sample++) {
    view.surface[sample] = (bytes[sample] | (bytes[sample + GROUND_SAMPLES] << 8)) / HEIGHT_STEPS + LOWEST_GROUND;
    view.waterDepth[sample] = bytes[sample + 2 * GROUND_SAMPLES] / DEPTH_STEPS;
    view.dampness[sample] = bytes[sample + 3 * GROUND_SAMPLES] / DAMPNESS_STEPS;
    view.currentX[sample] = signed[sample + 4 * GROUND_SAMPLES] / CURRENT_STEPS;
    view.currentY[sample] = signed[sample + 5 * GROUND_SAMPLES] / CURRENT_STEPS;
    const things = bytes[sample + 6 * GROUND_SAMPLES];
    view.cover[sample] = things & 3;
    view.spring[sample] = (things >> 2) & 1;
    view.grass[sample] = things >> 3;
    view.soil[sample] = bytes[sample + 7 * GROUND_SAMPLES] / SOIL_STEPS;
  }
  return view;
}

/** A chunk's grass: the patches standing on each tile, two tiles to a byte, deflated. */
export function writeGrass(patchesAt: (column: number, row: number) => number): Uint8Array {
  const bytes = new Uint8Array(GROUND_SAMPLES / 2);
  for (let sample = 0; sample < GROUND_SAMPLES; sample++) {
    bytes[sample >> 1] |= patchesAt(sample % CHUNK_TILES, Math.floor(sample / CHUNK_TILES)) << (4 * (sample & 1));
  }
  return deflateSync(bytes, { level: 1, mem: 0 });
}

/** Empty in a world without grass. */
export function readGrass(packed: Uint8Array): Uint8Array {
  const bytes = packed.length > 0 ? inflateSync(packed) : packed;
  return new Uint8Array(bytes.length * 2).map((_, sample) => (bytes[sample >> 1] >> (4 * (sample & 1))) & 0xf);
}
