/** Builds every drawing into one WebP sheet, a copy of half its size, and the table of its frames. */
import sharp from "sharp";
import { allDrawings } from "../art/drawings.ts";
import type { Atlas } from "../catalogue.ts";
import type { Bundle } from "./bundle.ts";
import { pack } from "./pack.ts";
import { rasterise } from "./rasterise.ts";

const DENSITY = 3;

export async function buildAtlas(): Promise<Bundle<Omit<Atlas, "imageUrl" | "halfImageUrl">>> {
  const bitmaps = await Promise.all(allDrawings().map((drawing) => rasterise(drawing, DENSITY)));
  const layout = pack(bitmaps);
  const sheet = Buffer.alloc(layout.width * layout.height * 4);
  const frames: Atlas["frames"] = {};
  for (const [index, { name, width, height, rgba, anchorX, anchorY }] of bitmaps.entries()) {
    const { x, y } = layout.corners[index];
    for (let row = 0; row < height; row++) {
      rgba.copy(sheet, ((y + row) * layout.width + x) * 4, row * width * 4, (row + 1) * width * 4);
    }
    frames[name] = { x, y, width, height, anchorX: fraction(anchorX, width), anchorY: fraction(anchorY, height) };
  }
  const image = sharp(sheet, { raw: { width: layout.width, height: layout.height, channels: 4 } });
  const [whole, half] = await Promise.all([
    image.clone().webp({ quality: 54, alphaQuality: 40, smartSubsample: true, effort: 6 }).toBuffer(),
    // Its flaws are shown at twice the size, so it is compressed less.
    image
      .clone()
      .resize({ width: layout.width / 2, kernel: "cubic" })
      .webp({ quality: 72, alphaQuality: 50, smartSubsample: true, effort: 5 })
      .toBuffer(),
  ]);
  return {
    data: { density: DENSITY, frames },
    files: [
      { urlField: "imageUrl", name: "atlas.webp", mimeType: "image/webp", bytes: whole },
      { urlField: "halfImageUrl", name: "atlas-half.webp", mimeType: "image/webp", bytes: half },
    ],
  };
}

function fraction(part: number, whole: number): number {
  return Number((part / whole).toFixed(4));
}
