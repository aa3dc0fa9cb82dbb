/** The height bands: water below the sea level, ground that can be walked, and bare rock above that. */
import type { Rules } from "../../content/rules.ts";
import { Refusal } from "../refusal.ts";

export type BandRules = Pick<Rules, "world.seaLevel" | "world.walkLevel" | "world.relief">;

export type Band = "water" | "ground" | "rock";

export function hasBands(rules: BandRules): boolean {
  return rules["world.seaLevel"] > 0 || rules["world.walkLevel"] < 1;
}

/** A fraction of the land's height range, in tiles above the sea's surface. It is rounded as the land's columns are. */
export function elevationOf(fraction: number, rules: BandRules): number {
  return Math.fround((fraction - rules["world.seaLevel"]) * rules["world.relief"]);
}

/** Dry ground above this elevation is bare rock. Land with no bands has none. */
export function rockLineOf(rules: BandRules): number {
  return hasBands(rules) ? elevationOf(rules["world.walkLevel"], rules) : Infinity;
}

/** Gives the band of a fraction of the height range. */
export function bandsUnder(rules: BandRules): (fraction: number) => Band {
  const rockLine = rockLineOf(rules);
  return (fraction) => {
    const elevation = elevationOf(fraction, rules);
    return elevation < 0 ? "water" : elevation > rockLine ? "rock" : "ground";
  };
}

/** How far the signs of height (the tree line, alpine turf, snow) move up, to stay clear of the band that is walked. */
export function highlandRiseOf(rockLine: number, usualLine: number): number {
  return Number.isFinite(rockLine) ? Math.max(0, rockLine - usualLine) : 0;
}

export function checkBands({ "world.seaLevel": seaLevel, "world.walkLevel": walkLevel }: BandRules): void {
  if (walkLevel > seaLevel) return;
  throw new Refusal(
    `There is no ground to walk on: world.walkLevel (${walkLevel}) must be above world.seaLevel (${seaLevel}). Lower the one or raise the other.`,
  );
}
