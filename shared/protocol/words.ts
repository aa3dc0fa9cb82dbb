/** Numbers and things, in words. They read the same on every machine, since the chronicle stores them. */
import { isSpell, type PowerKey, type TargetKey } from "../content/powers.ts";
import { SPECIES } from "../content/species.ts";

/** "1,210". */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function formatPercent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "plants", "water", "wolves". */
export function pluralOf(target: TargetKey): string {
  if (target === "plant" || target === "spring") return `${target}s`;
  return SPECIES.find(({ key }) => key === target)?.plural ?? target;
}

/** What follows a count: "wolf" after 1, and "wolves" after any other. */
export function nounAfter(count: number, target: TargetKey): string {
  return formFor(count, SPECIES.find(({ key }) => key === target)?.name ?? target, pluralOf(target));
}

/** It goes by the count as it is shown, which is rounded. */
function formFor(count: number, singular: string, plural: string): string {
  return Math.round(count) === 1 ? singular : plural;
}

/** "1 wolf", "1,200 rabbits". */
export function countOf(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatCount(count)} ${formFor(count, singular, plural)}`;
}

/** Each power as something done, and as something being done. */
export const POWER_WORDS: Readonly<Record<PowerKey, { done: string; doing: string }>> = {
  add: { done: "added", doing: "adding" },
  remove: { done: "removed", doing: "removing" },
  pour: { done: "poured", doing: "pouring" },
  drain: { done: "drained", doing: "draining" },
  raise: { done: "raised", doing: "raising" },
  lower: { done: "lowered", doing: "lowering" },
  flatten: { done: "flattened", doing: "flattening" },
};

/** "1 wolf", "3 plants", "60 tiles of water". */
export function amountOf(count: number, target: TargetKey): string {
  if (isSpell(target)) return `${countOf(count, "spell")} of ${target}`;
  if (target === "water" || target === "land" || target === "fire") return `${countOf(count, "tile")} of ${target}`;
  return `${formatCount(count)} ${nounAfter(count, target)}`;
}
