/** Turns a drawing into pixels, trimmed to what it covers. */
import sharp from "sharp";
import { toSvg, type Drawing } from "../art/drawing.ts";

export interface Bitmap {
  name: string;
  width: number;
  height: number;
  rgba: Buffer;
  /** Pixels from the top left corner. */
  anchorX: number;
  anchorY: number;
}

/** A clear rim inside the frame, so that filtering and not the sprite's quad draws the edge. */
const RIM_PX = 2;

export async function rasterise(drawing: Drawing, density: number): Promise<Bitmap> {
  const svg = Buffer.from(toSvg(drawing, density));
  const { data, info } = await sharp(svg).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const step = 255 / (drawing.alphaSteps ?? 255);
  if (step > 1) for (let at = 3; at < data.length; at += 4) data[at] = Math.round(data[at] / step) * step;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let y = 0; y < info.height; y++) {
    for (let x = 0; x < info.width; x++) {
      if (data[(y * info.width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x - RIM_PX);
      right = Math.max(right, x + 1 + RIM_PX);
      top = Math.min(top, y - RIM_PX);
      bottom = Math.max(bottom, y + 1 + RIM_PX);
    }
  }
  if (left === Infinity) throw new Error(`The drawing ${drawing.name} is empty.`);
  if (left < 0 || top < 0 || right > info.width || bottom > info.height) {
    throw new Error(`The drawing ${drawing.name} runs off its canvas.`);
  }

  const [width, height] = [right - left, bottom - top];
  const rgba = Buffer.alloc(width * height * 4);
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * info.width + left) * 4;
    data.copy(rgba, y * width * 4, start, start + width * 4);
  }
  const { side, above } = drawing.canvas;
  return { name: drawing.name, width, height, rgba, anchorX: side * density - left, anchorY: above * density - top };
}
