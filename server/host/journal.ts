/**
 * What one world has yet to store. It all goes in one atomic write, so the store always holds a moment that really
 * was. A write that fails stays here, in order, until one succeeds.
 */
import type { ChronicleChange, ChronicleEntry } from "../../shared/protocol/chronicle.ts";
import { metrics } from "../metrics.ts";
import type { Checkpoint, LogEntry, MemberRecord, WorldRecord } from "../store/records.ts";
import type { Store, WorldWrite } from "../store/store.ts";

export class Journal {
  /** How far the world would have got, if the process died now. */
  storedTick: number;
  /** Why the last write failed, or null if it did not. */
  failure: Error | null = null;

  readonly #store: Pick<Store, "writeWorld">;
  readonly #record: WorldRecord;
  readonly #onOutcome: (failure: Error | null) => void;
  #log: LogEntry[] = [];
  /** In these two, null stands for one that has been dropped. */
  #members = new Map<string, MemberRecord | null>();
  #chronicle = new Map<number, ChronicleEntry | null>();
  #checkpoint: Checkpoint | null = null;
  #logbook: Uint8Array | null = null;
  #thumbnail: Uint8Array | null = null;
  #storedRecord: string;
  #lastWrite: Promise<unknown> = Promise.resolve();
  #nextWrite: Promise<void> | null = null;
  #isClosed = false;

  /** `record` is live: each write takes it as it then stands. `onOutcome` hears when writes start or stop failing. */
  constructor(store: Pick<Store, "writeWorld">, record: WorldRecord, onOutcome: (failure: Error | null) => void) {
    this.#store = store;
    this.#record = record;
    this.#onOutcome = onOutcome;
    this.storedTick = record.tick;
    this.#storedRecord = JSON.stringify(record);
  }

  get hasNews(): boolean {
    const hasParts = this.#log.length + this.#members.size + this.#chronicle.size > 0 || this.#checkpoint !== null;
    return hasParts || this.#thumbnail !== null || JSON.stringify(this.#record) !== this.#storedRecord;
  }

  addToLog(entry: LogEntry): void {
    this.#log.push(entry);
  }

  putMember(id: string, member: MemberRecord | null): void {
    this.#members.set(id, member);
  }

  changeChronicle({ written, droppedIds }: ChronicleChange): void {
    for (const entry of written) this.#chronicle.set(entry.id, entry);
    for (const id of droppedIds) this.#chronicle.set(id, null);
  }

  putCheckpoint(checkpoint: Checkpoint, logbook: Uint8Array): void {
    if (checkpoint.serial <= (this.#checkpoint?.serial ?? 0)) return;
    this.#checkpoint = checkpoint;
    this.#logbook = logbook;
  }

  putThumbnail(thumbnail: Uint8Array): void {
    this.#thumbnail = thumbnail;
  }

  /** Resolves once everything up to now is durable. Calls that come during a write share the next one. */
  flush(): Promise<void> {
    if (!this.#nextWrite) {
      this.#nextWrite = this.#lastWrite.then(() => this.#write());
      this.#lastWrite = this.#nextWrite.catch(() => undefined);
    }
    return this.#nextWrite;
  }

  /** For when nobody waits: a failure is reported through `onOutcome`. */
  flushSoon(): void {
    this.flush().catch(() => undefined);
  }

  /** After this nothing more is written, so the world can be deleted, or opened anew. */
  async close(): Promise<void> {
    this.flushSoon();
    await this.#lastWrite;
    this.#isClosed = true;
    await this.#lastWrite;
  }

  /** For a world that was never stored and must not be after all, or that is no longer this process's to store. */
  abandon(why: Error | null = this.failure): void {
    this.failure = why;
    this.#isClosed = true;
  }

  async #write(): Promise<void> {
    this.#nextWrite = null;
    if (!this.hasNews) return;
    if (this.#isClosed) throw this.failure ?? new Error("The world's journal is closed.");
    const [members, chronicle] = [this.#members, this.#chronicle];
    const write = this.#takeWrite();
    const stopTimer = metrics.storeWriteSeconds.startTimer();
    try {
      await this.#store.writeWorld(write);
      this.storedTick = write.record.tick;
      this.#storedRecord = JSON.stringify(write.record);
      this.#report(null);
    } catch (error) {
      this.#log = [...write.log, ...this.#log];
      this.#members = new Map([...members, ...this.#members]);
      this.#chronicle = new Map([...chronicle, ...this.#chronicle]);
      this.#checkpoint ??= write.checkpoint;
      this.#logbook ??= write.logbook;
      this.#thumbnail ??= write.thumbnail;
      this.#storedRecord = "";
      this.#report(error as Error);
      throw error;
    } finally {
      stopTimer();
    }
  }

  #takeWrite(): WorldWrite {
    const write = {
      record: structuredClone(this.#record),
      log: this.#log,
      members: structuredClone(keptIn(this.#members)),
      droppedMemberIds: droppedFrom(this.#members),
      chronicle: { written: keptIn(this.#chronicle), droppedIds: droppedFrom(this.#chronicle) },
      checkpoint: this.#checkpoint,
      logbook: this.#logbook,
      thumbnail: this.#thumbnail,
    };
    this.#log = [];
    this.#members = new Map();
    this.#chronicle = new Map();
    this.#checkpoint = this.#logbook = this.#thumbnail = null;
    return write;
  }

  #report(failure: Error | null): void {
    const isNews = failure?.message !== this.failure?.message;
    this.failure = failure;
    if (isNews) this.#onOutcome(failure);
  }
}

function keptIn<Value>(changes: Map<unknown, Value | null>): Value[] {
  return [...changes.values()].filter((value) => value !== null);
}

function droppedFrom<Key>(changes: Map<Key, unknown>): Key[] {
  return [...changes].flatMap(([key, value]) => (value === null ? [key] : []));
}
