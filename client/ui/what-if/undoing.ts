/** A plain Undo, for a host who is alone: back to just before their last stroke. Redo goes to the future that it left. */
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Branching, Moment, Timeline } from "../../../shared/protocol/timeline.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { messageOf } from "../common/words.ts";

interface PastCalls {
  readTimeline(id: string): Promise<Timeline>;
  changeBranch(id: string, moment: Moment): Promise<Branching>;
}

type Link = Pick<WorldLink, "info" | "access" | "players" | "on" | "clock" | "controlTime">;

const NOT_ALONE =
  "Undo is for a host who is alone, as it would take back the others’ time too. Use What if? to rewind.";

/** A world at full speed would be far past the moment that it goes back to before anybody saw it. */
export function slowDown(link: Pick<WorldLink, "clock" | "controlTime">): void {
  const { paused, speed } = link.clock.peek();
  if (!paused && speed !== 1) link.controlTime({ type: "speed", speed: 1 });
}

export class Undoing {
  readonly isOffered: ReadonlySignal<boolean>;
  readonly isBusy = signal(false);
  /** The branches that Undo has left, latest last. */
  readonly left = signal<readonly number[]>([]);
  readonly #link: Link;
  readonly #calls: PastCalls;
  readonly #refuse: (reason: string) => void;

  constructor(link: Link, calls: PastCalls, refuse: (reason: string) => void) {
    this.#link = link;
    this.#calls = calls;
    this.#refuse = refuse;
    this.isOffered = computed(() => {
      const members = new Set(link.players.value.filter(({ connected }) => connected).map(({ memberId }) => memberId));
      return link.access.value.denials.manage === null && members.size === 1;
    });
  }

  /** Returns a function that stops it. */
  watch(): () => void {
    return this.#link.on("act", () => (this.left.value = []));
  }

  undo(): Promise<void> {
    return this.#attempt(async () => {
      const { id } = this.#link.info;
      const me = this.#link.players.peek().find(({ isMe }) => isMe);
      const { strokes } = await this.#calls.readTimeline(id);
      const last = strokes.findLast(
        ({ memberId, hasChangedNothing }) => memberId === me?.memberId && !hasChangedNothing,
      );
      if (!last) throw new Error("There is nothing of yours to undo.");
      slowDown(this.#link);
      const { leftBranch } = await this.#calls.changeBranch(id, { before: last.id });
      this.left.value = [...this.left.peek(), leftBranch];
    });
  }

  redo(): Promise<void> {
    return this.#attempt(async () => {
      const branch = this.left.peek().at(-1);
      if (branch === undefined) throw new Error("There is nothing to redo.");
      await this.#calls.changeBranch(this.#link.info.id, { branch });
      this.left.value = this.left.peek().slice(0, -1);
    });
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    if (!this.isOffered.peek()) return this.#refuse(NOT_ALONE);
    if (this.isBusy.peek()) return;
    this.isBusy.value = true;
    await work().catch((error: unknown) => this.#refuse(messageOf(error)));
    this.isBusy.value = false;
  }
}
