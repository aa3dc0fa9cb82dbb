/** Pearson's correlation, with no lag. */
import { mean, sum } from "d3-array";

/** Any two points lie on a line. */
const MIN_POINTS = 3;

/** Null where it is undefined: a series is constant, or too short. */
export function pearson(xs: readonly number[], ys: readonly number[]): number | null {
  if (xs.length < MIN_POINTS || isConstant(xs) || isConstant(ys)) return null;
  const [dx, dy] = [centred(xs), centred(ys)];
  const r = dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy));
  return Math.max(-1, Math.min(1, r));
}

export function isConstant(values: readonly number[]): boolean {
  return values.every((value) => value === values[0]);
}

export function centred(values: readonly number[]): number[] {
  const centre = mean(values) ?? 0;
  return values.map((value) => value - centre);
}

export function dot(xs: readonly number[], ys: readonly number[]): number {
  return sum(xs, (x, index) => x * ys[index]);
}
