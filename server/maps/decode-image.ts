/** Decoding with sharp, which must be told not to turn the values into 8-bit sRGB. */
import sharp, { type Metadata } from "sharp";
import type { MapLimits } from "../../shared/content/limits.ts";
import type { ImageFormat } from "./formats.ts";
import { checkPixels, damaged, type Raster } from "./raster.ts";

const ARRAYS = {
  uchar: Uint8Array,
  char: Int8Array,
  ushort: Uint16Array,
  short: Int16Array,
  uint: Uint32Array,
  int: Int32Array,
  float: Float32Array,
};

/** In any other, such as CMYK, a channel is not a height. */
const PLAIN_SPACES = ["b-w", "grey16", "srgb", "rgb16", "scrgb"];
const SIGNED_SHIFT = 0x8000;

// Each file is read once, so sharp's cache would only hold memory.
sharp.cache(false);

export async function decodeImage(file: Uint8Array, format: ImageFormat, limits: MapLimits): Promise<Raster> {
  const fail = (): never => {
    throw damaged(format);
  };
  // A JPEG that stops early is only a warning, while GeoTIFF's own tags raise warnings in a sound file.
  const failOn = format === "JPEG" ? "warning" : "error";
  const image = sharp(file, { failOn, limitInputPixels: false, ignoreIcc: true, autoOrient: true });
  const metadata: Metadata = await image.metadata().catch(fail);
  checkPixels(metadata, limits);

  const space = PLAIN_SPACES.includes(metadata.space) ? metadata.space : "srgb";
  const depth =
    space === metadata.space && metadata.depth in ARRAYS ? (metadata.depth as keyof typeof ARRAYS) : "float";
  // sharp clips 16-bit values below zero, so signed ones are lifted over it and back.
  const isSigned16 = depth === "short" && space.endsWith("16");
  if (isSigned16) image.linear(1, SIGNED_SHIFT);
  const { data, info } = await image
    .pipelineColourspace(space)
    .toColourspace(space)
    .raw({ depth: isSigned16 ? "ushort" : depth })
    .toBuffer({ resolveWithObject: true })
    .catch(fail);
  const { width, height, channels } = info;
  const samples = new ARRAYS[depth](data.buffer as ArrayBuffer, data.byteOffset, width * height * channels);
  if (isSigned16) for (let at = 0; at < samples.length; at++) samples[at] -= SIGNED_SHIFT;
  return { format, width, height, samples, channels, isColour: space.includes("rgb"), noData: null };
}
