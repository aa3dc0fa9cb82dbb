/** What is announced, and how the board keeps notices few. */
import { signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { announceNews } from "../../../client/ui/notices/news.ts";
import { NoticeBoard } from "../../../client/ui/notices/notice-board.ts";
import { announceArrivals, announceRole } from "../../../client/ui/notices/people-news.ts";
import { accessOf, entryOf, FakeLink, playerOf } from "./fake-link.ts";

const [ME, FRIEND] = [playerOf(0), playerOf(1)];
const BUDGET = { points: 20, maxPoints: 20, pointsPerSecond: 1 };

class Newsroom extends FakeLink {
  readonly play = vi.fn();
  readonly show = vi.fn();
  readonly board = new NoticeBoard(this.play);
  readonly isLooking = signal(true);
  readonly isReadingChronicle = signal(false);

  constructor(past = [entryOf(1, "founding")]) {
    super();
    this.chronicle.value = past;
    announceNews(this, this, this.board, this.show);
    announceArrivals(this.players, this.status, this.isLooking, this.board);
    announceRole(this.access, this.board);
  }

  get texts(): string[] {
    return this.board.notices.value.map(({ text }) => text);
  }
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("notices of events", () => {
  it("tells of extinction and immigration in the chronicle's words, and can show the place", () => {
    const room = new Newsroom();
    room.write("extinction", { species: "wolf" });
    room.write("act");
    room.write("immigration", { species: "wolf", place: { x: 1, y: 9 } });
    expect(room.texts).toEqual(["extinction 2", "immigration 4"]);
    expect(room.play.mock.calls).toEqual([["notice"], ["notice"]]);
    room.board.notices.value[1].show?.();
    expect(room.show).toHaveBeenCalledWith(expect.objectContaining({ place: { x: 1, y: 9 } }));
  });

  it("has no backlog from before joining, or from while nobody was looking", () => {
    const room = new Newsroom([entryOf(1, "extinction")]);
    room.isLooking.value = false;
    room.write("boom");
    room.write("immigration");
    room.isLooking.value = true;
    room.write("act");
    expect(room.texts).toEqual([]);
  });

  it("leaves trends to the chronicle while it is open", () => {
    const room = new Newsroom();
    room.isReadingChronicle.value = true;
    room.write("boom");
    room.write("extinction");
    expect(room.texts).toEqual(["extinction 3"]);
  });

  it("paces booms and crashes at high speed, but never an extinction", () => {
    const room = new Newsroom();
    room.write("record", { weight: 1 });
    for (let second = 0; second < 8; second++) {
      room.write(second % 2 ? "crash" : "boom");
      vi.advanceTimersByTime(1000);
    }
    room.write("extinction");
    expect(room.texts).toEqual(["boom 3", "extinction 11"]);
    vi.advanceTimersByTime(7000);
    room.write("boom");
    expect(room.texts).toEqual(["extinction 11", "boom 12"]);
  });

  it("tells of every shift in a trait at once, even just after a boom", () => {
    const room = new Newsroom();
    room.write("boom");
    for (const gene of ["speed", "coat", "speed"] as const) room.write("trait", { species: "rabbit", gene });
    expect(room.texts).toEqual(["boom 2", "trait 5", "trait 4"]);
  });

  it("warns even while the chronicle is open, until the species is lost", () => {
    const room = new Newsroom();
    room.isReadingChronicle.value = true;
    room.write("warning", { species: "wolf", sinceDay: 1 });
    expect(room.board.notices.value).toMatchObject([{ text: "warning 2", show: expect.any(Function) }]);
    room.write("extinction", { species: "wolf" });
    expect(room.texts).toEqual(["extinction 3"]);
  });
});

describe("notices of people", () => {
  it("announces a new player, but not a new name, a dropped connection, a spectator or a visitor", () => {
    const room = new Newsroom();
    room.players.value = [ME, FRIEND];
    expect(room.texts).toEqual(["Player 2 joined"]);
    vi.runAllTimers();
    const crowd = [playerOf(2, { role: "spectator" }), playerOf(3, { isVisitor: true })];
    room.players.value = [ME, { ...FRIEND, name: "Renamed", connected: false }, ...crowd];
    expect(room.texts).toEqual([]);
  });

  it("does not announce those who come back after a restart", () => {
    const room = new Newsroom();
    room.players.value = [ME, FRIEND];
    vi.runAllTimers();
    room.status.value = { type: "reconnecting" };
    room.players.value = [ME];
    room.status.value = { type: "connected" };
    room.players.value = [ME, { ...FRIEND, id: "another" }, playerOf(2)];
    expect(room.texts).toEqual(["Player 3 joined"]);
  });

  it("lets no crowd of arrivals push out an extinction", () => {
    const room = new Newsroom();
    room.write("extinction");
    room.players.value = Array.from({ length: 9 }, (_person, seat) => playerOf(seat));
    expect(room.texts).toHaveLength(4);
    expect(room.texts[0]).toBe("extinction 2");
  });

  it("tells of a change of role, unless it was stepping in or out", () => {
    const room = new Newsroom();
    room.access.value = accessOf({ role: "host" });
    expect(room.texts).toEqual([expect.stringContaining("now a host")]);
    room.access.value = accessOf({ budget: BUDGET });
    room.access.value = accessOf({ role: "spectator" });
    room.access.value = accessOf({ budget: BUDGET });
    expect(room.texts).toEqual([]);
    room.access.value = accessOf({ role: "spectator" }, { stepIn: "The world is locked." });
    expect(room.texts).toEqual([expect.stringContaining("now a spectator")]);
  });
});
