/** The height bands: water below the sea level, ground that can be walked, rock that can be flown over, and peaks. */
import type { Rules } from "../../content/rules.ts";
import { Refusal } from "../refusal.ts";

export type BandRules = Pick<Rules, "world.seaLevel" | "world.walkLevel" | "world.flyLevel" | "world.relief">;

/** From the bottom. */
export const BANDS = ["water", "ground", "rock", "peak"] as const;
export type Band = (typeof BANDS)[number];

export function hasBands(rules: BandRules): boolean {
  return rules["world.seaLevel"] > 0 || rules["world.walkLevel"] < 1;
}

/** A fraction of the land's height range, in tiles above the sea's surface. It is rounded as the land's columns are. */
export function elevationOf(fraction: number, rules: BandRules): number {
  return Math.fround((fraction - rules["world.seaLevel"]) * rules["world.relief"]);
}

/** Null where there is no sea. */
export function seaHeightOf(rules: Pick<Rules, "world.seaLevel" | "water.seaRise">): number | null {
  return rules["world.seaLevel"] > 0 ? rules["water.seaRise"] : null;
}

/** Dry ground above this elevation is bare rock. Land with no bands has none. */
export function rockLineOf(rules: BandRules): number {
  return hasBands(rules) ? elevationOf(rules["world.walkLevel"], rules) : Infinity;
}

/** Nothing flies above this elevation, so ground that reaches it is closed to all. An open sky has none. */
export function flyLineOf(rules: BandRules): number {
  return rules["world.flyLevel"] < 1 ? elevationOf(rules["world.flyLevel"], rules) : Infinity;
}

/** Gives the band of a fraction of the height range. */
export function bandsUnder(rules: BandRules): (fraction: number) => Band {
  const [rockLine, flyLine] = [rockLineOf(rules), flyLineOf(rules)];
  return (fraction) => {
    const elevation = elevationOf(fraction, rules);
    if (elevation < 0) return "water";
    return elevation > flyLine ? "peak" : elevation > rockLine ? "rock" : "ground";
  };
}

/** How far the signs of height (the tree line, alpine turf, snow) move up, to stay clear of the band that is walked. */
export function highlandRiseOf(rockLine: number, usualLine: number): number {
  return Number.isFinite(rockLine) ? Math.max(0, rockLine - usualLine) : 0;
}

export function checkBands(rules: BandRules): void {
  const { "world.seaLevel": seaLevel, "world.walkLevel": walkLevel, "world.flyLevel": flyLevel } = rules;
  if (flyLevel <= seaLevel && flyLevel < 1) {
    throw new Refusal(
      `There is no air to fly in: world.flyLevel (${flyLevel}) must be above world.seaLevel (${seaLevel}). Raise the one or lower the other.`,
    );
  }
  if (walkLevel <= seaLevel) {
    throw new Refusal(
      `There is no ground to walk on: world.walkLevel (${walkLevel}) must be above world.seaLevel (${seaLevel}). Lower the one or raise the other.`,
    );
  }
  if (flyLevel < walkLevel) {
    throw new Refusal(
      `Ground that can be walked must be open to fliers too: world.flyLevel (${flyLevel}) may not be below world.walkLevel (${walkLevel}). Raise the one or lower the other.`,
    );
  }
}
