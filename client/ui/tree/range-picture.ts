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

export interface RangePicture extends WorldSize {
  rgba: Uint8ClampedArray<ArrayBuffer>;
  /** Of the dry land that lies in the range's cells. */
  landShare: number;
}

export function paintRange(range: string, size: WorldSize, ground: Overview["ground"]): RangePicture {
  const samples = overviewSize(size);
  const { width, height } = samples;
  const [cells, grid] = [readRange(range, size), rangeSize(size)];
  const read = (part: "surface" | "waterDepth", x: number, y: number): number =>
    ground.get(chunkAt(samples, x, y))?.[part][(y % CHUNK_TILES) * CHUNK_TILES + (x % CHUNK_TILES)] ?? 0;
  const rgba = new Uint8ClampedArray(width * height * 4);
  let [land, held] = [0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = Math.floor((y * grid.height) / height) * grid.width + Math.floor((x * grid.width) / width);
      const isLand = read("waterDepth", x, y) === 0;
      const rise = read("surface", x, y) - read("surface", Math.max(0, x - 1), Math.max(0, y - 1));
      const light = isLand ? 1 + Math.max(-MOST_RELIEF, Math.min(MOST_RELIEF, rise * RELIEF)) : 1;
      const colour = !isLand ? SEA : cells[cell] ? RANGE : LAND;
      rgba.set([...colour.map((channel) => channel * light), 255], (y * width + x) * 4);
      if (isLand) land++;
      if (isLand && cells[cell]) held++;
    }
  }
  return { width, height, rgba, landShare: land === 0 ? 0 : held / land };
}
