/** Where the sun stands. The orbit is a circle, and a year runs from 0 on 1 January to 1. */
import { cosine, RADIANS_PER_DEGREE, sine } from "../../content/exact-maths.ts";

/** When the sun crosses the equator going north: 21 March. */
const EQUINOX = 0.219;

/** A unit vector towards the sun. `up` is the share of full sunlight on level ground, and is negative at night. */
export interface SunPosition {
  east: number;
  north: number;
  up: number;
}

/** Angles are in degrees, and `hour` is the local one, with noon at 12. */
export function sunPosition(latitude: number, tilt: number, timeOfYear: number, hour: number): SunPosition {
  const northward = sine(tilt * RADIANS_PER_DEGREE) * sine(2 * Math.PI * (timeOfYear - EQUINOX));
  const outward = Math.sqrt(Math.max(0, 1 - northward * northward));
  const pastNoon = ((hour - 12) * Math.PI) / 12;
  const sinLatitude = sine(latitude * RADIANS_PER_DEGREE);
  const cosLatitude = cosine(latitude * RADIANS_PER_DEGREE);
  const towardsNoon = outward * cosine(pastNoon);
  return {
    east: -outward * sine(pastNoon),
    north: northward * cosLatitude - towardsNoon * sinLatitude,
    up: northward * sinLatitude + towardsNoon * cosLatitude,
  };
}

/** The hour at a longitude in degrees east, when it is `hour` at longitude 0. */
export function localHour(hour: number, longitude: number): number {
  return (((hour + longitude / 15) % 24) + 24) % 24;
}
