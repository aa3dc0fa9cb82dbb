/** What a pixel says about height. */
import type { MapEncoding } from "../../shared/protocol/maps/heightmap.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import type { Raster } from "./raster.ts";

export interface PixelValues {
  /** NaN where there is no data. Whole numbers stay whole, so that two encodings of a map scale to the same bits. */
  at: (pixel: number) => number;
  /** In the file's own terms. */
  toUnits: (value: number) => number;
}

/** Both pack metres into red, green and blue as one 24-bit number. */
const TILE_METRES: Partial<Record<MapEncoding, (value: number) => number>> = {
  "terrain-rgb": (value) => (value - 100_000) / 10,
  terrarium: (value) => value / 256 - 32_768,
};

/** Floats this far out are some tool's mark for no data. */
const LARGEST_HEIGHT = 1e30;

export function pixelValuesOf(raster: Raster, encoding: MapEncoding): PixelValues {
  const { samples, channels, isColour, noData } = raster;
  const toMetres = TILE_METRES[encoding];
  if (toMetres) return { at: packedValues(raster, encoding), toUnits: toMetres };

  const mark = noData !== null && samples instanceof Float32Array ? Math.fround(noData) : noData;
  const at = (pixel: number): number => {
    const first = samples[pixel * channels];
    const isGrey = !isColour || (first === samples[pixel * channels + 1] && first === samples[pixel * channels + 2]);
    if (isGrey) return first !== mark && Math.abs(first) < LARGEST_HEIGHT ? first : NaN;
    const luma = (299 * first + 587 * samples[pixel * channels + 1] + 114 * samples[pixel * channels + 2]) / 1000;
    return Math.abs(luma) < LARGEST_HEIGHT ? luma : NaN;
  };
  return { at, toUnits: (value) => value };
}

function packedValues({ samples, channels, isColour, format }: Raster, encoding: MapEncoding): PixelValues["at"] {
  if (!isColour || !(samples instanceof Uint8Array)) {
    throw new Refusal(`A ${encoding} tile has 8-bit colour, and this file does not. Use the encoding auto.`);
  }
  if (format === "JPEG") {
    throw new Refusal(`JPEG compression destroys the heights of a ${encoding} tile. Use the tile's PNG or WebP.`);
  }
  return (pixel) => {
    const at = pixel * channels;
    const value = (samples[at] << 16) | (samples[at + 1] << 8) | samples[at + 2];
    // Tile makers leave what they do not know black or clear.
    return value === 0 || (channels === 4 && samples[at + 3] === 0) ? NaN : value;
  };
}

/** On Earth, red hardly varies in either packing: it is 0 to 2 in Terrain-RGB, and near 128 in Terrarium. */
export function guessTileEncoding({ samples, channels, isColour, format }: Raster): MapEncoding | null {
  if (!isColour || !(samples instanceof Uint8Array) || format === "JPEG") return null;
  let [lowestRed, highestRed, widestGap] = [255, 0, 0];
  for (let at = 0; at < samples.length; at += channels) {
    lowestRed = Math.min(lowestRed, samples[at]);
    highestRed = Math.max(highestRed, samples[at]);
    widestGap = Math.max(widestGap, Math.abs(samples[at + 1] - samples[at]));
  }
  if (widestGap < 64) return null;
  if (highestRed >= 1 && highestRed <= 2) return "terrain-rgb";
  return lowestRed >= 85 && highestRed <= 163 ? "terrarium" : null;
}
