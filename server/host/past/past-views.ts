/** Past moments that somebody is looking at. Each is a still world that is never stored, shared by all who ask for it. */
import { WORLD_DELETED } from "../../../shared/protocol/endings.ts";
import type { Moment } from "../../../shared/protocol/timeline.ts";
import { hashKey, idFor, newKey } from "../../keys.ts";
import { Status, StatusRefusal } from "../../status-refusal.ts";
import type { WorldRecord } from "../../store/records.ts";
import { HostedWorld, type WorldContext } from "../hosted-world.ts";
import { forkOf } from "./forks.ts";
import { Past, type Route } from "./past.ts";
import type { Replays } from "./replays.ts";

const MADE_WAY = new StatusRefusal(Status.gone, "This look at the past has made way for somebody else's.");
const DELETED = new StatusRefusal(Status.notFound, WORLD_DELETED);

export class PastViews {
  readonly #context: WorldContext;
  readonly #replays: Replays;
  /** Both by the view's id, oldest first. */
  readonly #views = new Map<string, HostedWorld>();
  readonly #openings = new Map<string, Promise<HostedWorld>>();
  /** By the same id: the address that first asked. */
  readonly #askers = new Map<string, string>();
  readonly #sweeper: NodeJS.Timeout;
  #closeRefusal: StatusRefusal | null = null;

  constructor(context: WorldContext, replays: Replays) {
    this.#context = { ...context, store: null };
    this.#replays = replays;
    this.#sweeper = setInterval(() => this.#sweep(), context.limits.sweepEveryMs).unref();
  }

  peek(id: string): HostedWorld | undefined {
    const view = this.#views.get(id);
    return view?.isOpen ? view : undefined;
  }

  async open(world: HostedWorld, moment: Moment, address: string): Promise<HostedWorld> {
    const past = new Past(await this.#replays.readArchive(world), moment.branch);
    const route = past.routeTo(moment);
    const id = idFor("past", world.id, JSON.stringify([past.branch, moment, route.mark, route.detour?.tick]));
    const known = this.peek(id) ?? this.#openings.get(id);
    if (known) return Object.assign(await known, { lastNeededMs: performance.now() });
    this.#makeRoom(address);
    this.#askers.set(id, address);
    const opening = this.#make(id, world, past, route, moment, address).finally(() => {
      this.#openings.delete(id);
      if (!this.peek(id)) this.#askers.delete(id);
    });
    this.#openings.set(id, opening);
    return opening;
  }

  closeAllOf(worldId: string): void {
    const closeIfOfIt = (view: HostedWorld): void => {
      if (view.record.facts.past?.worldId === worldId) this.#close(view, DELETED);
    };
    for (const view of this.#views.values()) closeIfOfIt(view);
    for (const opening of this.#openings.values()) opening.then(closeIfOfIt, () => undefined);
  }

  async close(refusal: StatusRefusal): Promise<void> {
    this.#closeRefusal = refusal;
    clearInterval(this.#sweeper);
    await Promise.all([...this.#views.values()].map((view) => view.close(refusal, { tell: false, checkpoint: false })));
  }

  async #make(
    id: string,
    world: HostedWorld,
    past: Past,
    route: Route,
    moment: Moment,
    address: string,
  ): Promise<HostedWorld> {
    const rebuilt = await this.#replays.rebuild(world, past, route, address);
    const { thread, description, chronicle } = await forkOf(world, past, route, rebuilt);
    const { tick, counts, rules } = description;
    const named = { ...moment, branch: past.branch, ...(moment.before === undefined && { tick }) };
    const about = { worldId: world.id, moment: named, struck: route.detour?.struck ?? 0, lost: rebuilt.lost };
    const { branches: _branches, facts, settings, ...rest } = past.record;
    const record: WorldRecord = {
      ...rest,
      facts: { ...facts, id, past: about },
      settings: { ...settings, visibility: "private" },
      hostKeyHash: hashKey(newKey()),
      createdAtMs: Date.now(),
      paused: true,
      tick,
      counts,
      rules,
    };
    const view = new HostedWorld({ record, members: [], chronicle }, this.#context, thread);
    this.#views.set(id, view);
    view.once("close", () => {
      if (this.peek(id)) return;
      this.#views.delete(id);
      if (!this.#openings.has(id)) this.#askers.delete(id);
    });
    if (this.#closeRefusal) this.#close(view, this.#closeRefusal);
    return view;
  }

  #makeRoom(address: string): void {
    const { pastViews, pastViewMs } = this.#context.limits;
    const views = [...this.#views.values()].filter(({ isOpen }) => isOpen);
    if (views.length + this.#openings.size < pastViews) return;
    const leaver =
      views.find(({ hasRoom }) => !hasRoom) ??
      views.find(({ record }) => Date.now() - record.createdAtMs >= pastViewMs) ??
      views.find(({ id }) => this.#countAskedBy(this.#askers.get(id)) > this.#countAskedBy(address) + 1);
    if (leaver) return this.#close(leaver, MADE_WAY);
    throw new StatusRefusal(
      Status.tooMany,
      `${pastViews} past moments are being looked at here, which is the limit. Try again later.`,
    );
  }

  #countAskedBy(address: string | undefined): number {
    return [...this.#askers.values()].filter((asker) => asker === address).length;
  }

  #sweep(): void {
    for (const view of this.#views.values()) {
      if (!view.hasRoom && performance.now() - view.lastNeededMs >= this.#context.limits.idleWorldMs)
        this.#close(view, MADE_WAY);
    }
  }

  #close(view: HostedWorld, refusal: StatusRefusal): void {
    if (view.isOpen) this.#askers.delete(view.id);
    void view.close(refusal, { tell: true, checkpoint: false });
  }
}
