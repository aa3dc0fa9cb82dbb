/** Thinning a chronicle. Each sort of entry has a shelf of its own, so that a flood of one never pushes out another. */
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { ChronicleEntry, ChronicleKind } from "../../shared/protocol/chronicle.ts";
import { capitalise, formatCount, pluralOf } from "../../shared/protocol/words.ts";

export const MAX_CHRONICLE_ENTRIES = 440;

/** With the founding and a summary for each of up to 19 species, these come to MAX_CHRONICLE_ENTRIES. */
const SHELVES: readonly { kinds: readonly ChronicleKind[]; room: number }[] = [
  { kinds: ["boom", "crash", "record", "trait", "warning", "recovery"], room: 185 },
  { kinds: ["census"], room: 15 },
  { kinds: ["extinction", "immigration"], room: 60 },
  { kinds: ["newPlants", "lostPlants"], room: 40 },
  { kinds: ["act"], room: 80 },
  { kinds: ["rules", "branch", "challenge"], room: 15 },
  { kinds: ["people", "founding", "summary"], room: 15 },
  { kinds: ["storage"], room: 10 },
];

/** How long an entry of each weight lasts, against the others on its shelf. */
const LIFESPANS = { 1: 1, 2: 4, 3: 16 };
/** A shelf's latest entries stay whatever their weight. */
const SPARED = 5;

/** Takes and gives entries in the order of their ids. */
export function thin(entries: readonly ChronicleEntry[]): ChronicleEntry[] {
  const founding = entries.find(({ kind }) => kind === "founding");
  const shelved = entries.filter((entry) => entry !== founding && !entry.folded);
  const now = shelved.reduce((latest, { tick }) => Math.max(latest, tick), 0);
  const staleness = ({ tick, weight }: ChronicleEntry): number => (now - tick + 1) / LIFESPANS[weight];
  const kept = new Map(entries.map((entry) => [entry.id, entry]));

  for (const { kinds, room } of SHELVES) {
    const shelf = shelved.filter(({ kind }) => kinds.includes(kind));
    if (shelf.length <= room) continue;
    const stalestFirst = shelf.slice(0, -SPARED).sort((one, other) => staleness(other) - staleness(one));
    for (const entry of stalestFirst.slice(0, shelf.length - room)) {
      if (entry.kind === "extinction" || entry.kind === "immigration") fold(kept, entry);
      else kept.delete(entry.id);
    }
  }
  return [...kept.values()];
}

/** A species' first entry to be folded turns into its summary, which so keeps its place in the order. */
function fold(kept: Map<number, ChronicleEntry>, entry: ChronicleEntry): void {
  const { species, kind } = entry;
  const summary = [...kept.values()].find((other) => other.folded && other.species === species);
  if (summary) kept.delete(entry.id);
  const { id, tick, folded: before } = summary ?? entry;
  const folded = {
    extinctions: (before?.extinctions ?? 0) + (kind === "extinction" ? 1 : 0),
    immigrations: (before?.immigrations ?? 0) + (kind === "immigration" ? 1 : 0),
    lastTick: Math.max(before?.lastTick ?? 0, entry.tick),
  };
  const fates = [
    ...(folded.extinctions > 0 ? [`died out ${times(folded.extinctions)}`] : []),
    ...(folded.immigrations > 0 ? [`returned by immigration ${times(folded.immigrations)}`] : []),
  ];
  const lastDay = formatCount(Math.floor(folded.lastTick / TICKS_PER_DAY));
  const text = `${capitalise(species ? pluralOf(species) : "animals")} ${fates.join(" and ")}, up to day ${lastDay}.`;
  // It holds only on a line that has the last of what it tells.
  const { branch, logSerial } = summary && entry.tick < folded.lastTick ? summary : entry;
  kept.set(id, {
    id,
    tick,
    ...(branch && { branch }),
    ...(logSerial && { logSerial }),
    kind: "summary",
    weight: 3,
    text,
    ...(species && { species }),
    folded,
  });
}

function times(count: number): string {
  return count === 1 ? "once" : count === 2 ? "twice" : `${formatCount(count)} times`;
}
