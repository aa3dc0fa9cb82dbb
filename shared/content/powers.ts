/** Powers: what a player's brush can do, and to what. The engine has a handler for each pair. */
import { bySpecies, SPECIES_KEYS, type SpeciesKey } from "./species.ts";
import { SPELL_KEYS, type SpellKey } from "./weather.ts";

export const POWER_KEYS = ["add", "remove", "pour", "drain", "raise", "lower", "flatten"] as const;
export type PowerKey = (typeof POWER_KEYS)[number];

/** What a world is stocked with. Visitors too may add and remove these. */
export const STOCK_KEYS = ["plant", "water", ...SPECIES_KEYS] as const;
export type StockKey = (typeof STOCK_KEYS)[number];

export const TARGET_KEYS = [...STOCK_KEYS, "spring", "land", ...SPELL_KEYS, "fire"] as const;
export type TargetKey = (typeof TARGET_KEYS)[number];

export interface Power {
  power: PowerKey;
  target: TargetKey;
  /** Whether a visitor to a public world has it. */
  forVisitors: boolean;
  /** Whether an act may give a count. The others work on their whole radius. */
  counted: boolean;
}

/** Every pair that an act may name. */
export const POWERS: readonly Power[] = [
  ...(["add", "remove"] as const).flatMap((power): Power[] => [
    ...STOCK_KEYS.map((target) => ({ power, target, forVisitors: true, counted: target !== "water" })),
    ...(["spring", ...SPELL_KEYS, "fire"] as const).map((target) => ({
      power,
      target,
      forVisitors: false,
      counted: false,
    })),
  ]),
  { power: "pour", target: "water", forVisitors: false, counted: false },
  { power: "drain", target: "water", forVisitors: false, counted: false },
  { power: "raise", target: "land", forVisitors: false, counted: false },
  { power: "lower", target: "land", forVisitors: false, counted: false },
  { power: "flatten", target: "land", forVisitors: false, counted: false },
];

export function findPower({ power, target }: Pick<Power, "power" | "target">): Power | undefined {
  return POWERS.find((each) => each.power === power && each.target === target);
}

export function isStock(target: TargetKey): target is StockKey {
  return STOCK_KEYS.some((key) => key === target);
}

export function isSpell(target: TargetKey): target is SpellKey {
  return SPELL_KEYS.some((key) => key === target);
}

export function isSpecies(target: TargetKey): target is SpeciesKey {
  return SPECIES_KEYS.some((key) => key === target);
}

/** How many things a dab adds for each tile of its radius, when the act gives no count. */
export const ADDED_PER_RADIUS_TILE: Readonly<Record<"plant" | SpeciesKey, number>> = {
  plant: 1.5,
  ...bySpecies(({ addedPerRadiusTile }) => addedPerRadiusTile),
};
