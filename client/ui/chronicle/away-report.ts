/** Chooses what to tell somebody who comes back to a world. */
import type { Counts } from "../../../shared/protocol/census.ts";
import type { ChronicleEntry } from "../../../shared/protocol/chronicle.ts";
import { isByPeople, isNeverSilent, newestFirst } from "./entries.ts";

/** Anything shorter is a refresh, or a glance at another tab. */
export const MIN_ABSENCE_MS = 60_000;
export const MAX_TOLD_ENTRIES = 5;
/** What people did weighs little beside a boom, but is what their friends want to hear. */
const PLACES_FOR_PEOPLE = 2;

/** A world as somebody saw it. */
export interface Sighting {
  atMs: number;
  day: number;
  counts: Counts;
  lastEntryId: number;
}

export interface AwayReport {
  days: number;
  before: Counts;
  after: Counts;
  /** Oldest first. */
  entries: ChronicleEntry[];
  untoldCount: number;
}

/** Null when there is nothing worth telling. */
export function reportAbsence(then: Sighting, now: Sighting, chronicle: readonly ChronicleEntry[]): AwayReport | null {
  const missed = chronicle.filter((entry) => entry.id > then.lastEntryId && entry.kind !== "summary");
  // A server that was killed goes back a little.
  const days = Math.max(0, now.day - then.day);
  const haveNumbersMoved = Object.entries(now.counts).some(
    ([key, count]) => then.counts[key as keyof Counts] !== count,
  );
  const wasLong = now.atMs - then.atMs >= MIN_ABSENCE_MS;
  const isWorthTelling = wasLong ? missed.length > 0 || (days > 0 && haveNumbersMoved) : missed.some(isNeverSilent);
  if (!isWorthTelling) return null;

  const entries = chooseEntries(missed);
  return { days, before: then.counts, after: now.counts, entries, untoldCount: missed.length - entries.length };
}

function chooseEntries(missed: readonly ChronicleEntry[]): ChronicleEntry[] {
  const ranked = missed.toSorted((one, other) => other.weight - one.weight || newestFirst(one, other));
  // One of each topic comes before a second of any, so that five booms do not crowd out a crash.
  const varied = ranked.filter((entry) => entry === ranked.find((other) => topicOf(other) === topicOf(entry)));
  const inOrderOfClaim = new Set([
    ...varied.filter(isNeverSilent),
    ...ranked.filter(isByPeople).slice(0, PLACES_FOR_PEOPLE),
    ...varied,
    ...ranked,
  ]);
  return [...inOrderOfClaim].slice(0, MAX_TOLD_ENTRIES).sort(newestFirst).reverse();
}

function topicOf({ kind, species }: ChronicleEntry): string {
  return `${kind}.${species}`;
}
