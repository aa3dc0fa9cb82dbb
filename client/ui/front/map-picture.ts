/** A heightmap seen from above, a pixel to a tile, in the colours of its bands and lit from the upper left. */
import { bandsUnder, type Band, type BandRules } from "../../../shared/protocol/maps/bands.ts";
import type { Heightmap } from "../../../shared/protocol/maps/heightmap.ts";

type Colour = readonly [red: number, green: number, blue: number];

/** At the bottom of each band, and at its top. */
const COLOURS: Record<Band, readonly [Colour, Colour]> = {
  water: [
    [30, 92, 160],
    [84, 196, 204],
  ],
  ground: [
    [96, 168, 80],
    [190, 192, 108],
  ],
  rock: [
    [140, 137, 136],
    [206, 208, 214],
  ],
  peak: [
    [132, 100, 186],
    [186, 162, 228],
  ],
};

export function paintMap({ width, heights }: Heightmap, rules: BandRules): Uint8ClampedArray<ArrayBuffer> {
  const { "world.seaLevel": sea, "world.walkLevel": walk, "world.flyLevel": fly, "world.relief": relief } = rules;
  const spans: Record<Band, [number, number]> = {
    water: [0, sea],
    ground: [sea, walk],
    rock: [Math.max(sea, walk), fly],
    peak: [Math.max(sea, fly), 1],
  };
  const bandAt = bandsUnder(rules);
  const rgba = new Uint8ClampedArray(4 * heights.length).fill(255);
  for (let tile = 0; tile < heights.length; tile++) {
    const height = heights[tile];
    const band = bandAt(height);
    const [bottom, top] = spans[band];
    const [low, high] = COLOURS[band];
    const share = top > bottom ? (height - bottom) / (top - bottom) : 0;
    const left = tile % width > 0 ? heights[tile - 1] : height;
    const above = tile >= width ? heights[tile - width] : height;
    const slope = (2 * height - left - above) * relief;
    const light = band === "water" ? 1 : 1 + (0.35 * slope) / (0.8 + Math.abs(slope));
    for (let channel = 0; channel < 3; channel++) {
      rgba[4 * tile + channel] = (low[channel] + (high[channel] - low[channel]) * share) * light;
    }
  }
  return rgba;
}
