/** The members of one world: those that it remembers, and those who are only passing through. */
import { VISITOR_MAX_POINTS } from "../../shared/content/visitors.ts";
import type { Journal } from "../host/journal.ts";
import { idFor } from "../keys.ts";
import type { ServerLimits } from "../limits.ts";
import type { MemberRecord, Standing, WorldRecord } from "../store/records.ts";
import { Member } from "./member.ts";

/** Whom a full list forgets to make room for each standing, in order. A crowd of strangers never pushes out a friend. */
const MAKES_WAY: Record<Standing, Standing[]> = {
  visitor: ["visitor"],
  player: ["visitor"],
  spectator: ["visitor", "spectator", "kicked", "player"],
  kicked: ["visitor", "spectator", "kicked", "player"],
  host: ["visitor", "spectator", "kicked", "player"],
  owner: [],
};

export class Members {
  readonly #world: WorldRecord;
  readonly #journal: Journal;
  readonly #limit: number;
  readonly #byId = new Map<string, Member>();
  /** The holders of the host key and of the operator's, who are owners by the key alone. */
  readonly #keyHolders = new Set<Member>();
  readonly operatorKeyHash: string | null;

  constructor(
    world: WorldRecord,
    stored: MemberRecord[],
    journal: Journal,
    { limits, operatorKeyHash }: { limits: ServerLimits; operatorKeyHash: string | null },
  ) {
    this.#world = world;
    this.#journal = journal;
    this.operatorKeyHash = operatorKeyHash;
    this.#limit = limits.membersPerWorld;
    for (const record of stored) this.#byId.set(record.id, new Member(record, true));
    this.#keyHolders.add(this.#add(world.hostKeyHash, "owner", "Host"));
    if (operatorKeyHash) this.#keyHolders.add(this.#add(operatorKeyHash, "owner", "Operator"));
  }

  get stored(): Member[] {
    return [...this.#byId.values()].filter(({ isStored }) => isStored);
  }

  /** Those who are remembered, and those who are there. */
  get all(): Member[] {
    return [...this.#byId.values()].filter(({ isStored, presence }) => isStored || presence > 0);
  }

  isOperator({ record }: Member): boolean {
    return record.keyHash === this.operatorKeyHash;
  }

  byId(id: string): Member | undefined {
    return this.#byId.get(id);
  }

  byKey(keyHash: string): Member | undefined {
    return this.#byId.get(idFor("member", this.#world.facts.id, keyHash));
  }

  /** For a new world. The host key is stored as a member too, so that it finds the world under /api/me. */
  storeOwners(makerKeyHash: string | undefined): void {
    const holder = this.#newRecord(this.#world.hostKeyHash, "owner", "Host");
    this.#journal.putMember(holder.id, holder);
    if (makerKeyHash && !this.byKey(makerKeyHash)) this.remember(this.#add(makerKeyHash, "owner", ""));
  }

  /** What this key's holder would be on coming in now. It changes nothing. */
  preview(keyHash: string | undefined): MemberRecord {
    const record = (keyHash && this.byKey(keyHash)?.record) || this.#newRecord(keyHash ?? "", "visitor", "");
    const { visibility, locked } = this.#world.settings;
    // The link to a private world is an invitation to play.
    const isInvited = record.standing === "visitor" && visibility === "private" && !locked;
    return { ...record, standing: isInvited ? "player" : record.standing };
  }

  enter(keyHash: string): Member {
    const { standing } = this.preview(keyHash);
    const member = this.byKey(keyHash) ?? this.#add(keyHash, standing, "");
    member.presence++;
    Object.assign(member.record, { standing, isListed: true });
    if (member.isStored || standing !== "visitor") this.remember(member);
    return member;
  }

  leave(member: Member): void {
    member.presence--;
    if (member.isStored) this.remember(member);
    else if (member.presence === 0 && !this.#keyHolders.has(member)) this.#byId.delete(member.id);
  }

  /** Acts over HTTP go under this name. The host key and the operator's keep theirs. */
  rename(member: Member, name: string): void {
    if (this.#keyHolders.has(member)) return;
    member.record.name = name;
    if (member.isStored) this.remember(member);
  }

  /** Stores a member as they now are. With no room, they stay so for as long as they are there. */
  remember(member: Member): void {
    if (this.#keyHolders.has(member) || !(member.isStored || this.#makeRoomFor(member))) return;
    member.isStored = true;
    member.record.seenAtMs = Date.now();
    this.#byId.set(member.id, member);
    this.#journal.putMember(member.id, member.record);
  }

  #makeRoomFor({ record }: Member): boolean {
    const { stored } = this;
    if (stored.length < this.#limit) return true;
    const absent = stored.filter(({ presence }) => presence === 0);
    absent.sort((one, other) => one.record.seenAtMs - other.record.seenAtMs);
    const [leaver] = MAKES_WAY[record.standing].flatMap((standing) =>
      absent.filter((member) => member.record.standing === standing),
    );
    if (!leaver) return false;
    leaver.isStored = false;
    this.#byId.delete(leaver.id);
    this.#journal.putMember(leaver.id, null);
    return true;
  }

  #add(keyHash: string, standing: Standing, name: string): Member {
    const member = new Member(this.#newRecord(keyHash, standing, name), false);
    this.#byId.set(member.id, member);
    return member;
  }

  #newRecord(keyHash: string, standing: Standing, name: string): MemberRecord {
    const id = idFor("member", this.#world.facts.id, keyHash);
    const nowMs = Date.now();
    const budget = { points: VISITOR_MAX_POINTS, atMs: nowMs };
    return { id, keyHash, name, standing, isSteppedIn: false, isListed: true, budget, seenAtMs: nowMs };
  }
}
