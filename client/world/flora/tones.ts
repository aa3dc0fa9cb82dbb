/** How a grey part's tones become colours. sprite.frag does the same for the world. */
import { clamp, mix, smoothstep } from "../maths.ts";

/** By channel. Shade is bluer than the colour itself, and light yellower. */
const DEEP_KEPT = [0.42, 0.44, 0.3];
const DEEP_SKY = [0, 0.03, 0.12];
const GLINT_KEPT = [0.38, 0.28, 0.72];
const ACCENT_SHADE = [0.62, 0.72, 0.86];

/** Colours RGBA pixels in place. The accent is as `leafColour` packs it. */
export function colourTones(pixels: Uint8ClampedArray, colour: number, accent: number): void {
  for (let at = 0; at < pixels.length; at += 4) {
    const tone = pixels[at + 1] / 255;
    const accented = clamp((tone - 1 + (accent >> 18) / 63) * 10, 0, 1);
    for (let channel = 0; channel < 3; channel++) {
      const own = ((colour >> (16 - 8 * channel)) & 0xff) / 255;
      const end = tone < 0.5 ? own * DEEP_KEPT[channel] + DEEP_SKY[channel] : 1 - (1 - own) * GLINT_KEPT[channel];
      const other =
        (((accent >> (12 - 6 * channel)) & 63) / 63) * mix(ACCENT_SHADE[channel], 1, smoothstep(0.3, 0.7, tone));
      pixels[at + channel] = 255 * mix(mix(own, end, Math.abs(tone * 2 - 1)), other, accented);
    }
  }
}
