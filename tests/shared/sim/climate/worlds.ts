/** Tiny reliefs, and their climates. */
import type { ClimateMap } from "../../../../shared/protocol/climate/climate-map.ts";
import { placeOn, yearAt, type ClimateYear } from "../../../../shared/protocol/climate/sample.ts";
import type { Relief } from "../../../../shared/sim/climate/relief.ts";
import { EARTH_SKY, type ClimateSettings } from "../../../../shared/sim/climate/solver.ts";

/** `at` takes shares of the map's width and height. */
export function reliefOf(at: (across: number, down: number) => number, width = 96, height = 48): Relief {
  const metres = Float32Array.from({ length: width * height }, (_, tile) =>
    at(((tile % width) + 0.5) / width, (Math.floor(tile / width) + 0.5) / height),
  );
  return { width, height, metres };
}

export const planet = (width: number, sky = {}): ClimateSettings => ({
  ...EARTH_SKY,
  ...sky,
  width,
  height: width / 2,
  latitude: null,
});
export const region = (latitude: number, sky = {}): ClimateSettings => ({
  ...EARTH_SKY,
  ...sky,
  width: 16,
  height: 16,
  latitude,
});

export const continent = (across: number): number => (across > 0.25 && across < 0.625 ? 100 : -100);
export const rugged = (across: number, down: number): number =>
  3000 * Math.sin(across * 13) * Math.cos(down * 9 + across * 4);

export const yearOf = (map: ClimateMap, across: number, down: number): ClimateYear =>
  yearAt(map, placeOn(map, across, down), 0);
export const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);
export const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
