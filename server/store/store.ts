/** What the server needs of a database. Every call is atomic, and durable once it has resolved. */
import type { ChronicleChange, ChronicleEntry } from "../../shared/protocol/chronicle.ts";
import type { Checkpoint, CheckpointHeader, LogEntry, MemberRecord, WorldRecord } from "./records.ts";

/** How many of a world's newest checkpoints always have the whole log after them. */
export const REPLAYABLE_CHECKPOINTS = 3;

export interface StoredWorld {
  record: WorldRecord;
  members: MemberRecord[];
  /** Oldest first. */
  chronicle: ChronicleEntry[];
}

/** Everything new about one world. Writing the same again changes nothing, so a write in doubt can be repeated. */
export interface WorldWrite {
  record: WorldRecord;
  log: LogEntry[];
  members: MemberRecord[];
  droppedMemberIds: string[];
  chronicle: ChronicleChange;
  /** With one, older checkpoints and the log are thinned. */
  checkpoint: Checkpoint | null;
  /** The world's CSV logs at that checkpoint, packed. Only the newest is kept, and those that end a future. */
  logbook: Uint8Array | null;
  thumbnail: Uint8Array | null;
}

export interface StoreUsage {
  worlds: number;
  /** What the data takes up, not counting room that has been freed for reuse. */
  bytes: number;
}

export interface Store {
  /** The server's own few facts, such as the hash of the operator's key. */
  readSetting(name: string): Promise<string | null>;
  writeSetting(name: string, value: string): Promise<void>;
  /** Writes it only if there is none yet. Gives the one that stands, which is the same for all who ask at once. */
  settleSetting(name: string, value: string): Promise<string>;

  /** Makes the world if it is new. */
  writeWorld(write: WorldWrite): Promise<void>;
  readWorld(id: string): Promise<StoredWorld | null>;
  deleteWorld(id: string): Promise<void>;

  /** These three give the most recently used first. */
  listWorlds(): Promise<WorldRecord[]>;
  listPublicWorlds(): Promise<WorldRecord[]>;
  listWorldsOfMember(keyHash: string): Promise<{ record: WorldRecord; member: MemberRecord }[]>;
  countWorldsFrom(addressHash: string): Promise<number>;
  usage(): Promise<StoreUsage>;

  /** Newest first, without those that were set aside. */
  listCheckpoints(worldId: string): Promise<CheckpointHeader[]>;
  /** Null when it is missing, or is not as it was written. */
  readCheckpoint(worldId: string, serial: number): Promise<Checkpoint | null>;
  /** Keeps a damaged checkpoint for the operator, out of the way. */
  setCheckpointAside(worldId: string, serial: number): Promise<void>;
  /** In order. An entry that is unreadable is left out. */
  readLog(worldId: string, afterSerial: number): Promise<LogEntry[]>;
  /** By default that of the newest checkpoint, even one that is set aside. Null when it is missing or damaged. */
  readLogbook(worldId: string, serial?: number): Promise<Uint8Array | null>;
  readThumbnail(worldId: string): Promise<Uint8Array | null>;

  /** Waits for the calls that were made before it. */
  close(): Promise<void>;
}

/** With several processes on one database, a world can be written only by the one that has its lease. */
export interface Leases {
  /** False once they have gone unrenewed for so long that another process may have taken them. */
  readonly areSure: boolean;
  /** False if another process has it, or the world is not in that state. */
  take(worldId: string, state: "stored" | "new"): Promise<boolean>;
  release(worldId: string): Promise<void>;
}

/** What a request that is under way will add to the counts that quotas limit. */
export interface Claim {
  addressHash: string | null;
  isNew: boolean;
  /** Null unless the world is to be public. */
  publicSideTiles: number | null;
}

export interface ClaimBook {
  /** Holds the claim until `work`, which is told of those that came before it, has finished. */
  holding<Result>(claim: Claim, work: (earlier: Claim[]) => Promise<Result>): Promise<Result>;
}

export type StoreCalls = Omit<Store, "close">;

export const TROUBLE_CLAUSES = {
  full: "the server's disk is full",
  readOnly: "the server's disk is read-only",
  damaged: "the server's stored data is damaged",
  failed: "the server's storage has failed",
  unreachable: "the server cannot reach its database",
  leaseLost: "the world has moved to another server",
};

export type StoreTrouble = keyof typeof TROUBLE_CLAUSES;

/** A call has failed, and changed nothing unless the database became unreachable as it ended. The message is a clause for players. */
export class StoreError extends Error {
  override readonly name = "StoreError";
  readonly trouble: StoreTrouble;

  constructor(trouble: StoreTrouble, message: string, options?: ErrorOptions) {
    super(message, options);
    this.trouble = trouble;
  }
}

export function isTrouble(error: unknown, ...troubles: StoreTrouble[]): boolean {
  return error instanceof StoreError && troubles.includes(error.trouble);
}

/** In the database's own words, for the operator. */
export function detailOf(error: unknown): string {
  const reason = error instanceof StoreError && error.cause instanceof Error ? error.cause : error;
  return reason instanceof Error ? reason.message : String(reason);
}
