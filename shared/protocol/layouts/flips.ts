/** A page of a chart, such as a chunk's ground: the bits that have flipped since the chart before, deflated. */
import { deflateSync, inflateSync } from "fflate";

function flip(bytes: Uint8Array, before: Uint8Array | null): Uint8Array {
  if (!before) return bytes;
  const flips = bytes.slice();
  for (let at = Math.min(bytes.length, before.length) - 1; at >= 0; at--) flips[at] ^= before[at];
  return flips;
}

/** Null when a viewer who has `before` needs nothing. */
export function writeFlips(before: Uint8Array | null, chart: Uint8Array): Uint8Array | null {
  const flips = flip(chart, before);
  if (before?.length === chart.length && flips.every((bits) => bits === 0)) return null;
  return deflateSync(flips, { level: 3, mem: 0 });
}

/** The chart that a page makes of the one before. */
export function readFlips(page: Uint8Array, before: Uint8Array | null = null): Uint8Array {
  return flip(inflateSync(page), before);
}
