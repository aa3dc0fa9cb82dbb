/** Numbers and things, in words. */
import type { TargetKey } from "../../../shared/content/powers.ts";
import { SPECIES } from "../../../shared/content/species.ts";

const WHOLE_NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

export function formatCount(count: number): string {
  return WHOLE_NUMBER.format(count);
}

export function formatPercent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "plants", "water", "wolves". */
export function pluralOf(target: TargetKey): string {
  if (target === "plant") return "plants";
  return SPECIES.find(({ key }) => key === target)?.plural ?? target;
}

/** "1 wolf", "1,200 rabbits". */
export function countOf(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
