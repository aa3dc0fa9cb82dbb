/** The one colour, as 0xRRGGBB, that a plant has on a minimap or a thumbnail. */
import { Phase } from "../../content/flora/status.ts";
import { fullHeightOf, TALLEST_TILES, type PlantFigure } from "./look.ts";

type Colour = readonly [red: number, green: number, blue: number];

const YELLOW_GREEN: Colour = [124, 176, 62];
const BLUE_GREEN: Colour = [52, 146, 104];
const DEEP_SHADE: Colour = [20, 72, 56];
const SILVER: Colour = [176, 198, 176];
const TWIGS: Colour = [132, 112, 78];
const STRAW: Colour = [188, 168, 104];
const CHARCOAL: Colour = [52, 46, 44];

function mix(from: Colour, to: Colour, share: number): Colour {
  const at = (channel: number): number => from[channel] + (to[channel] - from[channel]) * share;
  return [at(0), at(1), at(2)];
}

export function canopyColour({ look, phase, grown, leaves, isBurnt }: PlantFigure): number {
  // Woods are darker from above than the leaves in them are.
  const tallness = Math.min(1, (2 * grown * fullHeightOf(look.stature)) / TALLEST_TILES);
  const leaf = mix(mix(YELLOW_GREEN, BLUE_GREEN, look.leafHue), SILVER, 0.35 * look.leafWax);
  const foliage = mix(leaf, DEEP_SHADE, 0.35 * look.leafDarkness + 0.35 * tallness);
  const bare = look.form === "herb" ? STRAW : TWIGS;
  const green = phase === Phase.dead ? 0 : look.form === "succulent" ? 1 : Math.min(1, 0.2 + 1.4 * leaves);
  const [red, middle, blue] = isBurnt ? CHARCOAL : mix(bare, foliage, green);
  return (red << 16) | (middle << 8) | blue;
}
