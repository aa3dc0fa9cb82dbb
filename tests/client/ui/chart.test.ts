/** The chart's lanes and its marks for players' acts. */
import { describe, expect, it } from "vitest";
import type { AppliedAct } from "../../../client/net/world-link.ts";
import { describeMark, withAct, type ActMark } from "../../../client/ui/chart/act-marks.ts";
import { describeDrift, populationData, traitData, withSample, type Sample } from "../../../client/ui/chart/lanes.ts";
import { GENES } from "../../../shared/content/genes.ts";
import { countsWith } from "../../support/counts.ts";
import { EXTINCT, historyOf } from "./census.ts";

function sample(day: number, rabbit: number, plants: number = 500): Sample {
  return { day, counts: countsWith({ plants, rabbit, wolf: 40 }) };
}

describe("the population chart", () => {
  it("gives wolves a scale of their own", () => {
    expect(populationData(historyOf({}, {}), []).lanes.map(({ max }) => max)).toEqual([500, 400, 40]);
  });

  it("fits a lane to its cycle, but not to its noise, and shows an extinction on the floor", () => {
    const floorOf = (low: number) => populationData([], [sample(0, 1000), sample(1, low)]).lanes[1].min;
    expect([990, 600, 0].map(floorOf)).toEqual([600, 540, 0]);
  });

  it("scales grass, which is a share, to its own peak", () => {
    const grassy = historyOf({}).map((census) => ({ ...census, grass: 0.5 }));
    expect(populationData(grassy, []).lanes[0]).toMatchObject({ min: 0.3, max: 0.5 });
  });

  it("has a lane for what the world has had, even if it is gone, and for nothing else", () => {
    const subjects = (...given: Parameters<typeof populationData>) =>
      populationData(...given).lanes.map(({ lines }) => lines[0].subject);
    expect(subjects(historyOf({}, EXTINCT), [])).toEqual(["plant", "rabbit", "wolf"]);
    const grassy = historyOf({}).map((census) => ({ ...census, plants: 0, grass: 0.4 }));
    expect(subjects(grassy, [{ day: 0.5, counts: countsWith({ hawk: 1 }) }])).toEqual([
      "grass",
      "rabbit",
      "wolf",
      "hawk",
    ]);
  });

  it("moves between censuses, and prefers what was seen live", () => {
    const { days, lanes } = populationData(historyOf({}, {}), [sample(0.5, 410), sample(1, 420), sample(1.25, 430)]);
    expect(days).toEqual([0, 0.5, 1, 1.25]);
    expect(lanes[1].lines[0].values).toEqual([400, 410, 420, 430]);
  });

  it("carries the edible plants on to the present, but never above the plants there are", () => {
    const { lanes } = populationData(historyOf({}, {}), [sample(0.5, 1), sample(1.2, 1), sample(1.4, 1, 100)]);
    expect(lanes[0].lines[1].values).toEqual([300, null, 300, 300, 100]);
  });

  it("keeps to recent days in an old world", () => {
    const { days } = populationData(historyOf(...Array.from({ length: 500 }, () => ({}))), []);
    expect([days.at(0), days.at(-1)]).toEqual([379, 499]);
  });

  it("keeps one sample for a paused moment, and a bounded number in all", () => {
    expect(withSample([sample(1, 5)], sample(1, 9))).toEqual([sample(1, 9)]);
    const many = Array.from({ length: 700 }, (_sample, day) => sample(day, 1));
    expect(withSample(many, sample(700, 1))).toHaveLength(600);
  });
});

describe("the trait chart", () => {
  it("leaves a gap where a species had died out", () => {
    expect(traitData(historyOf({}, EXTINCT, {}), GENES, "rabbit").lanes[0].lines[0].values).toEqual([1.2, null, 1.2]);
  });

  it("says how far a trait has come", () => {
    const drifts = [0, 1, 2, null].map((index) => describeDrift("speed", [1, 0.9, null, 1.25], index));
    expect(drifts).toEqual(["as it began", "10% slower", "none alive", "25% faster"]);
  });

  it("does not magnify noise, and has a range even with no animals", () => {
    const [speed] = traitData(historyOf({}, { speed: 1.201 }), GENES, "rabbit").lanes;
    expect(speed.max - speed.min).toBeGreaterThan(0.2);
    expect(traitData([], GENES, "rabbit").lanes.every(({ min, max }) => min < max)).toBe(true);
  });
});

describe("act marks", () => {
  const dab: AppliedAct = {
    power: "add",
    target: "wolf",
    x: 1,
    y: 1,
    radius: 3,
    tick: 60,
    changed: 3,
    playerName: "Player 1",
    isMine: true,
  };

  function marksAfter(...acts: [nowMs: number, Partial<AppliedAct>][]): string[] {
    return acts
      .reduce<readonly ActMark[]>((marks, [nowMs, act]) => withAct(marks, { ...dab, ...act }, nowMs), [])
      .map(describeMark);
  }

  it("makes one mark of a stroke, even while someone else is painting", () => {
    const theirs = { isMine: false, playerName: "Player 2", power: "remove", target: "water" } as const;
    expect(marksAfter([0, {}], [50, theirs], [100, {}])).toEqual(["Player 2: −water", "you: +6 wolves"]);
    expect(marksAfter([0, { power: "raise", target: "land" }])).toEqual(["you: raised land"]);
  });

  it("starts a new mark after a rest or a change of tool, and none for an act that changed nothing", () => {
    expect(marksAfter([0, {}], [9000, { changed: 1 }], [9100, { target: "plant" }], [9200, { changed: 0 }])).toEqual([
      "you: +3 wolves",
      "you: +1 wolf",
      "you: +3 plants",
    ]);
  });
});
