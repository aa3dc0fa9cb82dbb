/** Rebuilds past moments, each in a thread of its own and only a few at once, so that live worlds go on undisturbed. */
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { log } from "../../log.ts";
import { RecentMap } from "../../recent-map.ts";
import { Status, StatusRefusal } from "../../status-refusal.ts";
import { holderOf } from "../../store/branches.ts";
import type { Checkpoint, LogEntry } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { Tally } from "../../tally.ts";
import { TokenBucket } from "../../token-bucket.ts";
import { Turns } from "../../turns.ts";
import { expandLogbook } from "../encoding.ts";
import type { HostedWorld } from "../hosted-world.ts";
import { Replay } from "../replay.ts";
import { storageRefusal } from "../storage-trouble.ts";
import { STOPPING } from "../world-registry.ts";
import { ThreadFault, WorldThread, type HostSettings } from "../world-thread.ts";
import type { Archive, Past, Route } from "./past.ts";
import { RecentLogs } from "./recent-logs.ts";

const REMEMBERED_ADDRESSES = 10_000;
const BUSY = "Other past moments are still being worked out. Try again in a moment.";

/** Whoever gets one has to stop its thread, or hand it on. */
export interface Rebuilt {
  thread: WorldThread;
  /** Its happenings are those of the route's detour. */
  replay: Replay;
  /** How many of the detour's deeds could not be done. */
  lost: number;
}

export class Replays {
  readonly #context: HostSettings & { store: Store };
  readonly #logs: RecentLogs;
  readonly #turns: Record<"hosts" | "others", Turns>;
  readonly #queued: Tally;
  readonly #queuedByAddress: Tally;
  readonly #allowances = new RecentMap<string, TokenBucket>(REMEMBERED_ADDRESSES);
  readonly #working = new Set<WorldThread>();
  #isStopped = false;

  constructor(context: HostSettings & { store: Store }) {
    const { replaysAtOnce, queuedReplays } = context.limits;
    this.#context = context;
    this.#logs = new RecentLogs(context.store);
    this.#turns = { hosts: new Turns(replaysAtOnce), others: new Turns(replaysAtOnce) };
    this.#queued = new Tally(queuedReplays, BUSY);
    this.#queuedByAddress = new Tally(Math.ceil(queuedReplays / 4), BUSY);
  }

  async readArchive(world: HostedWorld): Promise<Archive> {
    if (world.record.facts.past) throw new Refusal("This is a still moment of another world. Ask that world instead.");
    const { store } = this.#context;
    const record = structuredClone(world.record);
    await world.journal.flush().catch((error: unknown) => {
      throw storageRefusal(error, "The world's past cannot be read just now");
    });
    const checkpoints = await store.listCheckpoints(world.id);
    return { record, checkpoints, log: await this.#logs.read(world, checkpoints.at(0)?.serial ?? 0) };
  }

  readLog(worldId: string, afterSerial: number): Promise<LogEntry[]> {
    return this.#context.store.readLog(worldId, afterSerial);
  }

  async readCheckpoint({ record }: Past, { checkpoint }: Route): Promise<Checkpoint> {
    const stored = await this.#context.store.readCheckpoint(record.facts.id, checkpoint.serial);
    if (stored) return stored;
    throw new StatusRefusal(
      Status.gone,
      "That moment has just been thinned out, or is damaged. Try again, or try another.",
    );
  }

  /** `address` is null for a host, who has only one under way for each world, and so need not queue behind spectators. */
  async rebuild(world: HostedWorld, past: Past, route: Route, address: string | null): Promise<Rebuilt> {
    const releases = address === null ? [] : this.#admit(address);
    try {
      const turns = this.#turns[address === null ? "hosts" : "others"];
      return await turns.take(() => this.#rebuild(world, past, route), address ?? world.record.addressHash);
    } finally {
      for (const release of releases) release();
    }
  }

  stop(): void {
    this.#isStopped = true;
    for (const thread of this.#working) thread.stop();
  }

  #admit(address: string): (() => void)[] {
    const { replayBurst, replaysPerSecond } = this.#context.limits;
    const allowance = this.#allowances.get(address) ?? new TokenBucket(replayBurst, replaysPerSecond);
    this.#allowances.set(address, allowance);
    this.#queued.refuseWhenFull("");
    this.#queuedByAddress.refuseWhenFull(address);
    if (allowance.take()) return [this.#queued.hold(""), this.#queuedByAddress.hold(address)];
    throw new StatusRefusal(
      Status.tooMany,
      "Too many past moments from this address. Wait a few seconds and try again.",
    );
  }

  async #rebuild(world: HostedWorld, past: Past, route: Route): Promise<Rebuilt> {
    if (this.#isStopped) throw STOPPING;
    const { save, annex } = await this.readCheckpoint(past, route);
    const logbook = await this.#readLogbook(world, route);
    if (this.#isStopped) throw STOPPING;
    const thread = new WorldThread(this.#context);
    this.#working.add(thread);
    try {
      const replay = new Replay(thread, await thread.call("load", { save, annex, logbook }));
      if ((await play(replay, route.entries, route.mark.tick)) > 0) throw new ThreadFault("its acts did not replay");
      replay.happenings.length = 0;
      return { thread, replay, lost: route.detour ? await play(replay, route.detour.entries, route.detour.tick) : 0 };
    } catch (error) {
      thread.stop();
      throw this.#isStopped ? STOPPING : asRefusal(error, past);
    } finally {
      this.#working.delete(thread);
    }
  }

  /** One from later on the same line, which the thread cuts back. The world may have been rewound since the route was found. */
  async #readLogbook({ id, record }: HostedWorld, { mark }: Route): Promise<Uint8Array | null> {
    const holder = holderOf(record, mark);
    if (!holder) return null;
    const compressed = await this.#context.store.readLogbook(id, holder.end?.checkpointSerial);
    return compressed && expandLogbook(compressed);
  }
}

/** Says how many of the deeds were refused. */
export async function play(replay: Replay, entries: readonly LogEntry[], lastTick: number): Promise<number> {
  const runUntil = async (tick: number): Promise<void> => {
    if (await replay.runUntil(tick)) return;
    throw new StatusRefusal(Status.gone, "That moment would take too long to work out. Choose another.");
  };
  let refused = 0;
  for (const entry of entries) {
    await runUntil(entry.tick);
    if ((await replay.apply(entry)) === null) refused++;
  }
  await runUntil(lastTick);
  return refused;
}

export function asRefusal(error: unknown, { record }: Past): unknown {
  if (!(error instanceof ThreadFault)) return error;
  log.error({ world: record.facts.id, err: error.cause ?? error }, `A replay failed because ${error.message}`);
  return new StatusRefusal(Status.gone, `That moment could not be worked out: ${error.message}. Choose another.`);
}
