/** Keeps one world's simulation and its stored form in step: wakes it from the store, and checkpoints it back. */
import type { LogName } from "../../shared/content/logs.ts";
import type { LogExtract } from "../../shared/sim/index.ts";
import { encodeTerrain } from "../maps/terrain-png.ts";
import type { WorldRecord } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { Checkpointer } from "./checkpointer.ts";
import { encodeThumbnail, sealSave, sealSnapshot } from "./encoding.ts";
import { Journal } from "./journal.ts";
import type { Question } from "./questions.ts";
import { recover } from "./recovery.ts";
import type { WorldDescription } from "./thread-protocol.ts";
import { Thumbnail } from "./thumbnail.ts";
import { WorldRunner } from "./world-runner.ts";
import type { HostSettings, WorldThread } from "./world-thread.ts";

export interface KeeperHooks {
  onFault: (error: unknown) => void;
  onMishap: (text: string) => void;
  onStorage: (failure: Error | null) => void;
}

const NOWHERE = { writeWorld: (): Promise<void> => Promise.resolve() };

export class WorldKeeper {
  readonly runner: WorldRunner;
  readonly journal: Journal;
  readonly checkpointer: Checkpointer;

  readonly #record: WorldRecord;
  readonly #store: Store | null;
  readonly #hooks: KeeperHooks;
  readonly #thumbnail: Thumbnail;
  #isCheckpointing = false;
  #owesPicture = false;

  /** A world with no store lasts only as long as `thread`, which holds a world that has just been made. */
  constructor(
    record: WorldRecord,
    { store, thread }: { store: Store | null; thread: WorldThread | null },
    settings: HostSettings,
    hooks: KeeperHooks,
  ) {
    this.#record = record;
    this.#store = store;
    this.#hooks = hooks;
    this.#thumbnail = new Thumbnail(record, settings.limits.thumbnailFreshMs);
    this.journal = new Journal(store ?? NOWHERE, record, hooks.onStorage);
    this.checkpointer = new Checkpointer(record, this.journal, settings.limits);
    this.runner = new WorldRunner(settings, { fill: (woken) => this.#fill(woken), onFault: hooks.onFault }, thread);
  }

  async download(): Promise<Uint8Array> {
    this.runner.refuseWhenBusy();
    return sealSave(await this.runner.run((thread) => thread.call("payload", null)));
  }

  async terrain(): Promise<Buffer> {
    this.runner.refuseWhenBusy();
    return encodeTerrain(await this.runner.run((thread) => thread.call("terrain", null)));
  }

  /** As JSON. */
  treeOfLife(): Promise<string> {
    this.runner.refuseWhenBusy();
    return this.runner.run((thread) => thread.call("tree", null));
  }

  /** As JSON. */
  ask(question: Question): Promise<string> {
    this.runner.refuseWhenBusy();
    return this.runner.run((thread) => thread.call("ask", question));
  }

  /** The world waits only while the packed rows are copied. */
  readLog(name: LogName): Promise<LogExtract> {
    this.runner.refuseWhenBusy();
    return this.runner.run((thread) => thread.call("log", name));
  }

  /** Null while the world is asleep, when the store has its picture. */
  async picture(): Promise<Uint8Array | null> {
    if (!this.runner.isAwake) return null;
    return this.#thumbnail.get(() => this.runner.runIfAwake((thread) => thread.call("paint", null)));
  }

  /** The world waits while its state is copied, and again while it is painted. Both at once would be felt. */
  checkpointWhenDue(): void {
    if (!this.#store || this.#isCheckpointing || !this.runner.isAwake || !this.checkpointer.isDue) return;
    this.#isCheckpointing = true;
    this.runner
      .runIfAwake((thread) => this.#checkpoint(thread))
      .then((taken) => taken?.journalled)
      .then(() => this.runner.runIfAwake((thread) => this.#picture(thread)))
      .then((taken) => taken?.journalled)
      .then(() => this.journal.flushSoon(), this.#hooks.onFault)
      .finally(() => (this.#isCheckpointing = false));
  }

  /** Resolves once the store has the world as it stands, with nothing to replay. */
  async storeWhole(): Promise<void> {
    await this.runner.runIfAwake((thread) => this.#journalWhole(thread));
    await this.journal.flush();
  }

  /**
   * Puts another simulation in the place of the live one, which is first stored as it ends. `catchUp` runs while the world
   * waits, and `commit` brings the record into line: the store gets all of that in one write, or none of it.
   */
  changeOver(next: WorldThread, catchUp: () => Promise<void>, commit: (now: WorldDescription) => void): Promise<void> {
    return this.runner.run(async (thread) => {
      await (
        await this.#checkpoint(thread)
      ).journalled;
      await this.journal.flush();
      await catchUp();
      const description = await next.call("describe", null);
      const picture = await encodeThumbnail(await next.call("paint", null));
      const sealed = await sealSnapshot(await next.call("snapshot", null));
      commit(description);
      this.checkpointer.takeSealed(sealed);
      this.journal.putThumbnail(picture);
      this.#owesPicture = false;
      this.#thumbnail.forget();
      this.runner.replaceThread(next);
    });
  }

  /** A world that cannot be stored keeps its thread, as does one that `isWanted` again by then. */
  doze(isWanted: () => boolean): Promise<void> {
    return this.runner.doze(async (thread) => {
      await this.#journalWhole(thread);
      await this.journal.flush().catch(() => undefined);
      return this.journal.failure === null && !isWanted();
    });
  }

  async #journalWhole(thread: WorldThread): Promise<void> {
    const taken = this.#store && this.checkpointer.isBehind ? await this.#checkpoint(thread) : null;
    await Promise.all([taken?.journalled, this.#picture(thread).then(({ journalled }) => journalled)]);
    await this.checkpointer.sealed;
  }

  async #checkpoint(thread: WorldThread): Promise<{ journalled: Promise<unknown> }> {
    this.#owesPicture = true;
    return { journalled: this.checkpointer.take(await thread.call("snapshot", null)) };
  }

  async #picture(thread: WorldThread): Promise<{ journalled?: Promise<unknown> }> {
    if (!this.#owesPicture) return {};
    this.#owesPicture = false;
    const pixels = await thread.call("paint", null);
    return { journalled: encodeThumbnail(pixels).then((picture) => this.journal.putThumbnail(picture)) };
  }

  async #fill(thread: WorldThread): Promise<void> {
    if (!this.#store) throw new Error("A world with no store cannot wake.");
    const { status, followsFrom, isExact, mishaps } = await recover(thread, this.#store, this.#record);
    Object.assign(this.#record, status);
    this.#thumbnail.forget();
    this.checkpointer.followFrom(followsFrom);
    for (const mishap of mishaps) this.#hooks.onMishap(mishap);
    if (followsFrom) return;
    if (!isExact) this.#record.firstExactCheckpoint = this.#record.lastCheckpointSerial + 1;
    // Whatever is logged from here on follows from this, and from nothing earlier.
    await this.#journalWhole(thread);
    this.journal.flushSoon();
  }
}
