/**
 * Takes one world's checkpoints. The log and the stored tick already say everything that happened, so a checkpoint
 * only keeps the replay short: it is due sooner for a world that has done much work.
 */
import { RULES_VERSION } from "../../shared/sim/index.ts";
import type { ServerLimits } from "../limits.ts";
import type { CheckpointHeader, WorldRecord } from "../store/records.ts";
import { sealSnapshot, type SealedSnapshot } from "./encoding.ts";
import type { Journal } from "./journal.ts";
import type { Snapshot } from "./thread-protocol.ts";

/** Each takes a few seconds to replay. */
const MANY_ANIMAL_STEPS = 2_000_000;
const MANY_DEEDS = 200;
/** However busy a world is, its checkpoints come no faster than these allow. */
const SHORTEST_GAP_MS = 5000;
const SAVE_BYTES_PER_MS = 500;
/** A larger one puts off the next in proportion, as a great world of evolving plants would wear the disk. */
const LARGE_CHECKPOINT_BYTES = 8 * 1024 * 1024;

export class Checkpointer {
  readonly #record: WorldRecord;
  readonly #journal: Journal;
  readonly #limits: ServerLimits;
  /** Null when the store has no checkpoint that the world follows from. */
  #last: Pick<CheckpointHeader, "tick" | "logSerial"> | null = null;
  #lastAtMs = performance.now();
  #lastBytes = 0;
  #animalSteps = 0;
  #sealing: Promise<unknown> = Promise.resolve();

  constructor(record: WorldRecord, journal: Journal, limits: ServerLimits) {
    this.#record = record;
    this.#journal = journal;
    this.#limits = limits;
  }

  get isBehind(): boolean {
    return this.#last?.tick !== this.#record.tick || this.#last.logSerial !== this.#record.lastLogSerial;
  }

  get isDue(): boolean {
    const elapsedMs = performance.now() - this.#lastAtMs;
    const deeds = this.#record.lastLogSerial - (this.#last?.logSerial ?? 0);
    const isBusy = this.#animalSteps >= MANY_ANIMAL_STEPS || deeds >= MANY_DEEDS;
    const busyGapMs = SHORTEST_GAP_MS + this.#lastBytes / SAVE_BYTES_PER_MS;
    const usualGapMs = this.#limits.checkpointEveryMs * Math.max(1, this.#lastBytes / LARGE_CHECKPOINT_BYTES);
    return this.isBehind && (elapsedMs >= usualGapMs || (isBusy && elapsedMs >= busyGapMs));
  }

  /** Settles once every checkpoint that has been taken is in the journal. */
  get sealed(): Promise<unknown> {
    return this.#sealing;
  }

  followFrom(checkpoint: CheckpointHeader | null): void {
    this.#last = checkpoint && { tick: checkpoint.tick, logSerial: checkpoint.logSerial };
    this.#lastAtMs = performance.now();
  }

  noteWork(animalSteps: number): void {
    this.#animalSteps += animalSteps;
  }

  /** Call it before the world's next request runs. It resolves once the checkpoint is in the journal. */
  take(snapshot: Snapshot): Promise<void> {
    const header = this.#nextHeader(snapshot.tick);
    const sealing = this.#sealing.then(async () => this.#put(header, await sealSnapshot(snapshot)));
    this.#sealing = sealing.catch(() => undefined);
    return sealing;
  }

  /** For one that must be stored in the same write as a change to the record. */
  takeSealed(sealed: SealedSnapshot): void {
    this.#put(this.#nextHeader(sealed.tick), sealed);
  }

  #nextHeader(tick: number): CheckpointHeader {
    const serial = ++this.#record.lastCheckpointSerial;
    const header = { serial, tick, logSerial: this.#record.lastLogSerial, rulesVersion: RULES_VERSION };
    this.followFrom(header);
    this.#animalSteps = 0;
    return header;
  }

  #put(header: CheckpointHeader, { save, annex, logbook }: SealedSnapshot): void {
    this.#lastBytes = save.length + logbook.length;
    this.#journal.putCheckpoint({ ...header, save, annex }, logbook);
  }
}
