/** A planet's blocks: their sizes and spin by row, and room to work in. Nothing here is state. */
import { cosine, sine } from "../core/exact-maths.ts";
import { RADIUS, SPIN } from "./constants.ts";

const WORK = [
  "flowEast",
  "flowSouth",
  "mixEast",
  "mixSouth",
  "inertia",
  "gain",
  "change",
  "fromWest",
  "fromEast",
  "fromNorth",
  "fromSouth",
  "lossAcross",
  "lossDown",
  "carried",
  "echo",
  "lifting",
  "sinking",
  "most",
  "trading",
] as const;

export interface Grid {
  width: number;
  height: number;
  blocks: number;
  /** Metres from one row to the next. */
  rowGap: number;
  /** By row: metres from one block to the next, which is also in proportion to a block's area. */
  blockGap: Float64Array;
  /** By row: the length of a block's south side, which at the pole is 0. */
  southSide: Float64Array;
  /** By row: the Coriolis parameter in its middle, and on its south side. */
  coriolis: Float64Array;
  coriolisSouth: Float64Array;
  /** By block. */
  eastOf: Int32Array;
  westOf: Int32Array;
  /** Holds nothing from one stage to the next. */
  work: Record<(typeof WORK)[number], Float64Array>;
}

export function createGrid(width: number, height: number): Grid {
  const blocks = width * height;
  const byRow = (offset: number, valueOf: (latitude: number) => number): Float64Array =>
    Float64Array.from({ length: height }, (_, row) => valueOf(Math.PI * (0.5 - (row + offset) / height)));
  const gapAt = (latitude: number): number => (2 * Math.PI * RADIUS * cosine(latitude)) / width;
  const coriolisAt = (latitude: number): number => 2 * SPIN * sine(latitude);
  const beside = (step: number): Int32Array =>
    new Int32Array(blocks).map((_, block) => block - (block % width) + ((block + step + width) % width));
  return {
    width,
    height,
    blocks,
    rowGap: (Math.PI * RADIUS) / height,
    blockGap: byRow(0.5, gapAt),
    southSide: byRow(1, gapAt).fill(0, height - 1),
    coriolis: byRow(0.5, coriolisAt),
    coriolisSouth: byRow(1, coriolisAt),
    eastOf: beside(1),
    westOf: beside(-1),
    work: Object.fromEntries(WORK.map((name) => [name, new Float64Array(blocks)])) as Grid["work"],
  };
}

export function rowMean({ width }: Grid, values: Float32Array, row: number): number {
  let sum = 0;
  for (let block = row * width; block < (row + 1) * width; block++) sum += values[block];
  return sum / width;
}

/** The mean of a block and the four beside it. */
export function around({ width, blocks, eastOf, westOf }: Grid, values: Float32Array, block: number): number {
  const north = values[block < width ? block : block - width];
  const south = values[block + width < blocks ? block + width : block];
  return (values[block] + values[eastOf[block]] + values[westOf[block]] + north + south) / 5;
}
