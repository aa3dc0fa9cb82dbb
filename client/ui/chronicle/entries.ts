/** Sorting and sifting a chronicle's entries. */
import type { SpeciesKey } from "../../../shared/content/species.ts";
import type { ChronicleEntry } from "../../../shared/protocol/chronicle.ts";
import { dayOf } from "../clock/clock-words.ts";

export type ChronicleFilter = "all" | "big" | "nature";

export interface ChronicleDay {
  day: number;
  entries: ChronicleEntry[];
}

const FILTERS: Record<ChronicleFilter, (entry: ChronicleEntry) => boolean> = {
  all: () => true,
  // Booms and crashes are the daily life of a healthy world, so only the greatest count.
  big: ({ kind, weight }) => weight >= (kind === "boom" || kind === "crash" ? 3 : 2),
  nature: (entry) => !isByPeople(entry),
};

export function isByPeople({ kind }: ChronicleEntry): boolean {
  return kind === "act" || kind === "rules" || kind === "branch" || kind === "people";
}

/** Everybody is told of these: by a notice, or on their return if they were not looking. */
export function isNeverSilent({ kind }: ChronicleEntry): boolean {
  return kind === "extinction" || kind === "immigration" || kind === "storage";
}

/** Whether it has a place to look at, a species in the tree of life, or a span in the history. */
export function canBeShown({ place, lineage, sinceDay }: ChronicleEntry): boolean {
  return place !== undefined || lineage !== undefined || sinceDay !== undefined;
}

/** Whether the last word on a species was that it may die out. */
export function isInDanger(chronicle: readonly ChronicleEntry[], species: SpeciesKey): boolean {
  const bearsOnIt = (entry: ChronicleEntry): boolean =>
    entry.species === species && ["warning", "recovery", "extinction"].includes(entry.kind);
  return chronicle.findLast(bearsOnIt)?.kind === "warning";
}

export function lastIdOf(chronicle: readonly ChronicleEntry[]): number {
  return chronicle.at(-1)?.id ?? -1;
}

/** By tick before id, because a summary is written long after the days that it stands for. */
export function newestFirst(one: ChronicleEntry, other: ChronicleEntry): number {
  return other.tick - one.tick || other.id - one.id;
}

export function siftEntries(chronicle: readonly ChronicleEntry[], filter: ChronicleFilter): ChronicleEntry[] {
  return chronicle.filter(FILTERS[filter]).sort(newestFirst);
}

export function groupByDay(sorted: readonly ChronicleEntry[]): ChronicleDay[] {
  const days: ChronicleDay[] = [];
  for (const entry of sorted) {
    const day = dayOf(entry.tick);
    if (days.at(-1)?.day !== day) days.push({ day, entries: [] });
    days[days.length - 1].entries.push(entry);
  }
  return days;
}
