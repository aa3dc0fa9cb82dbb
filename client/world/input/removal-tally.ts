/** Adds up the server's answers to one stroke of Remove, to learn whether the whole of it took nothing. */
import type { TargetKey } from "../../../shared/content/powers.ts";
import type { Act, ActResult } from "../../../shared/protocol/acts.ts";

export class RemovalTally {
  #unanswered: Act[] = [];
  #target: TargetKey | null = null;
  #removed = 0;

  /** A refused act is never answered, so its stroke gives no verdict: the refusal has said enough. */
  beginStroke(): void {
    this.#unanswered = [];
    this.#target = null;
    this.#removed = 0;
  }

  noteSent(act: Act): void {
    if (act.power !== "remove") return;
    this.#unanswered.push(act);
    this.#target = act.target;
  }

  noteAnswer({ x, y, changed }: Act & ActResult): void {
    const index = this.#unanswered.findIndex((act) => act.x === x && act.y === y);
    if (index < 0) return;
    this.#unanswered.splice(index, 1);
    this.#removed += changed;
  }

  /** Ask once the stroke is over. It gives, once, what was sought in vain. */
  takeFruitless(): TargetKey | null {
    if (this.#unanswered.length > 0) return null;
    const target = this.#removed === 0 ? this.#target : null;
    this.#target = null;
    return target;
  }
}
