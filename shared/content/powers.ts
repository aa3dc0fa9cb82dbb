/** Powers: what a player's brush can add or remove. The engine has a handler for each kind of target. */
import { bySpecies, SPECIES_KEYS } from "./species.ts";

export const POWER_KEYS = ["add", "remove"] as const;
export type PowerKey = (typeof POWER_KEYS)[number];

export const TARGET_KEYS = ["plant", "water", ...SPECIES_KEYS] as const;
export type TargetKey = (typeof TARGET_KEYS)[number];

/** How many things a dab adds for each tile of its radius, when the act gives no count. */
export const ADDED_PER_RADIUS_TILE: Readonly<Record<Exclude<TargetKey, "water">, number>> = {
  plant: 1.5,
  ...bySpecies(({ addedPerRadiusTile }) => addedPerRadiusTile),
};
