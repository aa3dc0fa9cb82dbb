/** The straight line that fits some points best, by least squares. */
import { mean } from "d3-array";
import { centred, dot } from "./pearson.ts";

export function fitLine(xs: readonly number[], ys: readonly number[]): { slope: number; intercept: number } {
  const dx = centred(xs);
  const slope = dot(dx, ys) / dot(dx, dx) || 0;
  return { slope, intercept: (mean(ys) ?? 0) - slope * (mean(xs) ?? 0) };
}
