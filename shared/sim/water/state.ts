/** A world's water, beyond the land's columns: its ledger, and room to work in. */
import { WATER_BUDGET_KEYS, type WaterBudget } from "../../content/water.ts";
import { Heap } from "../core/heap.ts";
import type { Land } from "../land/land.ts";
import { createReach } from "./reach.ts";

export interface WaterFacts {
  /** The height of the sea's surface. */
  seaHeight: number;
  /** All that has ever come and gone. */
  ledger: WaterBudget;
  /** Once an hour has changed nothing: what came and went in it, which each later hour repeats. Else null. */
  steadyHour: WaterBudget | null;
}

export interface Waters extends WaterFacts {
  // Worked out from the land.
  streamTiles: number[];
  readonly reach: Uint8Array;
  /** Tiles whose footing may differ from the survey's. */
  readonly unsurveyed: Set<number>;

  // Scratch: it carries nothing from one tick to the next.
  hasMoved: boolean;
  hasClosedGround: boolean;
  /** A tile is marked while its entry equals the latest `mark`, so nothing needs clearing. */
  readonly marks: Float64Array;
  mark: number;
  readonly rim: Heap;
  readonly spread: Float32Array;
}

export function createWaters(tiles: number): Waters {
  return {
    seaHeight: 0,
    ledger: createBudget(),
    steadyHour: null,
    streamTiles: [],
    reach: createReach(tiles),
    unsurveyed: new Set(),
    hasMoved: false,
    hasClosedGround: false,
    marks: new Float64Array(tiles),
    mark: 0,
    // One entry for each side that two tiles share.
    rim: new Heap(2 * tiles),
    spread: new Float32Array(tiles),
  };
}

export function createBudget(): WaterBudget {
  return Object.fromEntries(WATER_BUDGET_KEYS.map((key) => [key, 0])) as WaterBudget;
}

/** Counts the tiles, not the ledger, so that each can check the other. */
export function storedWater({ water, flow, soil, snow }: Land): number {
  let stored = 0;
  for (let tile = 0; tile < water.length; tile++) stored += water[tile] + flow[tile] + soil[tile] + snow[tile];
  return stored;
}

/** One pass of moving water: its length, and what came and went in it. Only a new world takes more than an hour. */
export interface Spell {
  hours: number;
  budget: WaterBudget;
  /** Depths lost in that time. */
  evaporation: number;
  seepage: number;
  /** The area of the lakes at rest, which are not visited: groundwater gives them just what evaporates. */
  restingTiles: number;
  swollen: number[];
  /** What springs and overflowing lakes give out in that time. */
  outflows: { tile: number; amount: number }[];
}
