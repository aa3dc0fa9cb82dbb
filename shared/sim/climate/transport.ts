/**
 * One implicit step of anything that flows and mixes between blocks. The caller fills the grid's `work`:
 * `flowEast`, `flowSouth`, `mixEast` and `mixSouth` for each block's east and south sides, `gain` for its own sources,
 * and `inertia` for the gain that would raise it by one. The answer is left in `change`.
 *
 * Rows are solved as rings and then columns as lines, so no meridian is special, and what leaves
 * one block enters the next exactly.
 */
import type { Grid } from "./grid.ts";

/** An `amount`, such as vapour, piles up where flows meet. A `level`, such as temperature, does not. */
export function transport(grid: Grid, values: Float32Array, kind: "amount" | "level"): void {
  linkBlocks(grid, kind === "amount");
  addAcross(grid, values);
  // Knowing both directions at once is more exact, but could take an amount below zero.
  if (kind === "level") addDown(grid, values);
  for (let row = 0; row < grid.height; row++) solveRing(grid, row * grid.width);
  if (kind === "amount") addDown(grid, values);
  solveColumns(grid);
}

function linkBlocks(
  { width, height, blocks, blockGap, southSide, rowGap, eastOf, westOf, work }: Grid,
  isAmount: boolean,
): void {
  const { flowEast, flowSouth, mixEast, mixSouth, fromWest, fromEast, fromNorth, fromSouth, lossAcross, lossDown } =
    work;
  const perRow = 1 / rowGap;
  fromNorth.fill(0, 0, width);
  fromSouth.fill(0, blocks - width);
  lossDown.fill(0, 0, width);
  for (let row = 0; row < height; row++) {
    const [first, end] = [row * width, (row + 1) * width];
    const perBlock = 1 / blockGap[row];
    for (let block = first; block < end; block++) {
      const flow = flowEast[block] / 2;
      // Central differences, with just enough mixing added where a fast flow would make them ripple.
      const mixing = Math.max(mixEast[block] * perBlock, Math.abs(flow));
      fromEast[block] = (mixing - flow) * perBlock;
      fromWest[eastOf[block]] = (mixing + flow) * perBlock;
    }
    for (let block = first; block < end; block++) {
      lossAcross[block] = isAmount
        ? fromWest[eastOf[block]] + fromEast[westOf[block]]
        : fromWest[block] + fromEast[block];
    }
    if (row === height - 1) break;
    const here = southSide[row] * perRow * perBlock;
    const below = (southSide[row] * perRow) / blockGap[row + 1];
    for (let block = first; block < end; block++) {
      const flow = flowSouth[block] / 2;
      const mixing = Math.max(mixSouth[block] * perRow, Math.abs(flow));
      const piling = isAmount ? flow : -flow;
      fromSouth[block] = (mixing - flow) * here;
      fromNorth[block + width] = (mixing + flow) * below;
      lossDown[block] += (mixing + piling) * here;
      lossDown[block + width] = (mixing - piling) * below;
    }
  }
}

function addAcross({ blocks, eastOf, westOf, work }: Grid, values: Float32Array): void {
  const { gain, change, fromWest, fromEast, lossAcross } = work;
  for (let block = 0; block < blocks; block++) {
    const arriving = fromWest[block] * values[westOf[block]] + fromEast[block] * values[eastOf[block]];
    change[block] = gain[block] + arriving - lossAcross[block] * values[block];
  }
}

function addDown({ width, blocks, work }: Grid, values: Float32Array): void {
  const { change, fromNorth, fromSouth, lossDown } = work;
  for (let block = 0; block < blocks; block++) {
    let sum = change[block] - lossDown[block] * values[block];
    if (block >= width) sum += fromNorth[block] * values[block - width];
    if (block < blocks - width) sum += fromSouth[block] * values[block + width];
    change[block] = sum;
  }
}

/** Elimination along the row, with each unknown kept in terms of the last one, whose share is `echo`. */
function solveRing({ width, work }: Grid, first: number): void {
  const { inertia, change, fromWest, fromEast, lossAcross, carried, echo } = work;
  const last = first + width - 1;
  let ahead = 0;
  let known = 0;
  let ofLast = 1;
  for (let block = first; block < last; block++) {
    const west = fromWest[block];
    const scale = 1 / (inertia[block] + lossAcross[block] - west * ahead);
    carried[block] = ahead = fromEast[block] * scale;
    change[block] = known = (change[block] + west * known) * scale;
    echo[block] = ofLast = west * ofLast * scale;
  }
  known = 0;
  ofLast = 1;
  for (let block = last - 1; block >= first; block--) {
    change[block] = known = change[block] + carried[block] * known;
    echo[block] = ofLast = echo[block] + carried[block] * ofLast;
  }
  const end =
    (change[last] + fromWest[last] * change[last - 1] + fromEast[last] * change[first]) /
    (inertia[last] + lossAcross[last] - fromWest[last] * echo[last - 1] - fromEast[last] * echo[first]);
  for (let block = first; block < last; block++) change[block] = (change[block] + echo[block] * end) * inertia[block];
  change[last] = end * inertia[last];
}

function solveColumns({ width, blocks, work }: Grid): void {
  const { inertia, change, fromNorth, fromSouth, lossDown, carried } = work;
  for (let block = 0; block < blocks; block++) {
    const above = block < width ? block : block - width;
    const north = fromNorth[block];
    const scale = 1 / (inertia[block] + lossDown[block] - north * carried[above]);
    carried[block] = fromSouth[block] * scale;
    change[block] = (change[block] + north * change[above]) * scale;
  }
  for (let block = blocks - width - 1; block >= 0; block--) change[block] += carried[block] * change[block + width];
}

export function applyChange({ blocks, work: { change } }: Grid, values: Float32Array): void {
  for (let block = 0; block < blocks; block++) values[block] += change[block];
}
