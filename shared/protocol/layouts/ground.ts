/**
 * The bytes of one chunk's ground, or of one block of the overview: 32 × 32 samples, row by row, each with surface
 * height (2), water depth, and cover and dampness. Samples past the edge of the map repeat the edge.
 */
import { CHUNK_TILES } from "../chunks.ts";

export const GROUND_SAMPLES = CHUNK_TILES * CHUNK_TILES;
export const GROUND_SAMPLE_BYTES = 4;

/** A sample describes a whole tile; its height is that of the tile's centre, at (x + 0.5, y + 0.5). */
export interface GroundSample {
  /** In tiles: the height of the ground, or of the water's surface where there is water. */
  surface: number;
  /** In tiles; exactly 0 on dry land. */
  waterDepth: number;
  /** Indexes COVER_KEYS. */
  cover: number;
  /** 1 at the water's edge, falling evenly to 0 at DAMP_TILES from it. */
  dampness: number;
}

export const DAMP_TILES = 16;

export interface GroundView {
  surface: Float32Array;
  waterDepth: Float32Array;
  cover: Uint8Array;
  dampness: Float32Array;
}

const HEIGHT_STEPS = 256;
const LOWEST_HEIGHT = -32;
const DEPTH_STEPS = 48;
const DAMPNESS_STEPS = 63;

export function writeGroundSample(bytes: Uint8Array, sample: number, ground: GroundSample): void {
  const at = sample * GROUND_SAMPLE_BYTES;
  const height = Math.max(0, Math.min(0xffff, Math.round((ground.surface - LOWEST_HEIGHT) * HEIGHT_STEPS)));
  bytes[at] = height & 0xff;
  bytes[at + 1] = height >> 8;
  bytes[at + 2] = Math.min(255, Math.ceil(ground.waterDepth * DEPTH_STEPS));
  bytes[at + 3] = (ground.cover << 6) | Math.round(ground.dampness * DAMPNESS_STEPS);
}

export function readGround(bytes: Uint8Array): GroundView {
  const surface = new Float32Array(GROUND_SAMPLES);
  const waterDepth = new Float32Array(GROUND_SAMPLES);
  const cover = new Uint8Array(GROUND_SAMPLES);
  const dampness = new Float32Array(GROUND_SAMPLES);
  for (let sample = 0; sample < GROUND_SAMPLES; sample++) {
    const at = sample * GROUND_SAMPLE_BYTES;
    surface[sample] = (bytes[at] | (bytes[at + 1] << 8)) / HEIGHT_STEPS + LOWEST_HEIGHT;
    waterDepth[sample] = bytes[at + 2] / DEPTH_STEPS;
    cover[sample] = bytes[at + 3] >> 6;
    dampness[sample] = (bytes[at + 3] & DAMPNESS_STEPS) / DAMPNESS_STEPS;
  }
  return { surface, waterDepth, cover, dampness };
}
