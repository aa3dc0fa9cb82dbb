/** How the panels put time, pace, age, rank and people into words. */
import { describe, expect, it } from "vitest";
import type { Clock } from "../../../client/net/world-link.ts";
import { describePace, describeTime } from "../../../client/ui/clock/clock-words.ts";
import {
  describeAge,
  describeFate,
  describeMeasure,
  describeRank,
  formatTrait,
} from "../../../client/ui/inspector/inspector-words.ts";
import { amountOf, countOf, nounAfter } from "../../../client/ui/common/words.ts";
import { isLoopback } from "../../../client/ui/people/loopback.ts";
import { initialOf } from "../../../client/ui/people/roster.ts";
import type { GeneKey } from "../../../shared/content/genes.ts";

const RUNNING: Clock = { tick: 0, paused: false, speed: 16, measuredSpeed: 16 };

describe("a count", () => {
  it("takes the singular whenever it is shown as 1", () => {
    expect([0, 1, 2].map((count) => nounAfter(count, "wolf"))).toEqual(["wolves", "wolf", "wolves"]);
    expect([amountOf(1, "plant"), countOf(1.2, "day"), countOf(1.5, "day")]).toEqual(["1 plant", "1 day", "2 days"]);
  });
});

describe("the clock", () => {
  it("names the parts of a day, which runs from dawn", () => {
    const times = [0, 30, 60, 80, 119, 120].map((tick) => describeTime({ ...RUNNING, speed: 1, tick }));
    expect(times.join()).toBe(
      "Day 0 · morning,Day 0 · afternoon,Day 0 · evening,Day 0 · night,Day 0 · night,Day 1 · morning",
    );
  });

  it("gives only the day at speed, and the minute while paused", () => {
    expect(describeTime({ ...RUNNING, tick: 239 })).toBe("Day 1");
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
    expect(words).toEqual(["very slow", "slow", "usual pace", "fast", "very fast"]);
  });

  it("writes shares as percentages", () => {
    expect([formatTrait("hearing", 0.583), formatTrait("size", 1.2)]).toEqual(["58%", "1.20"]);
  });

  it("says what a gene comes to", () => {
    const senses = { visionLength: 17.6, visionWidth: 4.4, hearingRadius: 1.2 };
    const words = (key: GeneKey, value: number): string => describeMeasure({ key, value }, "rabbit", senses);
    expect([words("vision", 0.44), words("hearing", 0.56)]).toEqual(["sees 18 tiles ahead", "hears 1 tile away"]);
    expect([1.08, 1.2, 1.5].map((value) => words("size", value))).toEqual([
      "10% under founders",
      "like the founders",
      "25% over founders",
    ]);
  });

  it("says what became of an animal, and claims no more than was seen", () => {
    const alive = { state: "flee", summary: "Fleeing from a wolf!" } as const;
    expect(describeFate({ state: "dead", summary: "Died of thirst." }, "Ann")).toBe(
      "Died of thirst. Nothing is left now.",
    );
    expect(describeFate(alive, "Ann")).toBe("Taken out of the world by Ann.");
    expect(describeFate(alive, null)).toBe("Its end came too quickly to see. Last seen: Fleeing from a wolf!");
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
