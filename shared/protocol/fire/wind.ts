/** The wind that drives a fire and bends its smoke: the month's mean, and a breeze that veers from day to day. */
import { cosine, sine } from "../../content/exact-maths.ts";
import { scramble } from "../../content/scramble.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";

/** Metres a second, towards the map's right and its bottom. */
export interface Wind {
  windEast: number;
  windSouth: number;
}

export const CALM: Wind = { windEast: 0, windSouth: 0 };

const BREEZE_SPEED = 2;
const VEER_TICKS = 4 * TICKS_PER_DAY;
/** In radians, to either side of the way that the world's breeze usually blows. */
const MOST_VEER = 1.2;

function spread(number: number): number {
  return scramble(number) / 0x8000_0000 - 1;
}

export function fireWind(mean: Wind, seed: number, tick: number): Wind {
  const spell = Math.floor(tick / VEER_TICKS);
  const [from, to] = [spell, spell + 1].map((each) => spread(scramble(seed) + each + 1));
  const angle = Math.PI * spread(seed) + MOST_VEER * (from + (to - from) * (tick / VEER_TICKS - spell));
  return {
    windEast: mean.windEast + BREEZE_SPEED * cosine(angle),
    windSouth: mean.windSouth + BREEZE_SPEED * sine(angle),
  };
}
