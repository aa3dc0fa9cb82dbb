/** The thumbnail's pixels, and the colours and little stamps that go on them. Colours are 0xRRGGBB. */
import { clamp, lerp, scramble, type Point } from "../core/maths.ts";

export const THUMBNAIL_WIDTH = 480;
export const THUMBNAIL_HEIGHT = 270;

/** The land, painted. */
export interface Scene {
  rgba: Uint8Array;
  tilesPerPoint: number;
  /** The pixel on which something at this place stands, unless it is out of sight. */
  footOf(x: number, y: number): Point | null;
}

export interface Stamp {
  /** Four numbers for each pixel: its column and row from the stamp's foot, its colour, and its opacity in 255ths. */
  pixels: Int32Array;
}

/** A patch of one colour: which points it covers, in pixels right of and down from the stamp's foot. */
export type Shape = [colour: number, opacity: number, covers: (x: number, y: number) => boolean];

/** Every shape lies within these, in pixels from the foot. */
const REACH = { up: 7.6, down: 1.6, aside: 4.6 };
const SUBSAMPLES = 3;

export function mixColours(from: number, to: number, share: number): number {
  const red = lerp(from >> 16, to >> 16, share);
  const green = lerp((from >> 8) & 0xff, (to >> 8) & 0xff, share);
  return (red << 16) | (green << 8) | lerp(from & 0xff, to & 0xff, share);
}

/** The colour at `share` along evenly spaced stops. */
export function rampColour(stops: readonly number[], share: number): number {
  const position = clamp(share, 0, 0.9999) * (stops.length - 1);
  const stop = Math.floor(position);
  return mixColours(stops[stop], stops[stop + 1], position - stop);
}

export function scaleColour(colour: number, red: number, green: number, blue: number): number {
  return (
    (Math.min(255, (colour >> 16) * red) << 16) |
    (Math.min(255, ((colour >> 8) & 0xff) * green) << 8) |
    Math.min(255, (colour & 0xff) * blue)
  );
}

/** Lays a colour over one pixel. */
function blend(rgba: Uint8Array, pixel: number, colour: number, opacity: number): void {
  mixIn(rgba, pixel * 4, colour, opacity, opacity + (rgba[pixel * 4 + 3] / 255) * (1 - opacity));
}

/** Paints a share of a pixel that is still clear, beside what it already holds. */
export function addStrip(rgba: Uint8Array, pixel: number, colour: number, share: number): void {
  const alpha = share + rgba[pixel * 4 + 3] / 255;
  mixIn(rgba, pixel * 4, colour, share, alpha > 0.99 ? 1 : alpha);
}

function mixIn(rgba: Uint8Array, at: number, colour: number, opacity: number, alpha: number): void {
  if (opacity <= 0) return;
  const share = Math.min(1, opacity / alpha);
  rgba[at] = lerp(rgba[at], colour >> 16, share) + 0.5;
  rgba[at + 1] = lerp(rgba[at + 1], (colour >> 8) & 0xff, share) + 0.5;
  rgba[at + 2] = lerp(rgba[at + 2], colour & 0xff, share) + 0.5;
  rgba[at + 3] = alpha * 255 + 0.5;
}

export function oval(x: number, y: number, radiusX: number, radiusY: number): Shape[2] {
  return (atX, atY) =>
    ((atX - x) / radiusX) * ((atX - x) / radiusX) + ((atY - y) / radiusY) * ((atY - y) / radiusY) <= 1;
}

/** Later shapes lie over earlier ones. A negative `scaleX` mirrors them. */
export function makeStamp(shapes: Shape[], scaleX: number, scaleY = Math.abs(scaleX)): Stamp {
  const pixels: number[] = [];
  const pixel = new Uint8Array(4);
  const [up, down, aside] = [REACH.up, REACH.down, REACH.aside].map((reach) => Math.round(reach * scaleY));
  for (let row = -up; row <= down; row++) {
    for (let column = -aside; column <= aside; column++) {
      pixel.fill(0);
      for (const [colour, opacity, covers] of shapes) {
        let hits = 0;
        for (let sample = 0; sample < SUBSAMPLES * SUBSAMPLES; sample++) {
          const x = column + ((sample % SUBSAMPLES) - 1) / SUBSAMPLES;
          const y = row + (Math.floor(sample / SUBSAMPLES) - 1) / SUBSAMPLES;
          if (covers(x / scaleX, y / scaleY)) hits++;
        }
        blend(pixel, 0, colour, (opacity * hits) / (SUBSAMPLES * SUBSAMPLES));
      }
      if (pixel[3] > 0) pixels.push(column, row, (pixel[0] << 16) | (pixel[1] << 8) | pixel[2], pixel[3]);
    }
  }
  return { pixels: Int32Array.from(pixels) };
}

function drawStamp(rgba: Uint8Array, { pixels }: Stamp, footColumn: number, footRow: number): void {
  for (let at = 0; at < pixels.length; at += 4) {
    const column = footColumn + pixels[at];
    const row = footRow + pixels[at + 1];
    if (column < 0 || row < 0 || column >= THUMBNAIL_WIDTH || row >= THUMBNAIL_HEIGHT) continue;
    blend(rgba, row * THUMBNAIL_WIDTH + column, pixels[at + 2], pixels[at + 3] / 255);
  }
}

/** The choice follows from a lasting number, so the same ones are shown from one picture to the next. */
export function isChosen(number: number, share: number): boolean {
  return scramble(number) < share * 0x1_0000_0000;
}

export function stand(scene: Scene, stamp: Stamp, x: number, y: number): void {
  const foot = scene.footOf(x, y);
  if (foot) drawStamp(scene.rgba, stamp, foot.x, foot.y);
}
