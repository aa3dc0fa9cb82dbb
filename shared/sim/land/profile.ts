/** Fitting rough heights to a profile, so that every seed has the same shares of sea, lowland and mountain. */
import { lerp } from "../core/maths.ts";

/** Pairs of a share of the land, and the fraction of the height range that it lies below; from [0, 0] to [1, 1]. */
export type Profile = readonly (readonly [share: number, fraction: number])[];

/** Keeps the heights' order, and leaves each from 0 to 1. */
export function fitProfile(heights: Float32Array, profile: Profile): void {
  const sorted = heights.toSorted();
  const levels = profile.map(([share]) => sorted[Math.round(share * (sorted.length - 1))]);
  for (let tile = 0; tile < heights.length; tile++) {
    let above = 1;
    while (levels[above] < heights[tile]) above++;
    const span = levels[above] - levels[above - 1];
    const along = span > 0 ? (heights[tile] - levels[above - 1]) / span : 0;
    heights[tile] = lerp(profile[above - 1][1], profile[above][1], along);
  }
}
