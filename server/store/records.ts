/** The shapes that are stored. A change to one needs a migration of the data folder. */
import type { Rules } from "../../shared/content/rules.ts";
import type { WorldSettings } from "../../shared/protocol/access.ts";
import type { Counts } from "../../shared/protocol/census.ts";
import type { Deed } from "../../shared/protocol/deeds.ts";
import type { WorldFacts } from "../../shared/protocol/messages.ts";
import type { Speed } from "../../shared/protocol/presence.ts";
import type { Future } from "../../shared/protocol/timeline.ts";

export type { Deed };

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
  /** Left out until the first rewind or repair. See branches.ts. */
  branches?: Branch[];
  /** The world does not follow from checkpoints with a lower serial, since a replay once fell short. */
  firstExactCheckpoint?: number;
  forkOf?: { id: string; name: string; tick: number; wasPublic: boolean };
}

/** A moment of one branch: after so many ticks, and after its entries of the log up to `logSerial`. */
export interface Mark {
  branch: number;
  tick: number;
  logSerial: number;
}

export interface Branch {
  id: number;
  /** Null for the first. */
  parent: Mark | null;
  afterLogSerial: number;
  afterCheckpointSerial: number;
  /** Null for the live one. One that `isKept` is a future that the world can go back to. */
  end: (Omit<Mark, "branch"> & Pick<Future, "cause" | "name"> & { checkpointSerial: number; isKept: boolean }) | null;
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

/** Something that a person did to the simulation, after `tick` ticks had run. */
export interface LogEntry {
  serial: number;
  tick: number;
  rulesVersion: number;
  memberId: string;
  name: string;
  deed: Deed;
  /** These two are only for the timeline, and older entries lack them. */
  changed?: number;
  atMs?: number;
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
