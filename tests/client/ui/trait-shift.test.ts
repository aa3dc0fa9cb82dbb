/** A trait shift is told only when the history really shows one. */
import { describe, expect, it } from "vitest";
import { findTraitShift } from "../../../client/ui/notices/trait-shift.ts";
import { EXTINCT, historyOf } from "./census.ts";

const NOTHING_TOLD = new Map<string, number>();
const FAST = { speed: 1.332 };

describe("findTraitShift", () => {
  it.each([
    [FAST, "Rabbits are 11% faster than on day 0"],
    [{ size: 1.02 }, "Rabbits are 15% smaller than on day 0"],
    [{ hearing: 0.6 }, "Rabbits have 20% sharper hearing than on day 0"],
    [{ ...FAST, size: 1.8 }, "Rabbits are 50% larger than on day 0"],
  ])("tells the largest lasting change in %o", (now, text) => {
    expect(findTraitShift(historyOf({}, now, now, now), NOTHING_TOLD)?.text).toBe(text);
  });

  it.each([
    ["no history", historyOf()],
    ["a small change", historyOf({}, { speed: 1.25 }, { speed: 1.25 }, { speed: 1.25 })],
    ["a change that has not lasted", historyOf({}, {}, FAST, FAST)],
    ["swings both ways", historyOf({}, FAST, { speed: 1 }, FAST)],
    ["a tiny population now", historyOf({}, FAST, FAST, { ...FAST, count: 12 })],
    ["a tiny population then", historyOf({ count: 12 }, FAST, FAST, FAST)],
    ["newcomers after an extinction", historyOf({}, EXTINCT, FAST, FAST, FAST, FAST)],
  ])("says nothing of %s", (_case, history) => {
    expect(findTraitShift(history, NOTHING_TOLD)).toBeNull();
  });

  it("measures from the day on which it last told", () => {
    const told = new Map([["rabbit.speed", 3]]);
    const faster = { speed: 1.332 * 1.1 };
    expect(findTraitShift(historyOf({}, FAST, FAST, FAST, FAST, FAST, FAST), told)).toBeNull();
    expect(findTraitShift(historyOf({}, FAST, FAST, FAST, faster, faster, faster), told)?.text).toBe(
      "Rabbits are 10% faster than on day 3",
    );
  });
});
