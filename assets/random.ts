/** Seeded random numbers, so that every build draws the same leaves and blows the same breeze. */
export type Random = (low: number, high: number) => number;

export function seededRandom(seed: number): Random {
  let state = seed;
  return (low: number, high: number): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return low + (((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * (high - low);
  };
}
