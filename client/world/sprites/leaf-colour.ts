/** A colour for a sprite's greens to turn, and how far, in six bits each: a float holds 24 exactly. */
export function leafColour(colour: number, share: number): number {
  return ((share * 63) << 18) | ((colour >> 18) << 12) | (((colour >> 10) & 63) << 6) | ((colour >> 2) & 63);
}
