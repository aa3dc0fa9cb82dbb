/** A world's evolving plants, beyond their tables. */
import type { WorldLimits } from "../../content/limits.ts";
import type { Rules } from "../../content/rules.ts";
import type { WorldSize } from "../../protocol/chunks.ts";
import type { Lineage } from "../../protocol/flora/tree.ts";
import { Refusal } from "../../protocol/refusal.ts";

export interface FloraFacts {
  /** Oldest first. */
  lineages: Lineage[];
  nextLineage: number;
  forgotten: number;
  /** The rows below these are still to have their turn today. */
  plantsDue: number;
  seedsDue: number;
}

/** The sums that a plot keeps over its living plants. They are whole numbers, so a load rebuilds them exactly. */
export const Stand = { plants: 0, low: 1, cover: 2, coverHeight: 3, roots: 4, toxin: 5, mulch: 6, fuel: 7 } as const;
export const STAND_WIDTH = 8;

export interface Flora extends FloraFacts {
  // Worked out from the tables and the rules.
  readonly spacing: number;
  /** Plots across and down. */
  readonly columns: number;
  readonly rows: number;
  readonly stands: Int32Array;
  /** For each plot, the reference of the seed that lies there. */
  readonly bank: Int32Array;
  /** The day's sunlight along each row of climate blocks, and what it was worked out for. */
  sunlight: { day: number; tilt: number; rows: number[] } | null;
}

function plotsOf(rules: Rules, { width, height }: WorldSize): WorldSize {
  if (rules.flora === "fixed") return { width: 0, height: 0 };
  return { width: Math.ceil(width / rules["flora.spacing"]), height: Math.ceil(height / rules["flora.spacing"]) };
}

export function createFlora(rules: Rules, size: WorldSize): Flora {
  const { width: columns, height: rows } = plotsOf(rules, size);
  return {
    lineages: [],
    nextLineage: 1,
    forgotten: 0,
    plantsDue: 0,
    seedsDue: 0,
    spacing: rules["flora.spacing"],
    columns,
    rows,
    stands: new Int32Array(columns * rows * STAND_WIDTH),
    bank: new Int32Array(columns * rows),
    sunlight: null,
  };
}

export function checkPlots(rules: Rules, size: WorldSize, { maxPlots }: WorldLimits): void {
  const { width, height } = plotsOf(rules, size);
  if (width * height <= maxPlots) return;
  throw new Refusal(
    `A world here can have at most ${maxPlots} plots of plants, not ${width * height}. Raise flora.spacing, or lower world.side.`,
  );
}
