/** A world's terrain as a 16-bit grey PNG, with no gamma or colour profile. It is packed in Node's thread pool. */
import sharp from "sharp";
import type { TerrainPicture } from "../../shared/sim/index.ts";

export function encodeTerrain({ width, height, greys }: TerrainPicture): Promise<Buffer> {
  return sharp(greys, { raw: { width, height, channels: 1 } })
    .toColourspace("grey16")
    .png({ adaptiveFiltering: true })
    .toBuffer();
}
