/** Reading a heightmap file into heights at its own resolution. It knows nothing of worlds. */
import type { MapLimits } from "../../shared/content/limits.ts";
import type { Heightmap, MapEncoding, MapFacts } from "../../shared/protocol/maps/heightmap.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { decodeImage } from "./decode-image.ts";
import { decodeRaw, isSquare, looksRaw, looksSwapped } from "./decode-raw.ts";
import { describeOtherFile, imageFormatOf, isText } from "./formats.ts";
import { guessTileEncoding, pixelValuesOf } from "./pixel-values.ts";
import type { Raster } from "./raster.ts";
import { scaleHeights } from "./scale.ts";

export interface MapFile {
  bytes: Uint8Array;
  /** It matters only for a raw file, which has no header to be known by. */
  name: string;
  encoding: MapEncoding;
}

export async function readMap(file: MapFile, limits: MapLimits): Promise<Heightmap & MapFacts> {
  const raster = await decodeMap(file, limits);
  const scaled = scaleHeights(raster, pixelValuesOf(raster, file.encoding));
  return { ...scaled, format: raster.format, warnings: warningsFor(file, raster) };
}

export async function decodeMap({ bytes, name, encoding }: MapFile, limits: MapLimits): Promise<Raster> {
  if (bytes.length === 0) throw new Refusal("The file is empty. Download or export the heightmap again.");
  const isCalledRaw = encoding.startsWith("raw") || /\.(r16|raw)$/i.test(name);
  const asRaw = (): Raster => decodeRaw(bytes, encoding !== "raw-be", limits);
  const format = imageFormatOf(bytes);
  if (format) {
    try {
      if (format !== "TIFF") return await decodeImage(bytes, format, limits);
      const { decodeTiff } = await import("./decode-tiff.ts");
      return await decodeTiff(bytes, limits);
    } catch (error) {
      // The first heights of a raw file may spell a signature by chance.
      if (isCalledRaw && looksRaw(bytes)) return asRaw();
      throw error;
    }
  }
  const other = describeOtherFile(bytes);
  // Text of just the right length is told from heights by its roughness.
  const isRaw = isCalledRaw
    ? !other || (isSquare(bytes) && (!isText(bytes) || looksRaw(bytes)))
    : !other && looksRaw(bytes);
  if (isRaw) return asRaw();
  throw new Refusal(
    `The file is ${other ? `${other}, ` : ""}not an image that can be read as a heightmap. Use a PNG, JPEG, WebP or TIFF, or a square 16-bit .r16 or .raw file.`,
  );
}

function warningsFor({ bytes, encoding }: MapFile, raster: Raster): string[] {
  const isLittleEndian = encoding !== "raw-be";
  if (raster.format === "raw" && looksSwapped(bytes, isLittleEndian)) {
    return [`Its bytes seem to be in the other order. Try the encoding ${isLittleEndian ? "raw-be" : "raw-le"}.`];
  }
  const guess = encoding === "auto" && guessTileEncoding(raster);
  return guess
    ? [`It was read by brightness, but its colours look like packed heights. Try the encoding ${guess}.`]
    : [];
}
