/** The parts of a link that the social panels read, as signals that a test can set. */
import { signal } from "@preact/signals";
import { vi } from "vitest";
import { Emitter } from "../../../client/net/emitter.ts";
import type { Clock, LinkEvents, LinkStatus, Player } from "../../../client/net/world-link.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import type { Access, WorldSettings } from "../../../shared/protocol/access.ts";
import type { Counts } from "../../../shared/protocol/census.ts";
import type { ChronicleEntry, ChronicleKind, ChronicleNote } from "../../../shared/protocol/chronicle.ts";
import type { ChatLine } from "../../../shared/protocol/messages.ts";

export const SETTINGS: WorldSettings = {
  name: "Valley",
  visibility: "private",
  locked: false,
  timeControl: "players",
  rulesControl: "host",
};

export function playerOf(seat: number, more: Partial<Player> = {}): Player {
  const names = { id: `player-${seat}`, memberId: `member-${seat}`, name: `Player ${seat + 1}` };
  const role = { role: "player", isVisitor: false, isOwner: false } as const;
  return { ...names, ...role, seat, isMe: seat === 0, connected: true, cursor: null, ...more };
}

export function accessOf(more: Partial<Access> = {}, denied: Partial<Access["denials"]> = {}): Access {
  const denials = { act: null, time: null, rules: null, manage: null, stepIn: null, ping: null, chat: null, ...denied };
  return { role: "player", isOwner: false, budget: null, kicked: [], denials, ...more };
}

/** On the day of its id, with its kind and id for a text. */
export function entryOf(id: number, kind: ChronicleKind, more: Partial<ChronicleNote> = {}): ChronicleEntry {
  const weight = kind === "extinction" || kind === "immigration" ? 3 : kind === "act" || kind === "people" ? 1 : 2;
  return { id, kind, weight, tick: id * TICKS_PER_DAY, text: `${kind} ${id}`, ...more };
}

export class FakeLink extends Emitter<LinkEvents> {
  readonly info = { id: "valley", preset: "valley", seed: 1, width: 64, height: 64 };
  readonly status = signal<LinkStatus>({ type: "connected" });
  readonly settings = signal(SETTINGS);
  readonly access = signal(accessOf());
  readonly clock = signal<Clock>({ tick: 0, paused: false, speed: 1, measuredSpeed: 1 });
  readonly counts = signal<Counts>({ plants: 500, rabbit: 400, wolf: 40 });
  readonly players = signal([playerOf(0)]);
  readonly chronicle = signal<readonly ChronicleEntry[]>([]);
  readonly chat = signal<readonly ChatLine[]>([]);
  readonly say = vi.fn();

  write(kind: ChronicleKind, more: Partial<ChronicleNote> = {}): void {
    this.chronicle.value = [...this.chronicle.value, entryOf(this.chronicle.value.length + 1, kind, more)];
  }

  hear(seat: number, text: string): void {
    const { id: playerId, name: playerName } = playerOf(seat);
    this.chat.value = [...this.chat.value, { id: this.chat.value.length, playerId, playerName, seat, text }];
  }
}
