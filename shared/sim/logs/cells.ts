/** What the logs are made of. */
export type Cell = string | number | null;

const STEPS = 1e6;

/** To six decimals, as the census is. It also hides the noise in a 32-bit number's last digits. */
export function rounded(value: number): number {
  return Math.round(value * STEPS) / STEPS;
}
