/** Telling a file's format by its first bytes, since its name may be wrong. */
import type { MapFormat } from "./raster.ts";

export type ImageFormat = Exclude<MapFormat, "raw">;

/** In hexadecimal. */
const SIGNATURES: [ImageFormat, RegExp][] = [
  ["PNG", /^89504e47/],
  ["JPEG", /^ffd8ff/],
  ["WebP", /^52494646.{8}57454250/],
  ["TIFF", /^(49492[ab]00|4d4d002[ab])/],
];

/** What people may well have in place of a heightmap. */
const OTHER_FILES: [string, RegExp][] = [
  ["a GIF", /^474946383[79]61/],
  ["a BMP", /^424d.{8}00000000/],
  ["an AVIF, a HEIC or a video", /^.{8}66747970/],
  ["an OpenEXR image", /^762f3101/],
  ["a Photoshop document", /^38425053/],
  ["a PDF", /^255044462d/],
  ["an archive", /^(504b0304|1f8b08)/],
];

function match<Name>(signatures: [Name, RegExp][], file: Uint8Array): Name | null {
  const start = Buffer.from(file.subarray(0, 12)).toString("hex");
  return signatures.find(([, signature]) => signature.test(start))?.[0] ?? null;
}

export function imageFormatOf(file: Uint8Array): ImageFormat | null {
  return match(SIGNATURES, file);
}

export function describeOtherFile(file: Uint8Array): string | null {
  return isText(file) ? "text" : match(OTHER_FILES, file);
}

export function isText(file: Uint8Array): boolean {
  const isLetter = (byte: number): boolean => (byte >= 32 && byte < 127) || byte === 9 || byte === 10 || byte === 13;
  return file.subarray(0, 65_536).every(isLetter);
}
