/**
 * TIFF and GeoTIFF. geotiff.js reads the tags, which sharp hides. sharp decodes what it can, being far quicker; the
 * rest is 16- and 64-bit floats, odd bit depths, Zstandard and sparse files.
 */
import { fromArrayBuffer, type GeoTIFFImage } from "geotiff";
import type { MapLimits } from "../../shared/content/limits.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { decodeImage } from "./decode-image.ts";
import { checkPixels, damaged, type Raster } from "./raster.ts";
import { DEFLATE, ZSTANDARD } from "./tiff-blocks.ts";

/** None, LZW, PackBits and Deflate. */
const COMMON_COMPRESSIONS = [1, 5, 32773, ...DEFLATE];
/** Those, the three for faxes, JPEG and WebP. */
const SHARP_COMPRESSIONS = [...COMMON_COMPRESSIONS, 2, 3, 4, 7, 50001];
const COMPRESSION_NAMES: Record<number, string> = { 34887: "LERC", 34925: "LZMA", 50002: "JPEG XL" };
const FLOAT = 3;
const BLACK_IS_ZERO = 1;
const MAX_BANDS = 4;
const CONVERT = "Convert it, as with gdal_translate -ot Float32 -b 1 -co COMPRESS=DEFLATE.";

export async function decodeTiff(file: Uint8Array, limits: MapLimits): Promise<Raster> {
  try {
    const isWhole = file.byteLength === file.buffer.byteLength;
    const tiff = await fromArrayBuffer((isWhole ? file : new Uint8Array(file)).buffer as ArrayBuffer);
    // A list of blocks that it loads later is taken for little-endian, whatever the file is.
    tiff.parser.eager = true;
    const image = await tiff.getImage();
    checkSize(image, limits);
    const isSparse = await checkBlocks(image, file.length);
    const raster = !isSparse && suitsSharp(image) ? await decodeImage(file, "TIFF", limits) : await decodeRare(image);
    return { ...raster, noData: image.getGDALNoData() };
  } catch (error) {
    throw error instanceof Refusal ? error : damaged("TIFF");
  }
}

function checkSize(image: GeoTIFFImage, limits: MapLimits): void {
  checkPixels({ width: image.getWidth(), height: image.getHeight() }, limits);
  const bands = image.getSamplesPerPixel();
  if (bands > MAX_BANDS) throw new Refusal(`The TIFF has ${bands} bands, and the limit is ${MAX_BANDS}. ${CONVERT}`);
  // Tiles are decoded whole, however far they hang over the edge.
  const padded = (pixels: number, tile: number): number => Math.ceil(pixels / tile) * tile;
  const pixels = padded(image.getWidth(), image.getTileWidth()) * padded(image.getHeight(), image.getTileHeight());
  if (!(pixels > 0)) throw damaged("TIFF");
  if (pixels > 2 * limits.maxPixels) throw new Refusal(`The TIFF's tiles are too large. ${CONVERT}`);
}

/** Refuses a file that ends before its blocks do. Says whether any block is left out, as holding no data. */
async function checkBlocks({ fileDirectory, isTiled }: GeoTIFFImage, fileBytes: number): Promise<boolean> {
  const offsets = (await fileDirectory.loadValue(isTiled ? "TileOffsets" : "StripOffsets")) ?? [];
  const lengths = Array.from(
    (await fileDirectory.loadValue(isTiled ? "TileByteCounts" : "StripByteCounts")) ?? [],
    Number,
  );
  if (lengths.some((length, block) => Number(offsets[block]) + length > fileBytes)) throw damaged("TIFF");
  return lengths.includes(0);
}

function compressionOf(image: GeoTIFFImage): number {
  return image.fileDirectory.getValue("Compression") ?? 1;
}

function suitsSharp(image: GeoTIFFImage): boolean {
  const depths = image.getSampleFormat() === FLOAT ? [32] : [1, 2, 4, 8, 16, 32];
  return SHARP_COMPRESSIONS.includes(compressionOf(image)) && depths.includes(image.getBitsPerSample());
}

async function decodeRare(image: GeoTIFFImage): Promise<Raster> {
  const { fileDirectory: tags, littleEndian } = image;
  const compression = compressionOf(image);
  if (![...COMMON_COMPRESSIONS, ZSTANDARD].includes(compression)) {
    const name = COMPRESSION_NAMES[compression] ?? `method ${compression}`;
    throw new Refusal(`The TIFF is compressed with ${name}, which cannot be read here. ${CONVERT}`);
  }
  // geotiff.js would fail on these, or give wrong heights without a word.
  const predictor = (await tags.loadValue("Predictor")) ?? 1;
  const bits = image.getBitsPerSample();
  const isPlain =
    tags.getValue("PhotometricInterpretation") === BLACK_IS_ZERO && ((await tags.loadValue("Orientation")) ?? 1) === 1;
  const isTooWide = bits === 64 && (predictor === 2 || image.getSampleFormat() !== FLOAT);
  if (
    !isPlain ||
    isTooWide ||
    (!littleEndian && (predictor !== 1 || (bits === 16 && image.getSampleFormat() === FLOAT)))
  ) {
    throw new Refusal(`The TIFF has a layout of ${bits}-bit values that cannot be read here. ${CONVERT}`);
  }
  const [samples] = await image.readRasters({ samples: [0] });
  const size = { width: image.getWidth(), height: image.getHeight() };
  return { format: "TIFF", ...size, samples, channels: 1, isColour: false, noData: null };
}
