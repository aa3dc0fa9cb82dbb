/** What the colours of each overlay mean. The ground is painted from these, and so are the legends. */
import type { Biome } from "../../shared/protocol/climate/biome.ts";

export const LAND_KEYS = ["temperature", "rain", "soil", "wind", "biome"] as const;
export const LIFE_KEYS = ["density", "traits"] as const;
export type LandKey = (typeof LAND_KEYS)[number];
export type LifeKey = (typeof LIFE_KEYS)[number];
export type OverlayKey = LandKey | LifeKey;

export function isLifeKey(key: OverlayKey | null): key is LifeKey {
  return LIFE_KEYS.some((each) => each === key);
}

/** An overlay of animals, at any place in tiles: its share of the scale, and from 0 to 1 how little is known there. */
export interface LifeField {
  key: LifeKey;
  shareAt: (x: number, y: number) => number;
  doubtAt: (x: number, y: number) => number;
}

/** Stops are evenly spaced along the scale, whatever their values. A contour is drawn at each. */
export interface Stop {
  value: number;
  colour: number;
}

export interface Scale {
  title: string;
  /** What is shown, in a few words. */
  note: string;
  unit: string;
  stops: readonly Stop[];
}

/** Marks laid over a class's colour. `rising` and `falling` are diagonal lines, from left to right. */
export const PATTERNS = ["plain", "dots", "rising", "falling", "level", "upright", "crossed"] as const;
export type Pattern = (typeof PATTERNS)[number];

export interface Classes {
  title: string;
  note: string;
  classes: Record<Biome, { colour: number; pattern: Pattern }>;
}

const stopsOf = (values: number[], colours: number[]): Stop[] =>
  values.map((value, index) => ({ value, colour: colours[index] }));

/** Lightness changes steadily along each scale, or each way from freezing, so none relies on telling red from green. */
export const OVERLAYS: Record<Exclude<OverlayKey, "biome">, Scale> & { biome: Classes } = {
  temperature: {
    title: "Temperature",
    note: "The mean of day and night, at this time of year",
    unit: "°C",
    stops: stopsOf(
      [-30, -20, -10, 0, 10, 20, 30, 40],
      [0x2f4b9a, 0x4f86c0, 0x97c2df, 0xf2f4ee, 0xf8d284, 0xee9a4d, 0xcd5a35, 0x8f2532],
    ),
  },
  rain: {
    title: "Rain",
    note: "Rain and snow, at this time of year",
    unit: "mm a month",
    stops: stopsOf(
      [0, 10, 25, 50, 100, 200, 400],
      [0xfbf6cf, 0xd3e8b0, 0x96d0b4, 0x55b2bd, 0x2f8bba, 0x2c5fa5, 0x27357e],
    ),
  },
  soil: {
    title: "Soil water",
    note: "How full the soil is now",
    unit: "%",
    stops: stopsOf([0, 20, 40, 60, 80, 100], [0xfbe9c0, 0xdcc98a, 0x9fb273, 0x5b966f, 0x277469, 0x164c5a]),
  },
  wind: {
    title: "Wind",
    note: "Arrows point the way it blows",
    unit: "m/s",
    stops: stopsOf([0, 2, 4, 6, 8, 10], [0xfdf0dc, 0xf6c5b0, 0xe496a4, 0xbc6ba3, 0x824b96, 0x463075]),
  },
  density: {
    title: "Density",
    note: "Where the animals are",
    unit: "in 1,000 tiles",
    stops: stopsOf(
      [0, 2, 5, 10, 20, 50, 100, 200],
      [0xeef0e2, 0xfbe8a6, 0xfac771, 0xf59a52, 0xe56849, 0xbc3c5c, 0x802668, 0x431c5c],
    ),
  },
  traits: {
    title: "Traits",
    note: "Those near each place, against the mean of them all",
    unit: "% off the mean",
    // Each survey stretches these to fit its gene.
    stops: stopsOf([-3, -2, -1, 0, 1, 2, 3], [0x27508f, 0x4f8fc6, 0xa6d0e6, 0xfbf6e4, 0xfbc879, 0xe8843c, 0xa53a1f]),
  },
  biome: {
    title: "Biome",
    note: "What the whole year's climate suits",
    classes: {
      rainforest: { colour: 0x11603f, pattern: "crossed" },
      savanna: { colour: 0xd9a03c, pattern: "upright" },
      desert: { colour: 0xf7e3a1, pattern: "dots" },
      steppe: { colour: 0xbfb872, pattern: "level" },
      scrubland: { colour: 0xbb6240, pattern: "falling" },
      "temperate forest": { colour: 0x58ac6c, pattern: "plain" },
      "boreal forest": { colour: 0x356c8c, pattern: "rising" },
      tundra: { colour: 0xab9cc6, pattern: "dots" },
      "ice cap": { colour: 0xf4f8fc, pattern: "plain" },
    },
  },
};

/** Where a value lies along a scale, from 0 to 1. */
export function shareAlong({ stops }: Scale, value: number): number {
  const above = stops.findIndex((stop) => stop.value > value);
  if (above <= 0) return above === 0 ? 0 : 1;
  const [low, high] = [stops[above - 1].value, stops[above].value];
  return (above - 1 + (value - low) / (high - low)) / (stops.length - 1);
}
