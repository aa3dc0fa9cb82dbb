/** The worlds that this server has open. It opens a stored one when it is asked for, and puts idle ones away again. */
import { WORLD_DELETED } from "../../shared/protocol/endings.ts";
import type { CreatedWorld } from "../../shared/protocol/http.ts";
import { quote } from "../../shared/protocol/refusal.ts";
import { newId } from "../keys.ts";
import { log } from "../log.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { WorldRecord } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { foundWorld, type Founding } from "./founding.ts";
import { HostedWorld, runsUnattended, type WorldContext } from "./hosted-world.ts";
import { MOVED, storageRefusal } from "./storage-trouble.ts";

export const STOPPING = new StatusRefusal(Status.unavailable, "The server is stopping. Try again in a moment.");
const PUT_AWAY = new StatusRefusal(Status.unavailable, "This world was just going to sleep. Try again.");
const REOPENING = new StatusRefusal(Status.unavailable, "This world is being opened afresh. Try again.");
const DELETED = new StatusRefusal(Status.notFound, WORLD_DELETED);

export class WorldRegistry {
  readonly store: Store;
  readonly #context: WorldContext;
  readonly #worlds = new Map<string, HostedWorld>();
  /** By id: a founding, an opening, a putting away or a deletion that is under way. */
  readonly #changing = new Map<string, Promise<unknown>>();
  readonly #sweeper: NodeJS.Timeout;
  #isStopping = false;

  constructor(context: WorldContext & { store: Store }) {
    this.store = context.store;
    this.#context = context;
    this.#sweeper = setInterval(() => this.#sweep(), context.limits.sweepEveryMs).unref();
  }

  get worlds(): HostedWorld[] {
    return [...this.#worlds.values()].filter(({ isOpen }) => isOpen);
  }

  /** Why some world cannot be saved. */
  get storageFailure(): Error | null {
    return this.worlds.find(({ journal }) => journal.failure)?.journal.failure ?? null;
  }

  get isOutOfThreads(): boolean {
    return this.#context.threads.size >= this.#context.limits.awakeWorlds;
  }

  keepsRunning(record: WorldRecord): boolean {
    return runsUnattended(record, this.#context.ownPublicWorlds);
  }

  /** Without opening it. */
  peek(id: string): HostedWorld | undefined {
    const world = this.#worlds.get(id);
    return world?.isOpen ? world : undefined;
  }

  async create(founding: Founding): Promise<CreatedWorld> {
    if (this.#isStopping && "thread" in founding.origin) founding.origin.thread.stop();
    if (this.#isStopping) throw STOPPING;
    const { id = newId() } = founding;
    // As a change, so that nothing opens a second copy between its first write and its adoption.
    return this.#change(id, this.#found({ ...founding, id }));
  }

  async open(id: string): Promise<HostedWorld> {
    for (;;) {
      if (this.#isStopping) throw STOPPING;
      const world = this.#worlds.get(id);
      const change = this.#changing.get(id) ?? world?.closed;
      if (change) await change.catch(() => undefined);
      else if (!world) return this.#change(id, this.#read(id));
      else {
        world.lastNeededMs = performance.now();
        return world;
      }
    }
  }

  async delete(world: HostedWorld): Promise<void> {
    world.refuseWhenClosed();
    const closing = world.close(DELETED, { tell: true, checkpoint: false });
    await this.#change(
      world.id,
      closing.then(() => this.store.deleteWorld(world.id)).then(() => this.#release(world.id)),
    ).catch((error: unknown) => {
      throw storageRefusal(error, "The world was not deleted");
    });
    log.info({ world: world.id }, "A world was deleted");
  }

  /** Closes the worlds that know another key, as a restart would. True if there were any. */
  async changeOperator(keyHash: string): Promise<boolean> {
    this.#context.operatorKeyHash = keyHash;
    const stale = this.worlds.filter(({ members }) => members.operatorKeyHash !== keyHash);
    await Promise.all(stale.map((world) => world.close(REOPENING, { tell: false, checkpoint: true })));
    return stale.length > 0;
  }

  /** Checkpoints every world. Resolves to how many could not be saved. */
  async close(): Promise<number> {
    this.#isStopping = true;
    clearInterval(this.#sweeper);
    const closeAll = (): Promise<HostedWorld>[] =>
      [...this.#worlds.values()].map((world) =>
        world.close(STOPPING, { tell: false, checkpoint: true }).then(() => world),
      );
    const closing = closeAll();
    await Promise.allSettled(this.#changing.values());
    const closed = new Set(await Promise.all([...closing, ...closeAll()]));
    return [...closed].filter(({ journal }) => journal.failure !== null).length;
  }

  #change<Result>(id: string, work: Promise<Result>): Promise<Result> {
    const change: Promise<Result> = work.finally(() => this.#changing.get(id) === change && this.#changing.delete(id));
    this.#changing.set(id, change);
    return change;
  }

  async #found(founding: Founding & { id: string }): Promise<CreatedWorld> {
    const { id } = founding;
    try {
      if ((await this.#context.leases?.take(id, "new")) === false) throw MOVED;
      const { world, hostKey } = await foundWorld(founding, this.#context);
      this.#adopt(world);
      log.info({ world: id, preset: world.record.facts.preset }, "A world was made");
      return { id, hostKey };
    } catch (error) {
      if ("thread" in founding.origin) founding.origin.thread.stop();
      await this.#release(id);
      throw error;
    }
  }

  /** A lease that stays does no harm: requests for that world come here, and open it again. */
  async #release(id: string): Promise<void> {
    await this.#context.leases?.release(id).catch(() => undefined);
  }

  /** Only here, once an earlier copy has closed, is a stored world's lease taken. So a stale copy can never write under it. */
  async #read(id: string): Promise<HostedWorld> {
    const isOurs = (await this.#context.leases?.take(id, "stored")) ?? true;
    const stored = await this.store.readWorld(id);
    if (stored && !isOurs) throw MOVED;
    if (stored) return this.#adopt(new HostedWorld(stored, this.#context));
    throw new StatusRefusal(
      Status.notFound,
      `There is no world ${quote(id)} on this server. Check the link; its host may have deleted it.`,
    );
  }

  #adopt(world: HostedWorld): HostedWorld {
    this.#worlds.set(world.id, world);
    world.once("close", () => {
      this.#worlds.delete(world.id);
      // It found no thread here, and another process may have one.
      if (world.closeRefusal?.status === Status.tooMany) void this.#change(world.id, this.#release(world.id));
    });
    world.clock.startIfWanted();
    this.#putAwayIdle(world);
    return world;
  }

  #sweep(): void {
    for (const { journal, keeper } of this.worlds) {
      keeper.checkpointWhenDue();
      if (journal.hasNews) journal.flushSoon();
    }
    this.#putAwayIdle();
  }

  /** An idle world first gives up its thread, and later its memory. One that cannot be saved keeps both. */
  #putAwayIdle(justOpened?: HostedWorld): void {
    const { idleWorldMs, openWorlds, awakeWorlds } = this.#context.limits;
    // Under a low limit, idle worlds would otherwise hold every thread that there may be.
    const idleThreads = Math.min(this.#context.limits.idleThreads, Math.floor(awakeWorlds / 2));
    const idle = this.worlds.filter(
      ({ clock, keeper, journal, isChangingBranch }) =>
        !clock.isWanted && keeper.runner.isIdle && !journal.failure && !isChangingBranch,
    );
    // A world that cannot wake here is left to the other processes, however often it is asked for.
    const isFull = this.#context.leases !== undefined && this.isOutOfThreads;
    let keptThreads = 0;
    idle
      .sort((one, other) => other.lastNeededMs - one.lastNeededMs)
      .forEach((world, rank) => {
        const { keeper, clock, journal } = world;
        const isStale = world !== justOpened && performance.now() - world.lastNeededMs >= idleWorldMs;
        const isUnneeded = (isStale || rank >= openWorlds) && !world.runsUnattended;
        if (keeper.runner.isAwake) {
          if (isStale || ++keptThreads > idleThreads)
            keeper.doze(() => clock.isWanted).catch((error: unknown) => world.fail(error));
        } else if ((isUnneeded || (isFull && !justOpened)) && !world.hasRoom && !journal.hasNews) {
          const closing = world.close(PUT_AWAY, { tell: false, checkpoint: false });
          void this.#change(
            world.id,
            closing.then(() => this.#release(world.id)),
          );
        }
      });
  }
}
