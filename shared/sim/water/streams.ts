/** A stream's bed. Its water follows one line of tiles, and lies over the low ground on both sides of that. */
import { smoothstep } from "../core/maths.ts";
import { depthOf, Footing, levelOf } from "../land/land.ts";
import { NO_TILE, SIDES, STEP_X, tileBeside } from "../land/topology.ts";
import type { World } from "../world.ts";
import { noteDepth } from "./tiles.ts";

/** Less than this is a trickle in the grass, too little to see or drink. */
const LEAST_FLOW = 0.02;
/** The flows at which it starts to widen, and is three tiles wide. */
const WIDENING = [0.04, 0.3] as const;
const HIGHEST_BANK = 0.9;
/** A greater flow runs faster as well as deeper, so its depth only nears this. */
const DEEPEST = 0.6;

/** A river laps this far above the lake that it runs through, or a backwater would be narrower than the river. */
export const SWELL_DEPTH = 0.24;
const LAPPING = 1 / 16;

/** `running` has every tile with any flow, in order, and every swollen one. */
export function spreadStreams(world: World, running: readonly number[]): void {
  const { land, topology, waters } = world;
  const { flow, water, elevation, stream } = land;
  const { spread } = waters;
  const tiles: number[] = [];
  const cover = (tile: number, depth: number): void => {
    if (spread[tile] === 0) tiles.push(tile);
    spread[tile] += depth;
  };
  for (const tile of running) {
    if (flow[tile] < LEAST_FLOW || water[tile] > 0) continue;
    const width = smoothstep(WIDENING[0], WIDENING[1], flow[tile]);
    const middle = flow[tile] / (1 + 3 * width);
    cover(tile, middle);
    for (let step = 0; step < STEP_X.length; step++) {
      const beside = tileBeside(topology, tile, step);
      const depth = middle * width * (step < SIDES ? 0.5 : 0.25);
      if (beside === NO_TILE || depth < LEAST_FLOW || water[beside] > 0) continue;
      if (Math.abs(elevation[beside] - elevation[tile]) < HIGHEST_BANK) cover(beside, depth);
    }
  }
  for (const tile of running) {
    if ((land.footing[tile] & Footing.swollen) === 0) continue;
    for (let step = 0; step < STEP_X.length; step++) {
      const beside = tileBeside(topology, tile, step);
      if (water[beside] !== 0 || spread[beside] >= LAPPING) continue;
      if (Math.abs(elevation[beside] - levelOf(land, tile)) < SWELL_DEPTH) {
        cover(beside, LAPPING);
        spread[beside] = LAPPING;
      }
    }
  }
  for (const tile of waters.streamTiles.concat(tiles)) {
    const depth = Math.fround(spread[tile] / (1 + spread[tile] / DEEPEST));
    if (depth === stream[tile]) continue;
    const wasWet = depthOf(land, tile) > 0;
    stream[tile] = depth;
    noteDepth(world, tile, wasWet);
  }
  for (const tile of tiles) spread[tile] = 0;
  waters.streamTiles = tiles;
}

export function findRunning({ land: { flow, footing } }: World): number[] {
  const running: number[] = [];
  for (let tile = 0; tile < flow.length; tile++)
    if (flow[tile] > 0 || (footing[tile] & Footing.swollen) !== 0) running.push(tile);
  return running;
}
