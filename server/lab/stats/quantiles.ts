/** The middle and spread of some values. Null stands for a value that is undefined, and is left out. */
import { mean as d3Mean, quantile as d3Quantile } from "d3-array";

export type Values = readonly (number | null)[];

/** Interpolates between the two nearest values, as a spreadsheet's PERCENTILE does. */
export function quantile(values: Values, fraction: number): number | null {
  return d3Quantile(values, fraction) ?? null;
}

export function median(values: Values): number | null {
  return quantile(values, 0.5);
}

export function mean(values: Values): number | null {
  return d3Mean(values) ?? null;
}
