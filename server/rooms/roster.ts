/** The people in one room: who has which seat, and who may come back as themselves with their key. */
import type { MapSchema } from "@colyseus/schema";
import type { Cursor } from "../../shared/protocol/presence.ts";
import { PlayerState } from "../../shared/protocol/state.ts";
import type { Actor, Member } from "../access/member.ts";
import { isVisitor, roleOf } from "../access/permissions.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import { hashKey, idFor, newKey } from "../keys.ts";
import type { RecentMap } from "../recent-map.ts";
import { hasVisitorSeat, refuseWithoutSeat } from "./seats.ts";

/** One tab. */
export interface Player extends Actor {
  seat: number;
  /** Empty for a player who goes by the number of their seat. */
  chosenName: string;
  absenceTimer?: NodeJS.Timeout;
}

export type DepartedPlayers = RecentMap<string, Pick<Player, "seat" | "chosenName">>;

/** A request to join, with the member's key already hashed. */
export interface Ticket {
  address: string;
  name?: string;
  keyHash?: string;
  playerKey?: string;
  takeOver?: boolean;
}

export interface Admission {
  player: Player;
  key: string;
}

export class Roster {
  readonly #world: HostedWorld;
  readonly #states: MapSchema<PlayerState>;
  /** These two are by the player's id. */
  readonly #seated = new Map<string, Player>();
  readonly #departed: DepartedPlayers;

  /** `departed` outlasts the room that this roster is in. */
  constructor(world: HostedWorld, states: MapSchema<PlayerState>, departed: DepartedPlayers) {
    this.#world = world;
    this.#states = states;
    this.#departed = departed;
  }

  get connected(): Player[] {
    return [...this.#seated.values()].filter(({ id }) => this.#states.get(id)?.connected);
  }

  refuseUnlessAdmissible(ticket: Ticket): void {
    const { id, memberKeyHash } = this.#identify(ticket);
    const others = this.connected.filter((player) => player.id !== id);
    refuseWithoutSeat(this.#world, this.#world.members.preview(memberKeyHash), others);
  }

  admit(ticket: Ticket): Admission {
    this.refuseUnlessAdmissible(ticket);
    const { id, key, memberKeyHash } = this.#identify(ticket);
    const member = this.#world.members.enter(memberKeyHash);
    const known = this.#seated.get(id);
    if (known) this.unseat(known);
    // Otherwise a crowd could step in one at a time, and then all come back together.
    if (member.record.isSteppedIn && !hasVisitorSeat(this.#world, member, this.connected)) {
      member.record.isSteppedIn = false;
    }
    const { seat, chosenName } = this.#departed.get(id) ?? { seat: 0, chosenName: ticket.name ?? "" };
    const player = { id, member, seat, chosenName, name: "" };
    this.#seat(player);
    return { player, key };
  }

  /** A player whose socket dropped stays listed for a while, and keeps their seat. */
  markAbsent(player: Player): void {
    if (roleOf(player.member.record, this.#world.record.settings) === "spectator") return this.unseat(player);
    this.#states.get(player.id)?.assign({ connected: false, pointing: false });
    player.absenceTimer = setTimeout(() => this.unseat(player), this.#world.limits.absentPlayerMs).unref();
  }

  unseat(player: Player): void {
    const { id, seat, chosenName, member } = player;
    if (this.#seated.get(id) !== player) return;
    clearTimeout(player.absenceTimer);
    this.#states.delete(id);
    this.#seated.delete(id);
    this.#departed.set(id, { seat, chosenName });
    this.#world.members.leave(member);
  }

  unseatAll(): void {
    for (const player of this.#seated.values()) this.unseat(player);
  }

  rename(player: Player, chosenName: string): void {
    player.chosenName = chosenName;
    player.name = chosenName || `Player ${player.seat + 1}`;
    this.#states.get(player.id)?.assign({ name: player.name });
    this.#world.members.rename(player.member, player.name);
  }

  moveCursor(player: Player, cursor: Cursor | null): void {
    const state = this.#states.get(player.id);
    if (!state || state.role === "spectator") return;
    const fields = cursor && { x: cursor.x, y: cursor.y, ...(cursor.brush ?? { radius: 0 }) };
    state.assign({ pointing: cursor !== null, ...fields });
  }

  /** Shows everybody's role as it now is. */
  refreshRoles(): void {
    for (const player of this.#seated.values()) {
      if (player.member.record.standing === "kicked") this.unseat(player);
      else this.#showRole(player.id, player.member);
    }
  }

  #showRole(playerId: string, { id, record }: Member): void {
    const { settings } = this.#world.record;
    const role = roleOf(record, settings);
    const marks = { isVisitor: isVisitor(record, settings), isOwner: record.standing === "owner" };
    this.#states
      .get(playerId)
      ?.assign({ memberId: id, role, ...marks, ...(role === "spectator" && { pointing: false }) });
  }

  /**
   * A player's id follows from their key, so it outlasts a restart. A key that is in use belongs to a copied tab,
   * unless its sender knows that the other connection is its own.
   */
  #identify({ keyHash, playerKey, takeOver }: Ticket): { id: string; key: string; memberKeyHash: string } {
    const idOf = (key: string): string => idFor("player", this.#world.id, hashKey(key));
    const isTheirs = playerKey !== undefined && (takeOver || !this.#states.get(idOf(playerKey))?.connected);
    const key = isTheirs ? playerKey : newKey();
    return { id: idOf(key), key, memberKeyHash: keyHash ?? hashKey(key) };
  }

  #seat(player: Player): void {
    const absent = [...this.#seated.values()].filter(({ id }) => !this.#states.get(id)?.connected);
    if (absent.length >= this.#world.limits.playersPerWorld) this.unseat(absent[0]);
    const takenSeats = new Set([...this.#seated.values()].map(({ seat }) => seat));
    if (takenSeats.has(player.seat)) player.seat = 0;
    while (takenSeats.has(player.seat)) player.seat++;

    this.#states.set(player.id, new PlayerState({ seat: player.seat }));
    this.#seated.set(player.id, player);
    this.#departed.delete(player.id);
    this.#showRole(player.id, player.member);
    this.rename(player, player.chosenName);
  }
}
