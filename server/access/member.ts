/** Whoever holds one key, as one world knows them. All of a browser's tabs are one member, and share its allowances. */
import { VISITOR_MAX_POINTS, VISITOR_POINTS_PER_SECOND } from "../../shared/content/visitors.ts";
import { ACT_BURST, ACTS_PER_SECOND } from "../../shared/protocol/presence.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { MemberRecord } from "../store/records.ts";
import { TokenBucket } from "../token-bucket.ts";

const RATES = {
  acts: { burst: ACT_BURST, perSecond: ACTS_PER_SECOND },
  "time commands": { burst: 100, perSecond: 40 },
  changes: { burst: 30, perSecond: 2 },
  pings: { burst: 5, perSecond: 1 },
  "chat lines": { burst: 8, perSecond: 1 },
};

export class Member {
  readonly record: MemberRecord;
  /** False for somebody who is only passing through, and for the holder of the host key or the operator's. */
  isStored: boolean;
  /** How many of their tabs are in the world. */
  presence = 0;
  readonly #allowances: Partial<Record<keyof typeof RATES, TokenBucket>> = {};

  constructor(record: MemberRecord, isStored: boolean) {
    this.record = record;
    this.isStored = isStored;
  }

  get id(): string {
    return this.record.id;
  }

  /** What they have to spend as a visitor. It refills by the wall clock, so neither rejoining nor a restart resets it. */
  get points(): number {
    const { points, atMs } = this.record.budget;
    const refill = (Math.max(0, Date.now() - atMs) / 1000) * VISITOR_POINTS_PER_SECOND;
    return Math.min(VISITOR_MAX_POINTS, points + refill);
  }

  spendPoints(cost: number): void {
    this.record.budget = { points: Math.max(0, this.points - cost), atMs: Date.now() };
  }

  spend(kind: keyof typeof RATES): void {
    const { burst, perSecond } = RATES[kind];
    if ((this.#allowances[kind] ??= new TokenBucket(burst, perSecond)).take()) return;
    throw new StatusRefusal(Status.tooMany, `Too many ${kind}: the limit is ${perSecond} a second. Slow down.`);
  }
}

/** A member, under the name that they go by just now. */
export interface Actor {
  member: Member;
  id: string;
  name: string;
}
