/** The bytes of the overview's life, for the minimap and the far view: position (3) and what stands there. */
import type { WorldSize } from "../chunks.ts";
import { POSITION_BYTES, readFractionX, readFractionY, writePosition } from "./position.ts";

export const DOT_BYTES = POSITION_BYTES + 1;

/** A larger population is thinned evenly to about this many dots of each list. */
export const MAX_DOTS = 1500;

export interface Dot {
  x: number;
  y: number;
  /** Indexes SPECIES in the list of animals, and is 0 in the list of plants. */
  kind: number;
}

export function writeDot(bytes: Uint8Array, at: number, size: WorldSize, dot: Dot): void {
  writePosition(bytes, at, dot.x / size.width, dot.y / size.height);
  bytes[at + POSITION_BYTES] = dot.kind;
}

export function readDots(bytes: Uint8Array, size: WorldSize): Dot[] {
  const dots: Dot[] = [];
  for (let at = 0; at + DOT_BYTES <= bytes.length; at += DOT_BYTES) {
    dots.push({
      x: readFractionX(bytes, at) * size.width,
      y: readFractionY(bytes, at) * size.height,
      kind: bytes[at + POSITION_BYTES],
    });
  }
  return dots;
}
