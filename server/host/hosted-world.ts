/**
 * One world on this server. Its requests run one after another, so an act's tick is known before it is applied. While
 * nobody needs it, it can doze: give up its thread and wait as a save, until the next request wakes it.
 */
import { EventEmitter } from "node:events";
import type { Rules } from "../../shared/content/rules.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { Act } from "../../shared/protocol/acts.ts";
import type { ActReport, WorldFacts } from "../../shared/protocol/messages.ts";
import { newId } from "../keys.ts";
import { logError } from "../log.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { ActLog } from "./act-log.ts";
import type { Actor } from "./actor.ts";
import { Pace } from "./pace.ts";
import type { Frame, FrameRequest, WorldRecipe, WorldStatus } from "./thread-protocol.ts";
import { ThreadFault, WorldThread, type HostSettings } from "./world-thread.ts";

export class HostedWorld extends EventEmitter<{ act: [ActReport]; end: [reason: string] }> {
  readonly id = newId();
  readonly pace = new Pace();
  readonly log: ActLog;
  /** These two are set by `create`, before anyone else has the world. */
  facts!: WorldFacts & { name: string; rules: Rules };
  status!: WorldStatus;
  /** How many people are connected. Its room keeps this up to date. */
  occupants = 0;
  lastUsedMs = Date.now();
  endReason: string | null = null;

  readonly #settings: HostSettings;
  #thread: WorldThread | null = null;
  /** A save of the world exactly as it stands, or null once it has changed. */
  #save: Uint8Array | null = null;
  #lastRequest: Promise<unknown> = Promise.resolve();
  #queuedRequests = 0;

  private constructor(settings: HostSettings) {
    super();
    this.#settings = settings;
    this.log = new ActLog(settings.limits.loggedActsPerWorld);
  }

  static async create(name: string, recipe: WorldRecipe, settings: HostSettings): Promise<HostedWorld> {
    const world = new HostedWorld(settings);
    try {
      const { size, rules, ...status } = await world.#enqueue((thread) => thread.call("create", recipe));
      world.facts = { id: world.id, name, preset: recipe.preset.name, seed: recipe.seed, rules, ...size };
      world.status = status;
      return world;
    } catch (error) {
      world.end("This world could not be made.");
      throw error;
    }
  }

  get day(): number {
    return Math.floor(this.status.tick / TICKS_PER_DAY);
  }

  get canDoze(): boolean {
    return this.#thread !== null && this.occupants === 0 && this.#queuedRequests === 0;
  }

  noteUse(): void {
    this.lastUsedMs = Date.now();
  }

  async act(act: Act, actor: Actor): Promise<ActReport> {
    actor.spendAct();
    this.#refuseWhenBusy();
    return this.#enqueue(async (thread) => {
      const stamped = { ...act, tick: this.status.tick, player: actor.id };
      const { changed, ...status } = await this.log.record(stamped, () => thread.call("act", act));
      this.status = status;
      this.#save = null;
      const report = { ...act, changed, tick: stamped.tick, playerId: actor.id, playerName: actor.name };
      this.emit("act", report);
      return report;
    });
  }

  advance(request: FrameRequest): Promise<Frame> {
    this.noteUse();
    return this.#enqueue(async (thread) => {
      const frame = await thread.call("frame", request);
      this.status = { tick: frame.tick, counts: frame.counts };
      if (frame.ticksRun > 0) this.#save = null;
      return frame;
    });
  }

  async save(): Promise<Uint8Array> {
    this.#refuseWhenBusy();
    return this.#save ?? this.#enqueue(async (thread) => (this.#save ??= await thread.call("save", null)));
  }

  doze(): void {
    this.#enqueue(async (thread) => {
      this.#save ??= await thread.call("save", null);
      thread.stop();
      this.#thread = null;
    }).catch((error: unknown) => this.fail(error));
  }

  /** Ends this world, and no other, over something that should not have happened. */
  fail(error: unknown): void {
    if (this.endReason !== null) return;
    const isThreadFault = error instanceof ThreadFault;
    const cause = isThreadFault ? error.message : "the server hit a fault";
    logError(`World ${this.id} ended because ${cause}`, (isThreadFault && error.cause) || error);
    this.end(`This world has ended because ${cause}. Other worlds are not affected; you can start a new one.`);
  }

  end(reason: string): void {
    if (this.endReason !== null) return;
    this.endReason = reason;
    this.#thread?.stop();
    this.#thread = this.#save = null;
    this.emit("end", reason);
  }

  #refuseWhenBusy(): void {
    if (this.#queuedRequests < this.#settings.limits.queuedRequestsPerWorld) return;
    throw new StatusRefusal(Status.tooMany, "This world is still busy with earlier acts. Try again in a moment.");
  }

  #enqueue<Result>(task: (thread: WorldThread) => Promise<Result>): Promise<Result> {
    this.#queuedRequests++;
    const request = this.#lastRequest
      .then(async () => task(await this.#wake()))
      .catch((error: unknown) => {
        throw this.endReason === null ? error : new StatusRefusal(Status.gone, this.endReason);
      })
      .finally(() => this.#queuedRequests--);
    this.#lastRequest = request.catch(() => undefined);
    return request;
  }

  async #wake(): Promise<WorldThread> {
    if (this.endReason !== null) throw new StatusRefusal(Status.gone, this.endReason);
    if (this.#thread) return this.#thread;
    const thread = (this.#thread = new WorldThread(this.#settings, (fault) => this.fail(fault)));
    if (this.#save) await thread.call("load", this.#save).catch((error: unknown) => this.fail(error));
    return thread;
  }
}
