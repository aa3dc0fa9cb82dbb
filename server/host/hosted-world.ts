/** One world that this server has open: its record, people, chronicle and clock, and the simulation when it is awake. */
import { EventEmitter } from "node:events";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { ChronicleChange } from "../../shared/protocol/chronicle.ts";
import type { ActReport } from "../../shared/protocol/messages.ts";
import { RULES_VERSION } from "../../shared/sim/index.ts";
import type { Member } from "../access/member.ts";
import { Members } from "../access/members.ts";
import type { ServerLimits } from "../limits.ts";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { Deed, LogEntry, WorldRecord } from "../store/records.ts";
import { isTrouble, StoreError, TROUBLE_CLAUSES, type Leases, type Store, type StoredWorld } from "../store/store.ts";
import { TokenBucket } from "../token-bucket.ts";
import { ChatLog } from "./chat-log.ts";
import type { Journal } from "./journal.ts";
import { Pace } from "./pace.ts";
import { stepsPerTick } from "./population.ts";
import { describeStorageTrouble, MOVED, STANDING_STILL, storageRefusal } from "./storage-trouble.ts";
import type { Advance, AdvanceRequest, DeedResult } from "./thread-protocol.ts";
import { WorldChronicle } from "./world-chronicle.ts";
import { WorldClock } from "./world-clock.ts";
import { WorldKeeper } from "./world-keeper.ts";
import { ThreadFault, type HostSettings, type WorldThread } from "./world-thread.ts";

export interface WorldEvents {
  /** Once it is stored. */
  act: [ActReport];
  chronicle: [ChronicleChange];
  settings: [];
  rules: [];
  /** Their standing has changed, which everybody can see. */
  standing: [Member];
  budget: [Member];
  storage: [];
  /** A rewind or a repair has put it on another branch. */
  branch: [];
  /** With a reason, people cannot come back by themselves. */
  close: [reason: string | null];
}

export interface WorldContext extends HostSettings {
  /** Null for a world that is not kept. */
  store: Store | null;
  /** Only where processes share the store. */
  leases?: Leases;
  operatorKeyHash: string | null;
  /** Whether the server's own public worlds run. */
  ownPublicWorlds: boolean;
}

/** Such a world is also the kind that is listed. */
export function runsUnattended({ settings, addressHash }: WorldRecord, ownPublicWorlds: boolean): boolean {
  return settings.visibility === "public" && (addressHash !== null || ownPublicWorlds);
}

export class HostedWorld extends EventEmitter<WorldEvents> {
  readonly record: WorldRecord;
  readonly limits: ServerLimits;
  readonly keeper: WorldKeeper;
  readonly journal: Journal;
  readonly members: Members;
  readonly chronicle: WorldChronicle;
  readonly pace: Pace;
  readonly clock: WorldClock;
  readonly chat = new ChatLog();
  readonly downloads: TokenBucket;
  /** Apart from downloads, since an open tree of life asks again and again. */
  readonly treeReadings: TokenBucket;
  /** So do open charts, families and overlays. */
  readonly questions: TokenBucket;
  /** Hosts have their own, as they need the timeline most when a crowd is in the way. */
  readonly timelineReadings: Record<"hosts" | "others", TokenBucket>;
  /** For all visitors together, so that they cannot crowd out the host. */
  readonly visitorActs: TokenBucket;
  /** Who is connected. Its room keeps this up to date. */
  audience = { players: 0, spectators: 0 };
  hasRoom = false;
  isChangingBranch = false;
  /** When the server last needed it open. */
  lastNeededMs = performance.now();
  /** What a request gets once the world is closing. */
  closeRefusal: StatusRefusal | null = null;
  /** Settles once it has closed and will write no more. */
  closed: Promise<void> | null = null;

  readonly #ownPublicWorlds: boolean;
  readonly #leases: Leases | undefined;

  constructor({ record, members, chronicle }: StoredWorld, context: WorldContext, thread: WorldThread | null = null) {
    super();
    const { limits, store } = context;
    this.record = record;
    this.limits = limits;
    this.#ownPublicWorlds = context.ownPublicWorlds;
    this.#leases = store ? context.leases : undefined;
    this.keeper = new WorldKeeper(record, { store, thread }, context, {
      onFault: (error) => this.fail(error),
      onMishap: (text) => this.chronicle.note("storage", 3, text),
      onStorage: (failure) => this.#reportStorage(failure),
    });
    this.journal = this.keeper.journal;
    this.members = new Members(record, members, this.journal, context);
    this.chronicle = new WorldChronicle(chronicle, record, (change) => {
      this.journal.changeChronicle(change);
      this.emit("chronicle", change);
    });
    this.pace = new Pace(record);
    this.clock = new WorldClock(this);
    this.downloads = new TokenBucket(limits.downloadBurst, limits.downloadsPerSecond);
    this.treeReadings = new TokenBucket(limits.treeBurst, limits.treesPerSecond);
    this.questions = new TokenBucket(limits.questionBurst, limits.questionsPerSecond);
    const readings = (): TokenBucket => new TokenBucket(limits.timelineBurst, limits.timelinesPerSecond);
    this.timelineReadings = { hosts: readings(), others: readings() };
    this.visitorActs = new TokenBucket(limits.visitorActBurst, limits.visitorActsPerSecond);
  }

  get id(): string {
    return this.record.facts.id;
  }

  get day(): number {
    return Math.floor(this.record.tick / TICKS_PER_DAY);
  }

  get isOpen(): boolean {
    return this.closeRefusal === null;
  }

  get runsUnattended(): boolean {
    return runsUnattended(this.record, this.#ownPublicWorlds);
  }

  /** While another process may be running it. */
  get standsStill(): boolean {
    return this.#leases?.areSure === false;
  }

  get storageTrouble(): string | null {
    if (this.standsStill) return STANDING_STILL;
    return this.journal.failure && describeStorageTrouble(this.journal.failure);
  }

  refuseWhenClosed(): void {
    if (this.closeRefusal) throw this.closeRefusal;
  }

  /** Somebody has come, gone or changed something. */
  noteUse(): void {
    this.record.usedAtMs = Date.now();
    this.lastNeededMs = performance.now();
  }

  /** Applies and logs a deed. `choose` runs when its turn comes, and `after` before anything else can happen. */
  perform<Result>(
    by: { memberId: string; name: string },
    choose: () => Deed,
    after: (result: DeedResult) => Result,
  ): Promise<Result> {
    this.refuseWhenClosed();
    this.keeper.runner.refuseWhenBusy();
    return this.keeper.runner.run(async (thread) => {
      const deed = choose();
      const result = await thread.call("deed", { deed, playerName: by.name });
      this.addToLog({ ...by, deed, tick: result.tick, changed: result.changed, atMs: Date.now() });
      this.record.counts = result.counts;
      this.noteUse();
      return after(result);
    });
  }

  addToLog(entry: Omit<LogEntry, "serial" | "rulesVersion">): void {
    this.journal.addToLog({ ...entry, serial: ++this.record.lastLogSerial, rulesVersion: RULES_VERSION });
  }

  advance(request: AdvanceRequest): Promise<Advance> {
    return this.keeper.runner.run(async (thread) => {
      const advance = await thread.call("advance", request);
      Object.assign(this.record, { tick: advance.tick, counts: advance.counts });
      this.lastNeededMs = performance.now();
      this.chronicle.add(advance.notes);
      metrics.ticks.inc(advance.ticksRun);
      this.keeper.checkpointer.noteWork(advance.ticksRun * stepsPerTick(advance.counts));
      this.keeper.checkpointWhenDue();
      return advance;
    });
  }

  /** Closes this world, and no other, over something that should not have happened. What it had logged is kept. */
  fail(error: unknown): void {
    if (!this.isOpen) return;
    if (isTrouble(error, "leaseLost")) return this.surrender();
    if (isTrouble(error, "unreachable"))
      return void this.close(storageRefusal(error, "This world cannot wake"), { tell: false, checkpoint: false });
    if (error instanceof StatusRefusal) return void this.close(error, { tell: true, checkpoint: false });
    const isThreadFault = error instanceof ThreadFault;
    const cause = isThreadFault ? error.message : "the server hit a fault";
    log.error({ world: this.id, err: (isThreadFault && error.cause) || error }, `A world stopped because ${cause}`);
    metrics.worldFaults.inc();
    const reason = `This world has stopped because ${cause}. Open it again to go on from where it was last saved.`;
    void this.close(new StatusRefusal(Status.gone, reason), { tell: true, checkpoint: false });
  }

  /** Closes a world whose lease is lost, and writes nothing more. People's pages find it again wherever it resumes. */
  surrender(): void {
    if (!this.isOpen) return;
    log.warn({ world: this.id }, "A world's lease was lost, so it has stopped in this process");
    metrics.leasesLost.inc();
    this.journal.abandon(new StoreError("leaseLost", TROUBLE_CLAUSES.leaseLost));
    void this.close(MOVED, { tell: false, checkpoint: false });
  }

  /** With `checkpoint`, the requests that are waiting run first. Without `tell`, people's pages try to come back. */
  close(refusal: StatusRefusal, { tell, checkpoint }: { tell: boolean; checkpoint: boolean }): Promise<void> {
    this.closeRefusal ??= refusal;
    return (this.closed ??= (async (): Promise<void> => {
      // A failure here has been reported, and leaves the last good save.
      if (checkpoint) await this.keeper.storeWhole().catch(() => undefined);
      this.keeper.runner.stop(refusal);
      await this.journal.close();
      this.emit("close", tell ? refusal.message : null);
    })());
  }

  #reportStorage(failure: Error | null): void {
    if (this.isOpen && isTrouble(failure, "leaseLost")) return this.surrender();
    if (failure) log.error({ world: this.id, err: failure }, `A world cannot be saved: ${failure.message}`);
    else log.info({ world: this.id }, "A world is being saved again");
    this.emit("storage");
  }
}
