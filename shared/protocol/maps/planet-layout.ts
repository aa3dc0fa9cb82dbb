/**
 * Darwin's Dream lays a planet out as n × 2n: two hemispheres of longitude, joined at the north pole in the middle.
 * Its lower half is our western half as it stands, and its upper half is our eastern half turned upside down.
 */
import type { WorldSize } from "../chunks.ts";

/** Where a tile of the n × 2n layout lies in the equirectangular 2n × n one. */
export function fromPaperTile(n: number, x: number, y: number): { x: number; y: number } {
  return y >= n ? { x, y: y - n } : { x: 2 * n - 1 - x, y: n - 1 - y };
}

/** A planet's values as 2n × n, from either layout; null if the map has neither shape. */
export function asEquirectangular(
  { width, height }: WorldSize,
  values: Float32Array,
): (WorldSize & { values: Float32Array }) | null {
  if (width === 2 * height) return { width, height, values };
  if (height !== 2 * width) return null;
  const turned = new Float32Array(values.length);
  for (let tile = 0; tile < values.length; tile++) {
    const { x, y } = fromPaperTile(width, tile % width, Math.floor(tile / width));
    turned[y * height + x] = values[tile];
  }
  return { width: height, height: width, values: turned };
}
