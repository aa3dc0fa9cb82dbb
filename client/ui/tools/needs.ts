/** What a world lacks for animals to live in it, and what to tell the player about that. */
import { isSpell, type StockKey, type TargetKey } from "../../../shared/content/powers.ts";
import type { Rules } from "../../../shared/content/rules.ts";
import { bySpecies, SPECIES } from "../../../shared/content/species.ts";
import type { Counts } from "../../../shared/protocol/census.ts";
import type { GroundView } from "../../../shared/protocol/layouts/ground.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { pluralOf } from "../common/words.ts";

export type Stock = Record<StockKey, boolean>;

/** The order in which bare land is brought to life. */
export const FIRST_STEPS = [
  "water",
  "plant",
  (SPECIES.find(({ eatsPlants }) => eatsPlants) ?? SPECIES[0]).key,
] as const;
export type FirstStep = (typeof FIRST_STEPS)[number];

const wetness = new WeakMap<GroundView, boolean>();

function isWet(ground: GroundView): boolean {
  const wet = wetness.get(ground) ?? ground.waterDepth.some((depth) => depth > 0);
  wetness.set(ground, wet);
  return wet;
}

/** A large world's overview can miss a small pond, so the chunks in view are searched too. */
export function hasWater({ overview, chunks }: Pick<WorldLink, "overview" | "chunks">): boolean {
  return [...overview.ground.values()].some(isWet) || [...chunks.values()].some(({ ground }) => isWet(ground));
}

export function stockOf(counts: Counts, water: boolean): Stock {
  return { water, plant: counts.plants > 0, ...bySpecies(({ key }) => counts[key] > 0) };
}

export function nextStep(stock: Stock): FirstStep | null {
  return FIRST_STEPS.find((step) => !stock[step]) ?? null;
}

/** Null when what was added is no animal, or has all that it needs. */
export function warningFor(added: TargetKey, stock: Stock, rules: Pick<Rules, "grass" | "behaviour">): string | null {
  const species = SPECIES.find(({ key }) => key === added);
  if (!species) return null;
  const foods: readonly StockKey[] = species.eatsPlants ? ["plant", ...species.prey] : species.prey;
  const food = foods.map(pluralOf).join(" or ");
  const these = `These ${species.plural}`;
  const canEat = foods.some((each) => stock[each]) || (species.eatsPlants && rules.grass === "on");
  const canDrink = stock.water || rules.behaviour === "reflexes";
  if (canEat) return canDrink ? null : `${these} have nothing to drink. Make a pond.`;
  if (canDrink) return `${these} have nothing to eat. Add ${food}.`;
  return `${these} have nothing to drink or eat. Make a pond, and add ${food}.`;
}

export function describeNothingRemoved(target: TargetKey): string {
  if (target === "water" || target === "spring") return `Nothing to remove: there is no ${target} under the brush.`;
  if (target === "fire") return "Nothing to put out: nothing is burning under the brush.";
  if (isSpell(target)) return `Nothing to remove: nobody has called ${target} here.`;
  return `Nothing to remove: there are no living ${pluralOf(target)} under the brush.`;
}
