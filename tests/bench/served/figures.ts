/** Summing up a bench's samples. */
import { quantile } from "d3-array";

export function percentile(samples: readonly number[], share: number): number {
  return quantile(samples, share) ?? NaN;
}

export function verdict(goal: string, isMet: boolean): boolean {
  console.log(`Goal, ${goal}: ${isMet ? "met" : "NOT MET"}`);
  return isMet;
}

export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
