/** How the panels put time, pace, age, rank and people into words. */
import { describe, expect, it } from "vitest";
import type { Clock } from "../../../client/net/world-link.ts";
import { describePace, describeTime } from "../../../client/ui/clock/clock-words.ts";
import { describeAge, describeRank, formatTrait } from "../../../client/ui/inspector/inspector-words.ts";
import { isLoopback } from "../../../client/ui/people/loopback.ts";
import { initialOf } from "../../../client/ui/people/roster.ts";

const RUNNING: Clock = { tick: 0, paused: false, speed: 16, measuredSpeed: 16 };

describe("the clock", () => {
  it("counts days from dawn, and shows minutes only while paused", () => {
    expect(describeTime(RUNNING)).toBe("Day 0 · 06:00");
    expect(describeTime({ ...RUNNING, tick: 239 })).toBe("Day 1 · 05:00");
    expect(describeTime({ ...RUNNING, tick: 239, paused: true })).toBe("Day 1 · 05:48");
  });

  it.each<[Partial<Clock>, string | null]>([
    [{ measuredSpeed: 15.2 }, null],
    [{ measuredSpeed: 0 }, null],
    [{ measuredSpeed: 6.44 }, "only 6.4x"],
    [{ speed: "fastest", measuredSpeed: 212.3 }, "at 212x"],
    [{ paused: true }, "paused"],
  ])("describes the pace of %o as %s", (clock, words) => {
    expect(describePace({ ...RUNNING, ...clock })).toBe(words);
  });
});

describe("the inspector", () => {
  it("gives ages in hours, then days", () => {
    const ages = [0, 0.25, 1.9, 6].map((days) => describeAge(days, 2));
    expect(ages).toEqual(["newborn", "6 hours old", "1 day old", "6 days old"]);
    expect(describeAge(0, 1)).toBe("just arrived");
  });

  it("places an animal among its kind", () => {
    const words = [0, 0.2, 0.5, 0.8, 1].map((rank) => describeRank("speed", rank));
    expect(words).toEqual(["very slow", "slow", "average", "fast", "very fast"]);
  });

  it("writes shares as percentages", () => {
    expect([formatTrait("hearing", 0.583), formatTrait("size", 1.2)]).toEqual(["58%", "1.20"]);
  });
});

describe("people", () => {
  it("makes a badge from any name", () => {
    expect(["Player 12", "guest", "👩‍🌾 farm", ""].map(initialOf)).toEqual(["12", "G", "👩‍🌾", ""]);
  });

  it.each([
    ["localhost:2567", true],
    ["127.0.0.1", true],
    ["[::1]:80", true],
    ["192.168.1.20:2567", false],
    ["127.0.0.1.example.org", false],
  ])("knows whether %s is for this machine only", (host, expected) => {
    expect(isLoopback(`http://${host}/w/abc`)).toBe(expected);
  });
});
