/** A day's sunlight at a latitude, summed hour by hour. */
import { sunPosition } from "../../protocol/climate/sun.ts";
import { SOLAR_CONSTANT } from "./constants.ts";

export interface Sky {
  /** Of the axis, in degrees from 0 to 90. */
  tilt: number;
  /** As a multiple of Earth's. */
  sunlight: number;
}

export interface Daylight {
  /** W/m² above the air, over the whole day. */
  mean: number;
  /** How much more falls from 6 to 18 o'clock than in the other hours. */
  swing: number;
  /** The sine of the sun's height, weighted by the light that it gives. */
  steepness: number;
}

/** The sun's height follows the cosine of the hour, which at the equator on an equinox is the height itself. */
const HOURS = Array.from({ length: 12 }, (_, hour) => sunPosition(0, 0, 0, hour + 0.5).up);

/** Over one day, or over several that are spread round the year. */
export function daylightAt({ tilt, sunlight }: Sky, latitude: number, timesOfYear: readonly number[]): Daylight {
  let [sum, swing, squares] = [0, 0, 0];
  for (const timeOfYear of timesOfYear) {
    const atSix = sunPosition(latitude, tilt, timeOfYear, 6).up;
    const rise = sunPosition(latitude, tilt, timeOfYear, 12).up - atSix;
    for (const hour of HOURS) {
      const up = Math.max(0, atSix + rise * hour);
      sum += up;
      swing += 2 * up * Math.sign(hour);
      squares += up * up;
    }
  }
  const scale = (SOLAR_CONSTANT * sunlight) / (HOURS.length * timesOfYear.length);
  return { mean: sum * scale, swing: swing * scale, steepness: sum > 0 ? squares / sum : 0 };
}
