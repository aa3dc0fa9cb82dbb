/** The shapes that are stored. A change to one needs a migration of the data folder. */
import type { Rules } from "../../shared/content/rules.ts";
import type { WorldSettings } from "../../shared/protocol/access.ts";
import type { Act } from "../../shared/protocol/acts.ts";
import type { Counts } from "../../shared/protocol/census.ts";
import type { WorldFacts } from "../../shared/protocol/messages.ts";
import type { Speed } from "../../shared/protocol/presence.ts";

export interface WorldRecord {
  facts: WorldFacts;
  settings: WorldSettings;
  rules: Rules;
  hostKeyHash: string;
  /** Of the address that made it. Null for the server's own. */
  addressHash: string | null;
  createdAtMs: number;
  usedAtMs: number;
  paused: boolean;
  speed: Speed;
  /** How far the world has got. Waking replays from a checkpoint up to here. */
  tick: number;
  counts: Counts;
  /** The serials last given out. */
  lastLogSerial: number;
  lastCheckpointSerial: number;
}

/** A "visitor" plays on a budget while stepped in. A "spectator" has been made one, and cannot step in. */
export type Standing = "owner" | "host" | "player" | "visitor" | "spectator" | "kicked";

/** What one world remembers of one key. */
export interface MemberRecord {
  id: string;
  keyHash: string;
  name: string;
  standing: Standing;
  isSteppedIn: boolean;
  /** False once they have taken the world off their list, until they come back. */
  isListed: boolean;
  budget: { points: number; atMs: number };
  seenAtMs: number;
}

export type Deed =
  | { type: "act"; act: Act }
  /** `points` is what the visitor had to spend. */
  | { type: "visitorAct"; act: Act; points: number }
  | { type: "rules"; rules: Partial<Rules> };

/** Something that a person did to the simulation, after `tick` ticks had run. */
export interface LogEntry {
  serial: number;
  tick: number;
  rulesVersion: number;
  memberId: string;
  name: string;
  deed: Deed;
}

export interface CheckpointHeader {
  serial: number;
  tick: number;
  /** The last entry of the log that it includes. */
  logSerial: number;
  /** Of the engine that wrote it, and that ran the ticks after it. */
  rulesVersion: number;
}

export interface Checkpoint extends CheckpointHeader {
  save: Uint8Array;
  /** JSON: what the chronicler and the visitors' cap remember, which is no part of a save. */
  annex: string;
}
