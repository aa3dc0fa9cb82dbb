/** Reads what a page really shows, and compares pictures. */
import type { Page } from "playwright-core";
import sharp from "sharp";

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Pixel = readonly [red: number, green: number, blue: number];

/** Channels this far apart in sum differ to the eye; dithering and rounding stay below it. */
const VISIBLE_DIFFERENCE = 60;
const SAME_COLOUR = 18;

export async function photograph(page: Page, area: Area): Promise<Pixel[]> {
  const bytes = await sharp(await page.screenshot({ clip: area }))
    .removeAlpha()
    .raw()
    .toBuffer();
  return Array.from({ length: bytes.length / 3 }, (_pixel, at) => [
    bytes[3 * at],
    bytes[3 * at + 1],
    bytes[3 * at + 2],
  ]);
}

export function countChanged(before: Pixel[], after: Pixel[]): number {
  return after.filter((pixel, at) => distance(pixel, before[at]) > VISIBLE_DIFFERENCE).length;
}

export function countColoured(picture: Pixel[], hexColour: string): number {
  const [red, green, blue] = Buffer.from(hexColour.slice(1), "hex");
  return picture.filter((pixel) => distance(pixel, [red, green, blue]) < SAME_COLOUR).length;
}

/** From turquoise to deep blue. No kind of ground has more blue than red. */
export function countWatery(picture: Pixel[]): number {
  return picture.filter(([red, , blue]) => blue > red + 40).length;
}

function distance(a: Pixel, b: Pixel): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);
}
