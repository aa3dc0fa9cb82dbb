/** Picking a dip, and the account of it. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pastOf, snapSpan } from "../../../client/ui/chart/history/past.ts";
import { accountFor, actsBefore } from "../../../client/ui/chart/history/span-account.ts";
import { compareSpreads, quantileOf } from "../../../client/ui/chart/history/spread.ts";
import { nextDip, swingAt, swingsOf } from "../../../client/ui/chart/history/swings.ts";
import { isInDanger } from "../../../client/ui/chronicle/entries.ts";
import type { Annals } from "../../../shared/protocol/annals.ts";
import { historyOf } from "./census.ts";
import { entryOf } from "./fake-link.ts";

describe("a line's swings", () => {
  const values = [100, 104, 100, 60, 64, 30, 50, 120, 118, 40];
  const swings = swingsOf([...values.keys()], values);

  it("run from peak to trough, past small wobbles", () => {
    expect(swings).toEqual([
      { from: 1, to: 5, isFall: true },
      { from: 5, to: 7, isFall: false },
      { from: 7, to: 9, isFall: true },
    ]);
    expect(swingsOf([0, 1, 2], [0, 0, 0])).toEqual([]);
  });

  it("give the fall for a click at or just past the bottom of a dip", () => {
    expect([3, 5, 5.4, 6].map((day) => swingAt(swings, day, 0.5)?.from)).toEqual([1, 1, 1, 5]);
  });

  it("can be stepped through by key", () => {
    expect(nextDip(swings, null, -1)?.from).toBe(7);
    expect(nextDip(swings, swings[2], -1)?.from).toBe(1);
    expect(nextDip(swings, swings[2], 1)).toBeUndefined();
  });

  it("always take turns, never overlap, and go the way that they say", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(200), { minLength: 1, maxLength: 40 }), (counts) => {
        const found = swingsOf([...counts.keys()], counts);
        for (const [at, { from, to, isFall }] of found.entries()) {
          expect(Math.sign(counts[to] - counts[from])).toBe(isFall ? -1 : 1);
          expect(found[at - 1]?.isFall).not.toBe(isFall);
          expect(found[at - 1]?.to ?? 0).toBeLessThanOrEqual(from);
        }
      }),
      { seed: 1 },
    );
  });
});

describe("the account of a span", () => {
  const none = [0, 0, 0, 0];
  const annals: Annals = {
    days: [2, 4, 6, 7],
    species: {
      rabbit: {
        count: [400, 410, 300, 100],
        gains: { born: [0, 30, 20, 10], added: none, immigrated: none },
        losses: {
          eaten: [0, 20, 100, 170],
          hunger: [0, 0, 30, 0],
          thirst: none,
          age: none,
          fire: none,
          removed: [0, 0, 0, 40],
        },
        killedBy: { wolf: [0, 20, 90, 150], fox: [0, 0, 10, 20] },
      },
    },
  };
  const past = pastOf(annals, historyOf({}, {}, {}));
  const rabbits = past.series.find(({ subject }) => subject === "rabbit")!;

  it("has births and deaths by cause, which come to the change", () => {
    const { sentence, gains, losses } = accountFor(past, rabbits, snapSpan(past.days, { from: 4.5, to: 6.5 }));
    expect(sentence).toBe("Rabbits fell from 410 to 100. Of those lost, 71% were killed by wolves.");
    expect([...gains, ...losses].map(({ label, total }) => `${label} ${total}`)).toEqual([
      "Born 30",
      "Killed by wolves 240",
      "Removed by a player 40",
      "Killed by foxes 30",
      "Starved to death 30",
    ]);
  });

  it("counts hunters together when none leads alone, and blames a fall in old age on few births", () => {
    const sentenceWith = (age: number): string => {
      const { rabbit } = structuredClone(annals).species;
      rabbit!.losses.age = [0, 0, 0, age];
      return accountFor({ ...past, annals: { ...annals, species: { rabbit } } }, rabbits, { from: 4, to: 7 }).sentence;
    };
    expect(sentenceWith(260)).toMatch(/Of those lost, 45% were killed by hunters\.$/);
    expect(sentenceWith(340)).toMatch(/Of those lost, 50% died of old age\. Only 30 were born\.$/);
  });

  it("says when it reaches back before the record, as in an uploaded world", () => {
    expect(past.days).toEqual([0, 1, 2, 4, 6, 7]);
    expect(accountFor(past, rabbits, { from: 0, to: 4 }).sentence).toContain("on record only from day 2.");
  });

  it("lists the acts in it and shortly before, and none after", () => {
    const acts = [10, 45, 58, 65, 71].map((day) => entryOf(day, "act"));
    expect(actsBefore(acts, { from: 60, to: 70 }).acts.map(({ id }) => id)).toEqual([58, 65, 45]);
    expect(actsBefore(acts, { from: 200, to: 210 })).toEqual({ sinceDay: 71, acts: [acts[4]] });
  });
});

it("reads a histogram", () => {
  const spread = { day: 20, mean: 0.4, first: 10, counts: [1, 0, 8, 1] };
  expect([0.1, 0.5, 0.9].map((share) => quantileOf(spread, share))).toEqual([11, 12.5, 13]);
  expect(compareSpreads("rabbit", "coat", spread, { ...spread, mean: 0.5 }, true)).toBe(
    "Rabbits are 25% paler than on day 20.",
  );
  expect(compareSpreads("rabbit", "coat", spread, spread, true)).toBe("Much as on day 20.");
});

it("marks a species from its warning until it is safe or lost", () => {
  const after = (...kinds: Parameters<typeof entryOf>[1][]) =>
    isInDanger(
      kinds.map((kind, id) => entryOf(id, kind, { species: "wolf" })),
      "wolf",
    );
  expect([after("warning", "crash"), after("warning", "recovery"), after("warning", "extinction")]).toEqual([
    true,
    false,
    false,
  ]);
});
