/** Small number and colour helpers. Colours are 0xRRGGBB. */
export const TAU = 2 * Math.PI;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `from` to 1 at `to`. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The share of the way left that something easing covers in one frame, whatever the frame rate. */
export function easeShare(elapsedMs: number, timeConstantMs: number): number {
  return 1 - Math.exp(-elapsedMs / timeConstantMs);
}

/** Within 0.06 of the sine, and several times as quick. */
export function wave(radians: number): number {
  const turns = radians * (1 / TAU);
  const share = turns - Math.floor(turns + 0.5);
  return share * (8 - 16 * Math.abs(share));
}

/** Goes from 0 to 1 with a little overshoot, like something popping up. */
export function popScale(share: number): number {
  const left = clamp(share, 0, 1) - 1;
  return 1 + left * left * (2.7 * left + 1.7);
}

/** A number from 0 up to 1 that depends only on three integers, so that every player sees the same scatter. */
export function hash(a: number, b: number, salt: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 8) / 0x100_0000;
}

/** Smooth noise from 0 to 1, with features one unit across. It repeats every `periodX` and `periodY` units. */
export function noise(x: number, y: number, salt: number, periodX = 0x8000, periodY = periodX): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(0, 1, x - column);
  const left = column % periodX;
  const right = (column + 1) % periodX;
  const top = row % periodY;
  const bottom = (row + 1) % periodY;
  return mix(
    mix(hash(left, top, salt), hash(right, top, salt), across),
    mix(hash(left, bottom, salt), hash(right, bottom, salt), across),
    smoothstep(0, 1, y - row),
  );
}

export function mixColours(from: number, to: number, share: number): number {
  const red = mix(from >> 16, to >> 16, share);
  const green = mix((from >> 8) & 0xff, (to >> 8) & 0xff, share);
  return (red << 16) | (green << 8) | mix(from & 0xff, to & 0xff, share);
}

/** The colour at `share` along evenly spaced stops. */
export function rampColour(stops: readonly number[], share: number): number {
  const position = clamp(share, 0, 0.9999) * (stops.length - 1);
  const stop = Math.floor(position);
  return mixColours(stops[stop], stops[stop + 1], position - stop);
}
