/** A world's chronicle: what has happened in it, in sentences. */
import type { GeneKey } from "../content/genes.ts";
import type { SpeciesKey } from "../content/species.ts";

export type ChronicleKind =
  | "founding"
  | "boom"
  | "crash"
  | "record"
  | "trait"
  /** How a species is doing, told when nothing else has happened for a while. */
  | "census"
  /** A species may soon be lost, and then is safe again. */
  | "warning"
  | "recovery"
  | "extinction"
  | "immigration"
  /** Species of plant have appeared, or been lost. */
  | "newPlants"
  | "lostPlants"
  | "act"
  | "rules"
  /** The world was rewound or repaired. */
  | "branch"
  /** A challenge was won or lost. */
  | "challenge"
  | "people"
  /** Something befell the stored world, such as a damaged checkpoint. */
  | "storage"
  /** Stands for old entries that thinning has folded together. */
  | "summary";

export interface ChronicleNote {
  tick: number;
  kind: ChronicleKind;
  /** Plain text, which may hold players' names. It does not say the day. */
  text: string;
  /** 3 is what somebody who was away must be told; 1 is the first to be thinned out. */
  weight: 1 | 2 | 3;
  species?: SpeciesKey;
  /** The id of a species of plant, in the tree of life. */
  lineage?: number;
  gene?: GeneKey;
  /** The day that a change is measured from. The charts show the span from then to the note. */
  sinceDay?: number;
  place?: { x: number; y: number };
}

export interface ChronicleEntry extends ChronicleNote {
  /** Rises with each entry, and is never used twice in a world. */
  id: number;
  /** The branch that it was written on, and the last entry of the log by then. Each is left out while it is 0. */
  branch?: number;
  logSerial?: number;
  /** On an act: what lets the same player's next dab join it. `key` stands for the player, the power and the target. */
  deed?: { key: string; count: number; lastTick: number; firstLogSerial?: number };
  /** On a summary: what it stands for, from its own tick to `lastTick`. */
  folded?: { extinctions: number; immigrations: number; lastTick: number };
}

export interface ChronicleChange {
  /** New entries, and new versions of known ones: a brush stroke is one entry that grows. */
  written: ChronicleEntry[];
  droppedIds: number[];
}

/** Oldest first. */
export function applyChronicleChange(
  known: readonly ChronicleEntry[],
  { written, droppedIds }: ChronicleChange,
): ChronicleEntry[] {
  const entries = new Map([...known, ...written].map((entry) => [entry.id, entry]));
  for (const id of droppedIds) entries.delete(id);
  return [...entries.values()].sort((one, other) => one.id - other.id);
}
