/** Sine, cosine and the exponential from + − × ÷ alone, so that every JavaScript engine gives the same bits. */
const TURN = 2 * Math.PI;
export const RADIANS_PER_DEGREE = Math.PI / 180;

export function sine(radians: number): number {
  let angle = radians - TURN * Math.round(radians / TURN);
  if (Math.abs(angle) > Math.PI / 2) angle = Math.sign(angle) * Math.PI - angle;
  let series = 1;
  for (let power = 19; power > 1; power -= 2) series = 1 - (series * angle * angle) / (power * (power - 1));
  return angle * series;
}

export function cosine(radians: number): number {
  return sine(Math.PI / 2 - Math.abs(radians));
}

/** Good to about 12 digits, for powers from −700 to 700. */
export function exponential(power: number): number {
  let halvings = 0;
  let small = Math.max(-750, Math.min(750, power));
  for (; Math.abs(small) > 0.5; halvings++) small /= 2;
  let series = 1;
  for (let term = 13; term > 0; term--) series = 1 + (series * small) / term;
  for (; halvings > 0; halvings--) series *= series;
  return series;
}
