/** A range over the world's land and sea, seen from above, a pixel to each sample of the overview. */
import { CHUNK_TILES, chunkAt, overviewSize, type WorldSize } from "../../../shared/protocol/chunks.ts";
import { rangeSize, readRange } from "../../../shared/protocol/flora/tree.ts";
import type { Overview } from "../../net/world-link.ts";

const SEA = [24, 62, 88];
const LAND = [92, 108, 96];
const RANGE = [255, 209, 102];
/** How much brighter a slope that faces the light is, for each tile that it rises between samples. */
const RELIEF = 0.1;
const MOST_RELIEF = 0.25;

/** For each sample, row by row: how brightly the land is lit, or 0 for water. */
export interface LandPicture extends WorldSize {
  light: Float32Array;
}

export interface RangePicture {
  rgba: Uint8ClampedArray<ArrayBuffer>;
  /** Of the dry land, the share that lies in the range's cells. */
  landShare: number;
}

export function pictureLand(size: WorldSize, ground: Overview["ground"]): LandPicture {
  const samples = overviewSize(size);
  const { width, height } = samples;
  const read = (part: "surface" | "waterDepth", x: number, y: number): number =>
    ground.get(chunkAt(samples, x, y))?.[part][(y % CHUNK_TILES) * CHUNK_TILES + (x % CHUNK_TILES)] ?? 0;
  const light = new Float32Array(width * height).map((_, sample) => {
    const [x, y] = [sample % width, Math.floor(sample / width)];
    const rise = read("surface", x, y) - read("surface", Math.max(0, x - 1), Math.max(0, y - 1));
    return read("waterDepth", x, y) > 0 ? 0 : 1 + Math.max(-MOST_RELIEF, Math.min(MOST_RELIEF, rise * RELIEF));
  });
  return { width, height, light };
}

export function paintRange(range: string, size: WorldSize, { width, height, light }: LandPicture): RangePicture {
  const [cells, grid] = [readRange(range, size), rangeSize(size)];
  const rgba = new Uint8ClampedArray(light.length * 4).fill(255);
  let [land, held] = [0, 0];
  light.forEach((lit, sample) => {
    const row = Math.floor((Math.floor(sample / width) * grid.height) / height);
    const isHeld = cells[row * grid.width + Math.floor(((sample % width) * grid.width) / width)] === 1;
    const colour = lit === 0 ? SEA : isHeld ? RANGE : LAND;
    for (let channel = 0; channel < 3; channel++) rgba[sample * 4 + channel] = colour[channel] * (lit || 1);
    if (lit > 0) land++;
    if (lit > 0 && isHeld) held++;
  });
  return { rgba, landShare: land === 0 ? 0 : held / land };
}
