/** How the chronicle is sifted, and what somebody who comes back is told. */
import { signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { watchAbsences } from "../../../client/ui/chronicle/absences.ts";
import { MIN_ABSENCE_MS, reportAbsence, type Sighting } from "../../../client/ui/chronicle/away-report.ts";
import { groupByDay, siftEntries, type ChronicleFilter } from "../../../client/ui/chronicle/entries.ts";
import { MAX_REMEMBERED_WORLDS, recallSighting, rememberSighting } from "../../../client/ui/chronicle/sightings.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import type { ChronicleEntry } from "../../../shared/protocol/chronicle.ts";
import { entryOf, FakeLink } from "./fake-link.ts";

const THEN: Sighting = { atMs: 0, day: 10, counts: { plants: 500, rabbit: 400, wolf: 40 }, lastEntryId: 10 };
const LATER: Sighting = {
  atMs: MIN_ABSENCE_MS,
  day: 52,
  counts: { plants: 500, rabbit: 90, wolf: 0 },
  lastEntryId: 99,
};

function textsOf(entries: ChronicleEntry[] | undefined): string[] | undefined {
  return entries?.map(({ text }) => text);
}

describe("the chronicle's list", () => {
  const chronicle = [
    entryOf(1, "trait"),
    entryOf(2, "boom"),
    entryOf(3, "extinction"),
    entryOf(4, "act", { tick: 3 * TICKS_PER_DAY }),
    entryOf(5, "summary", { tick: 0, weight: 1 }),
  ];

  it.each<[ChronicleFilter, string[]]>([
    ["all", ["act 4", "extinction 3", "boom 2", "trait 1", "summary 5"]],
    ["big", ["extinction 3", "trait 1"]],
    ["nature", ["extinction 3", "boom 2", "trait 1", "summary 5"]],
  ])("shows %s, newest first", (filter, texts) => {
    expect(textsOf(siftEntries(chronicle, filter))).toEqual(texts);
  });

  it("groups by day", () => {
    const days = groupByDay(siftEntries(chronicle, "all")).map(({ day, entries }) => `${day}: ${entries.length}`);
    expect(days).toEqual(["3: 2", "2: 1", "1: 1", "0: 1"]);
  });
});

describe("while you were away", () => {
  it("tells the days, the numbers, and a varied few of the weightiest entries, with what friends did", () => {
    const booms = [20, 21, 22, 23, 24, 25].map((id) => entryOf(id, "boom", { species: "rabbit" }));
    const early = [entryOf(11, "act"), entryOf(12, "extinction"), entryOf(13, "crash"), entryOf(14, "trait")];
    const report = reportAbsence(THEN, LATER, [entryOf(10, "immigration"), ...early, ...booms]);
    expect(textsOf(report?.entries)).toEqual(["act 11", "extinction 12", "crash 13", "trait 14", "boom 25"]);
    expect(report).toMatchObject({ days: 42, before: THEN.counts, after: LATER.counts, untoldCount: 5 });
  });

  it("keeps each species' latest extinction and immigration, however much else happened", () => {
    const fates = (["rabbit", "wolf", "wolf"] as const).flatMap((species, index) => [
      entryOf(11 + 2 * index, "extinction", { species }),
      entryOf(12 + 2 * index, "immigration", { species }),
    ]);
    const acts = [20, 21, 22].map((id) => entryOf(id, "act", { weight: 3 }));
    const told = textsOf(reportAbsence(THEN, LATER, [...fates, ...acts])?.entries);
    expect(told).toEqual(["extinction 11", "immigration 12", "extinction 15", "immigration 16", "act 22"]);
  });

  it("says nothing after a refresh, unless a species died out in that moment", () => {
    const soon = { ...LATER, atMs: 3000 };
    expect(reportAbsence(THEN, soon, [entryOf(11, "boom"), entryOf(12, "act")])).toBeNull();
    expect(textsOf(reportAbsence(THEN, soon, [entryOf(11, "extinction")])?.entries)).toEqual(["extinction 11"]);
  });

  it("says nothing of a world that slept, but tells of an act in one that was paused", () => {
    const unchanged = { ...THEN, atMs: 1e9 };
    expect(reportAbsence(THEN, unchanged, [entryOf(10, "boom"), entryOf(11, "summary")])).toBeNull();
    expect(reportAbsence(THEN, { ...unchanged, day: 9 }, [entryOf(11, "act")])).toMatchObject({ days: 0 });
  });
});

describe("the browser's memory of worlds", () => {
  let stored: string | null;

  beforeEach(() => {
    stored = null;
    vi.useFakeTimers();
    vi.stubGlobal("localStorage", { getItem: () => stored, setItem: (_key: string, text: string) => (stored = text) });
  });

  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  it("forgets the world that was seen longest ago", () => {
    for (let world = 0; world <= MAX_REMEMBERED_WORLDS; world++) rememberSighting(`world-${world}`, THEN);
    expect(recallSighting("world-0")).toBeNull();
    expect(recallSighting("world-1")).toMatchObject(THEN);
  });

  it.each(["{", "7", '[null, {"worldId": "valley", "day": "3"}]'])("takes %s for no memory", (text) => {
    stored = text;
    expect(recallSighting("valley")).toBeNull();
  });

  it("reports on a return to a hidden tab and on a later visit, but not on a first one", () => {
    const [link, isLooking, tell] = [new FakeLink(), signal(true), vi.fn()];
    const stop = watchAbsences(link, isLooking, tell);
    link.write("crash");
    isLooking.value = false;
    link.write("boom");
    vi.advanceTimersByTime(MIN_ABSENCE_MS);
    isLooking.value = true;
    stop();
    link.write("act");
    vi.advanceTimersByTime(MIN_ABSENCE_MS);
    watchAbsences(link, isLooking, tell)();
    expect(tell.mock.calls.map(([report]) => textsOf(report.entries))).toEqual([["boom 2"], ["act 3"]]);
  });
});
