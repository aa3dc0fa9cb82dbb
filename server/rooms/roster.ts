/** The players of one world: who has which seat, and who may come back as themselves with their key. */
import type { MapSchema } from "@colyseus/schema";
import type { JoinRequest } from "../../shared/protocol/http.ts";
import type { Cursor } from "../../shared/protocol/presence.ts";
import { PlayerState } from "../../shared/protocol/state.ts";
import { Actor } from "../host/actor.ts";
import { hashKey, newId, newKey } from "../keys.ts";
import type { ServerLimits } from "../limits.ts";
import type { RecentMap } from "../recent-map.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";

export class Player extends Actor {
  readonly keyHash: string;
  seat = 0;
  /** Empty for a player who goes by the number of their seat. */
  chosenName: string;
  absenceTimer: NodeJS.Timeout | undefined;

  constructor(key: string, chosenName: string) {
    super(newId(), chosenName);
    this.keyHash = hashKey(key);
    this.chosenName = chosenName;
  }
}

export interface Admission {
  player: Player;
  key: string;
}

export class Roster {
  readonly #states: MapSchema<PlayerState>;
  readonly #limits: ServerLimits;
  /** These two are by the hash of the player's key. */
  readonly #seated = new Map<string, Player>();
  readonly #departed: RecentMap<string, Player>;

  /** `departed` belongs to the world, and outlasts the room that this roster is in. */
  constructor(states: MapSchema<PlayerState>, departed: RecentMap<string, Player>, limits: ServerLimits) {
    this.#states = states;
    this.#limits = limits;
    this.#departed = departed;
  }

  refuseWhenFull(request: JoinRequest): void {
    const { playersPerWorld } = this.#limits;
    const returning = this.#returning(request);
    const others = [...this.#seated.values()].filter((player) => player !== returning && this.#isConnected(player));
    if (others.length < playersPerWorld) return;
    throw new StatusRefusal(Status.full, `This world is full, with ${playersPerWorld} players. Wait for one to leave.`);
  }

  admit(request: JoinRequest): Admission {
    this.refuseWhenFull(request);
    const returning = this.#returning(request);
    const key = (returning && request.playerKey) || newKey();
    const player = returning ?? new Player(key, request.name ?? "");
    clearTimeout(player.absenceTimer);
    (this.#states.get(player.id) ?? this.#seat(player)).connected = true;
    return { player, key };
  }

  /** A player whose socket dropped stays listed for a while, and keeps their seat. */
  markAbsent(player: Player): void {
    this.#states.get(player.id)?.assign({ connected: false, pointing: false });
    player.absenceTimer = setTimeout(() => this.unseat(player), this.#limits.absentPlayerMs).unref();
  }

  unseat(player: Player): void {
    clearTimeout(player.absenceTimer);
    this.#states.delete(player.id);
    this.#seated.delete(player.keyHash);
    this.#departed.set(player.keyHash, player);
  }

  unseatAll(): void {
    for (const player of this.#seated.values()) this.unseat(player);
  }

  rename(player: Player, chosenName: string): void {
    player.chosenName = chosenName;
    player.name = chosenName || `Player ${player.seat + 1}`;
    this.#states.get(player.id)?.assign({ name: player.name });
  }

  moveCursor(player: Player, cursor: Cursor | null): void {
    const fields = cursor && { x: cursor.x, y: cursor.y, ...(cursor.brush ?? { radius: 0 }) };
    this.#states.get(player.id)?.assign({ pointing: cursor !== null, ...fields });
  }

  /** A key that is in use belongs to a copied tab, unless its sender knows that the other connection is its own. */
  #returning({ playerKey, takeOver }: JoinRequest): Player | undefined {
    if (!playerKey) return undefined;
    const keyHash = hashKey(playerKey);
    const player = this.#seated.get(keyHash) ?? this.#departed.get(keyHash);
    return player && (takeOver || !this.#isConnected(player)) ? player : undefined;
  }

  #isConnected(player: Player): boolean {
    return this.#states.get(player.id)?.connected ?? false;
  }

  #seat(player: Player): PlayerState {
    if (this.#seated.size >= this.#limits.playersPerWorld) {
      const absent = [...this.#seated.values()].find((other) => !this.#isConnected(other));
      if (absent) this.unseat(absent);
    }
    const takenSeats = new Set([...this.#seated.values()].map(({ seat }) => seat));
    if (takenSeats.has(player.seat)) player.seat = 0;
    while (takenSeats.has(player.seat)) player.seat++;

    const state = new PlayerState({ seat: player.seat });
    this.#states.set(player.id, state);
    this.#seated.set(player.keyHash, player);
    this.#departed.delete(player.keyHash);
    this.rename(player, player.chosenName);
    return state;
  }
}
