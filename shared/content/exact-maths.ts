/** Sine, cosine, angles and the exponential from + − × ÷ and √ alone, so that every JavaScript engine gives the same bits. */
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

/** The angle of a point from the x axis, from −π to π. Good to about 10 digits. */
export function arcTangent(y: number, x: number): number {
  const [along, aside] = [Math.abs(x), Math.abs(y)];
  if (along + aside === 0) return 0;
  // The tangent of a quarter of the angle, for which the series is short.
  const half = aside / (along + Math.sqrt(x * x + y * y));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let power = 23; power > 0; power -= 2) series = 1 / power - series * quarter * quarter;
  const angle = x < 0 ? Math.PI - 4 * quarter * series : 4 * quarter * series;
  return y < 0 ? -angle : angle;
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
