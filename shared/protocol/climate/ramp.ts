/** 0 up to `from`, 1 past `to`, and smooth between. `to` may be the lower. */
export function ramp(from: number, to: number, value: number): number {
  const along = Math.max(0, Math.min(1, (value - from) / (to - from)));
  return along * along * (3 - 2 * along);
}
