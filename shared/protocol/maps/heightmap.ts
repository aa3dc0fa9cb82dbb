/** A heightmap: the shape of some land, whatever file it came from. */
import type { WorldSize } from "../chunks.ts";
import { quote, Refusal } from "../refusal.ts";

export interface Heightmap extends WorldSize {
  /** Row by row from the top. The lowest is 0 and the highest 1. */
  heights: Float32Array;
}

/** What a file says besides its shape. */
export interface MapFacts extends WorldSize {
  format: "PNG" | "JPEG" | "WebP" | "TIFF" | "raw";
  /** In the file's own values, which for Terrain-RGB and Terrarium are metres. */
  lowest: number;
  highest: number;
  /** Pixels that had no data, and were filled in. */
  missing: number;
  /** Signs that it was meant to be read in another way. */
  warnings: string[];
}

/** The answer of POST /api/maps/previews. */
export interface MapPreview extends MapFacts {
  /** The heights are 16-bit little-endian numbers, in Base64. */
  sample: WorldSize & { heights: string };
}

/** Heights are kept to 16 bits once they are fitted to a world. */
export const HEIGHT_STEPS = 0xffff;

/** What a file cannot say for itself. */
export const MAP_ENCODINGS = ["auto", "terrain-rgb", "terrarium", "raw-le", "raw-be"] as const;
export type MapEncoding = (typeof MAP_ENCODINGS)[number];

export function parseEncoding(input: unknown = "auto"): MapEncoding {
  const wanted = typeof input === "string" ? input.trim().toLowerCase() : input;
  const encoding = MAP_ENCODINGS.find((candidate) => candidate === wanted);
  if (encoding) return encoding;
  throw new Refusal(`The encoding must be one of ${MAP_ENCODINGS.join(", ")}, not ${quote(input)}.`);
}

export function rangeOf(values: ArrayLike<number>): { lowest: number; highest: number } {
  let lowest = Infinity;
  let highest = -Infinity;
  for (let at = 0; at < values.length; at++) {
    if (values[at] < lowest) lowest = values[at];
    if (values[at] > highest) highest = values[at];
  }
  return { lowest, highest };
}
