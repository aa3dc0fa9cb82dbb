/** Reading a heightmap as metres, given the metres of black and of white. */
import type { MapLimits } from "../../shared/content/limits.ts";
import type { WorldSize } from "../../shared/protocol/chunks.ts";
import { pixelValuesOf } from "./pixel-values.ts";
import { decodeMap, type MapFile } from "./read-map.ts";
import { scaleHeights } from "./scale.ts";

export async function readMetres(
  file: MapFile,
  limits: MapLimits,
  black: number,
  white: number,
): Promise<WorldSize & { metres: Float32Array }> {
  const raster = await decodeMap(file, limits);
  const { width, height, samples } = raster;
  const { heights, lowest, highest } = scaleHeights(raster, pixelValuesOf(raster, file.encoding));
  const whiteValue = samples instanceof Uint8Array ? 0xff : samples instanceof Uint16Array ? 0xffff : null;
  // Signed and floating-point values have no black or white, so their own lowest and highest stand in.
  const [from, to] = whiteValue ? [lowest / whiteValue, highest / whiteValue] : [0, 1];
  // To the centimetre, so that rounding cannot drown ground that lies exactly at sea level.
  const metres = heights.map(
    (share) => Math.round(100 * (black + (white - black) * (from + (to - from) * share))) / 100,
  );
  return { width, height, metres };
}
