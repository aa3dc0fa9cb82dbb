/** A file's pixels as its decoder gave them, and the refusals that the decoders share. */
import type { MapLimits } from "../../shared/content/limits.ts";
import type { WorldSize } from "../../shared/protocol/chunks.ts";
import type { MapFacts } from "../../shared/protocol/maps/heightmap.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { formatCount } from "../../shared/protocol/words.ts";

export type MapFormat = MapFacts["format"];

export interface Raster extends WorldSize {
  format: MapFormat;
  /** Row by row from the top, with each pixel's channels together. */
  samples: ArrayLike<number>;
  channels: number;
  /** The first three channels are red, green and blue. Otherwise the first is the height. */
  isColour: boolean;
  /** The value that the file says stands for no data. */
  noData: number | null;
}

export function checkPixels({ width, height }: WorldSize, { maxPixels }: MapLimits): void {
  if (width * height <= maxPixels) return;
  throw new Refusal(
    `The map is too large: it has ${formatCount(width)} × ${formatCount(height)} pixels, and the limit is ${formatCount(maxPixels)} pixels. Scale it down or crop it.`,
  );
}

export function damaged(format: MapFormat): Refusal {
  return new Refusal(`The ${format} file is truncated or damaged. Download or export it again.`);
}
