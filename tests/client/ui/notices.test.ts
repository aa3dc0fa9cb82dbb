/** What is announced, and how the board keeps notices few. */
import { signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import type { LinkEvents, WorldLink } from "../../../client/net/world-link.ts";
import { announceNews } from "../../../client/ui/notices/news.ts";
import { NoticeBoard } from "../../../client/ui/notices/notice-board.ts";
import type { Person } from "../../../client/ui/people/roster.ts";
import type { Rules } from "../../../shared/content/rules.ts";
import type { Census } from "../../../shared/protocol/census.ts";
import { completeRules } from "../../../shared/protocol/rules.ts";
import { historyOf } from "./census.ts";

const ME: Person = { id: "a", name: "Player 1", seat: 0, isMe: true, connected: true };
const FRIEND: Person = { id: "b", name: "Player 2", seat: 1, isMe: false, connected: true };

class Newsroom {
  readonly play = vi.fn();
  readonly lookAt = vi.fn();
  readonly board = new NoticeBoard(this.play);
  readonly history = signal<readonly Census[]>([]);
  readonly roster = signal([ME]);
  readonly #listeners = new Map<string, (payload: never) => void>();

  constructor(rules: Partial<Rules> = {}) {
    const on: WorldLink["on"] = (name, listener) => {
      this.#listeners.set(name, listener);
      return (): void => void this.#listeners.delete(name);
    };
    announceNews(
      { rules: signal(completeRules(rules)), on, history: this.history },
      this.roster,
      this.board,
      this.lookAt,
    );
  }

  emit<Name extends keyof LinkEvents>(name: Name, payload: LinkEvents[Name]): void {
    this.#listeners.get(name)?.(payload as never);
  }

  get texts(): string[] {
    return this.board.notices.value.map(({ text }) => text);
  }
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("notices", () => {
  it("tells of extinction and of immigration, and can show where the newcomers are", () => {
    const room = new Newsroom();
    room.emit("event", { type: "extinction", tick: 250, species: "wolf" });
    room.emit("event", { type: "immigration", tick: 600, species: "wolf", count: 4, x: 1, y: 9 });
    expect(room.texts).toEqual(["Wolves died out on day 2", "4 wolves arrived from beyond the edge on day 5"]);
    room.board.notices.value[1].show?.();
    expect(room.lookAt).toHaveBeenCalledWith(1, 9);
  });

  it("announces a newcomer, but not a new name or a dropped connection", () => {
    const room = new Newsroom();
    room.roster.value = [ME, FRIEND];
    expect(room.texts).toEqual(["Player 2 joined"]);
    vi.runAllTimers();
    room.roster.value = [ME, { ...FRIEND, name: "Renamed", connected: false }];
    expect(room.texts).toEqual([]);
  });

  it("lets no crowd of arrivals push out an extinction", () => {
    const room = new Newsroom();
    room.emit("event", { type: "extinction", tick: 0, species: "rabbit" });
    room.roster.value = Array.from({ length: 9 }, (_person, seat) => ({ ...FRIEND, id: String(seat), seat }));
    expect(room.texts).toHaveLength(4);
    expect(room.texts[0]).toBe("Rabbits died out on day 0");
  });

  it.each([
    ["on", 1],
    ["off", 0],
    ["neutral", 0],
  ] as const)("with genetics %s, makes %i notices of a trait shift", (genetics, count) => {
    const room = new Newsroom({ genetics });
    room.history.value = historyOf({}, { speed: 2 }, { speed: 2 }, { speed: 2 });
    expect(room.texts).toHaveLength(count);
  });
});
