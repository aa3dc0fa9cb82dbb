/** Whoever sends an act: a player, or a script with the host's key. Each has an allowance of acts. */
import { ACT_BURST, ACTS_PER_SECOND } from "../../shared/protocol/presence.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { TokenBucket } from "../token-bucket.ts";

export class Actor {
  readonly id: string;
  name: string;
  readonly #allowance = new TokenBucket(ACT_BURST, ACTS_PER_SECOND);

  constructor(id: string, name: string) {
    this.id = id;
    this.name = name;
  }

  spendAct(): void {
    if (this.#allowance.take()) return;
    throw new StatusRefusal(Status.tooMany, `Too many acts: the limit is ${ACTS_PER_SECOND} a second. Slow down.`);
  }
}
