/**
 * Runs one world's requests one after another, so that an act's tick is known before it is applied. It can doze: give
 * up its thread until the next request wakes it.
 */
import { Status, StatusRefusal } from "../status-refusal.ts";
import { WorldThread, type HostSettings, type ThreadFault } from "./world-thread.ts";

export interface RunnerHooks {
  /** Puts the world into a new thread. If it throws, the world stays asleep. */
  fill(thread: WorldThread): Promise<void>;
  onFault(fault: ThreadFault): void;
}

export class WorldRunner {
  readonly #settings: HostSettings;
  readonly #hooks: RunnerHooks;
  #thread: WorldThread | null;
  #lastRequest: Promise<unknown> = Promise.resolve();
  #queuedRequests = 0;
  #stopRefusal: StatusRefusal | null = null;

  constructor(settings: HostSettings, hooks: RunnerHooks, thread: WorldThread | null) {
    this.#settings = settings;
    this.#hooks = hooks;
    this.#thread = thread;
    if (thread) thread.onFault = (fault) => hooks.onFault(fault);
  }

  get isAwake(): boolean {
    return this.#thread !== null;
  }

  get isIdle(): boolean {
    return this.#queuedRequests === 0;
  }

  refuseWhenBusy(): void {
    if (this.#queuedRequests < this.#settings.limits.queuedRequestsPerWorld) return;
    throw new StatusRefusal(Status.tooMany, "This world is still busy with earlier acts. Try again in a moment.");
  }

  run<Result>(task: (thread: WorldThread) => Promise<Result>): Promise<Result> {
    return this.#enqueue(async () => task(this.#thread ?? (await this.#wake())));
  }

  /** Null if the world is asleep when its turn comes. */
  runIfAwake<Result>(task: (thread: WorldThread) => Promise<Result>): Promise<Result | null> {
    return this.#enqueue(async () => this.#thread && task(this.#thread));
  }

  /** Gives up the thread if `store`, which must leave the whole world in the store, says that it still should. */
  async doze(store: (thread: WorldThread) => Promise<boolean>): Promise<void> {
    await this.runIfAwake(async (thread) => {
      if (await store(thread)) this.#dropThread();
    });
  }

  /** Only from within a request. */
  replaceThread(thread: WorldThread): void {
    this.#dropThread();
    this.#thread = thread;
    thread.onFault = (fault) => this.#hooks.onFault(fault);
  }

  /** Every request that is waiting or comes later gets this refusal. */
  stop(refusal: StatusRefusal): void {
    this.#stopRefusal ??= refusal;
    this.#dropThread();
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    this.#queuedRequests++;
    const request = this.#lastRequest
      .then(() => (this.#stopRefusal ? Promise.reject(this.#stopRefusal) : task()))
      .catch((error: unknown) => {
        throw this.#stopRefusal ?? error;
      })
      .finally(() => this.#queuedRequests--);
    this.#lastRequest = request.catch(() => undefined);
    return request;
  }

  async #wake(): Promise<WorldThread> {
    const thread = (this.#thread = new WorldThread(this.#settings));
    thread.onFault = (fault) => this.#hooks.onFault(fault);
    try {
      await this.#hooks.fill(thread);
      return thread;
    } catch (error) {
      this.#dropThread();
      throw error;
    }
  }

  #dropThread(): void {
    this.#thread?.stop();
    this.#thread = null;
  }
}
