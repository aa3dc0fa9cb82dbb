/** The laws of one place, shared by planets and regions. */
import { exponential } from "../core/exact-maths.ts";
import { clamp, smoothstep } from "../core/maths.ts";
import { DAY, LATENT_HEAT } from "./constants.ts";

const COLDEST = -90;
const HOTTEST = 70;

/** What the soil holds, and the depth of snow beyond which it creeps away as a glacier, in mm of water. */
export const SOIL_DEPTH = 150;
export const DEEPEST_SNOW = 1000;
const MELT_PER_DEGREE = 4 / DAY;

/** Magnus's formula, at each whole degree. */
const SATURATION = Float64Array.from({ length: HOTTEST - COLDEST + 2 }, (_, index) => {
  const celsius = COLDEST + index;
  return (611.2 * exponential((17.62 * celsius) / (243.12 + celsius))) / (461.5 * (celsius + 273.15));
});

/** The vapour that air can hold, in kg/m³, which is also mm of water per metre of air. */
export function saturation(celsius: number): number {
  const at = clamp(celsius, COLDEST, HOTTEST) - COLDEST;
  const below = Math.floor(at);
  return SATURATION[below] + (SATURATION[below + 1] - SATURATION[below]) * (at - below);
}

/** Wide, because a mean temperature hides warmer and colder days. */
function snowShare(celsius: number): number {
  return 1 - smoothstep(-4, 5, celsius);
}

/** In mm/s, while there is snow. Some days thaw even when the mean is below freezing. */
function meltRate(celsius: number): number {
  return MELT_PER_DEGREE * (celsius > 4 ? celsius : celsius > -4 ? ((celsius + 4) * (celsius + 4)) / 16 : 0);
}

function snowCoverOf(snow: number): number {
  return Math.min(1, (1.1 * snow) / (snow + 15));
}

/** Heat taken from the sea below its freezing point stands for the ice that it made. */
export function seaIceOf(sea: number): number {
  return 1 - smoothstep(-4, -1, sea);
}

/** In mm/s, after Makkink: the share of the sunlight that goes into evaporation grows with warmth. */
export function potentialEvaporation(celsius: number, sunlight: number, cloud: number): number {
  const held = saturation(celsius);
  return (0.715 * (held / (held + 0.0075)) * sunlight * (0.75 - 0.4 * cloud)) / LATENT_HEAT;
}

/** How much warmer the day's warm half is than its cool half. `swing` is the like difference in sunlight. */
export function dailyRange(swing: number, land: number, cloud: number, wetness: number): number {
  return swing * (1 - 0.6 * cloud) * (0.0012 + land * (0.017 - 0.005 * wetness));
}

/** In mm, except for the shares `cover` and `wetness`. */
export type GroundWater = Record<"snowfall" | "melt" | "evaporated" | "runoff" | "cover" | "wetness", number>;

/** Passes what has `fallen` in `seconds` through a block's snow and soil, of which the air would take `demand`. */
export function waterGround(
  snow: Float32Array,
  soil: Float32Array,
  block: number,
  celsius: number,
  fallen: number,
  demand: number,
  seconds: number,
): GroundWater {
  const snowfall = fallen * snowShare(celsius);
  const pack = snow[block] + snowfall;
  const melt = Math.max(pack - DEEPEST_SNOW, Math.min(pack, meltRate(celsius) * seconds));
  const cover = snowCoverOf(pack - melt);
  const water = soil[block] + fallen - snowfall + melt;
  const drying = (demand * (1 - cover)) / SOIL_DEPTH;
  const left = Math.min(SOIL_DEPTH, water / (1 + drying));
  snow[block] = pack - melt;
  soil[block] = left;
  return {
    snowfall,
    melt,
    evaporated: left * drying,
    runoff: water - left * (1 + drying),
    cover,
    wetness: left / SOIL_DEPTH,
  };
}
