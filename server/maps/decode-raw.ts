/** Raw heightmaps: a square of unsigned 16-bit numbers, with no header. */
import type { MapLimits } from "../../shared/content/limits.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { formatCount } from "../../shared/protocol/words.ts";
import { checkPixels, type Raster } from "./raster.ts";

/** The mean step between neighbours. Unrelated numbers have about 21,800. */
const SMOOTH_STEP = 4000;
const SMALLEST_UNNAMED_SIDE = 16;
const SAMPLED_BYTES = 1 << 20;

function sideOf(file: Uint8Array): number {
  return Math.sqrt(file.length / 2);
}

export function isSquare(file: Uint8Array): boolean {
  return Number.isInteger(sideOf(file));
}

export function decodeRaw(file: Uint8Array, isLittleEndian: boolean, limits: MapLimits): Raster {
  const side = sideOf(file);
  if (!isSquare(file)) {
    const next = Math.ceil(side);
    throw new Refusal(
      `The raw file is truncated, or is not a square of 16-bit heights: it has ${formatCount(file.length)} bytes, and ${next} × ${next} would take ${formatCount(2 * next * next)}. Export it again, square and 16-bit, or as a PNG.`,
    );
  }
  checkPixels({ width: side, height: side }, limits);
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const samples = new Uint16Array(side * side);
  for (let at = 0; at < samples.length; at++) samples[at] = view.getUint16(2 * at, isLittleEndian);
  return { format: "raw", width: side, height: side, samples, channels: 1, isColour: false, noData: null };
}

/** For a file whose name does not say that it is raw. */
export function looksRaw(file: Uint8Array): boolean {
  const isSmooth = Math.min(meanStep(file, true), meanStep(file, false)) < SMOOTH_STEP;
  return isSquare(file) && sideOf(file) >= SMALLEST_UNNAMED_SIDE && isSmooth;
}

export function looksSwapped(file: Uint8Array, isLittleEndian: boolean): boolean {
  const step = meanStep(file, isLittleEndian);
  return step > SMOOTH_STEP && meanStep(file, !isLittleEndian) < step / 4;
}

/** Over the middle of the file, since the edges of a map are often flat. */
function meanStep(file: Uint8Array, isLittleEndian: boolean): number {
  const bytes = Math.min(file.length, SAMPLED_BYTES);
  const view = new DataView(file.buffer, file.byteOffset + 2 * Math.floor((file.length - bytes) / 4), bytes);
  let sum = 0;
  for (let at = 2; at + 2 <= bytes; at += 2) {
    sum += Math.abs(view.getUint16(at, isLittleEndian) - view.getUint16(at - 2, isLittleEndian));
  }
  return sum / (bytes / 2);
}
