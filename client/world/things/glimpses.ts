/** An animal behind a crown is drawn again on top, in a patch of light, as if seen through a gap in the leaves. */
import type { Canopy } from "../flora/canopy.ts";
import type { Frame } from "../frame.ts";
import { clamp } from "../maths.ts";
import { Field, FIELDS_PER_STAMP } from "../sprites/stamps.ts";
import { ABOVE_HERBS_TILES } from "./animal-look.ts";
import type { Figure } from "./figure.ts";

const FADE_MS = 220;
const LIGHT = { tint: 0xe4f5a8, alpha: 0.5, spread: 1.9 };

export function showThroughLeaves(frame: Frame, figures: readonly Figure[], canopy: Canopy): void {
  const { camera, list, art, elapsedMs } = frame;
  const { standing, aloft } = list;
  const light = art.badge("fx/glow");
  for (const figure of figures) {
    const { x, sprite, scale, stamp } = figure;
    const y = figure.y + (sprite.top + sprite.height * 0.55) * scale;
    const depth = standing.depths[stamp];
    // One at its door stays hidden with its home.
    const isVeiled =
      figure.settled < 0.5 && canopy.addAnimal(camera, x, y, figure.isCentred ? depth : depth - ABOVE_HERBS_TILES);
    figure.veiled = clamp(figure.veiled + (isVeiled ? elapsedMs : -elapsedMs) / FADE_MS, 0, 1);
    if (figure.veiled === 0) continue;
    const alpha = LIGHT.alpha * figure.veiled * standing.values[stamp * FIELDS_PER_STAMP + Field.alpha];
    const size = (LIGHT.spread * sprite.width * scale) / light.width;
    aloft.add(light, x, y, depth, size, alpha).stretched(1.35).tinted(LIGHT.tint);
  }
  // After all the light, which would otherwise wash out a neighbour.
  for (const { stamp, veiled } of figures) if (veiled > 0) aloft.copy(standing, stamp, veiled);
}
