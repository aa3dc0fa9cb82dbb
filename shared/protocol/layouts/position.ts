/** A position within a square span of the map, in three bytes: twelve bits each for x and y. */
const STEPS = 4096;

/** Takes fractions of the span, from 0 up to 1. */
export function writePosition(bytes: Uint8Array, at: number, fractionX: number, fractionY: number): void {
  const x = Math.min(STEPS - 1, Math.floor(fractionX * STEPS));
  const y = Math.min(STEPS - 1, Math.floor(fractionY * STEPS));
  bytes[at] = x & 0xff;
  bytes[at + 1] = (x >> 8) | ((y & 0xf) << 4);
  bytes[at + 2] = y >> 4;
}

export function readFractionX(bytes: Uint8Array, at: number): number {
  return ((bytes[at] | ((bytes[at + 1] & 0xf) << 8)) + 0.5) / STEPS;
}

export function readFractionY(bytes: Uint8Array, at: number): number {
  return (((bytes[at + 1] >> 4) | (bytes[at + 2] << 4)) + 0.5) / STEPS;
}

export function writeId(bytes: Uint8Array, at: number, id: number): void {
  for (let byte = 0; byte < 4; byte++) bytes[at + byte] = id >>> (8 * byte);
}

export function readId(bytes: Uint8Array, at: number): number {
  return (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >>> 0;
}
