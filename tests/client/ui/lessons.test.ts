/** Which hint is given when. */
import { expect, it } from "vitest";
import { hintFor, LESSONS, type Situation } from "../../../client/ui/guide/lessons.ts";
import { TOOLS } from "../../../client/ui/tools/tools.ts";

const VALLEY: Situation = {
  tool: "water",
  allowed: TOOLS,
  counts: { rabbit: 900, wolf: 40 },
  selectedName: "Clover",
  isCorpseNear: false,
  mayControlTime: true,
  isFast: true,
  evolves: true,
  isTouch: false,
};

function taught(more: Partial<Situation>): string[] {
  const learnt: string[] = [];
  const next = () => hintFor(learnt, { ...VALLEY, ...more });
  for (let hint = next(); hint; hint = next()) learnt.push(hint.lesson);
  return learnt;
}

it("teaches every lesson in a valley, in order", () => {
  expect(taught({})).toEqual(LESSONS);
});

it("never asks for what cannot be done", () => {
  expect(taught({ counts: { rabbit: 0, wolf: 0 }, selectedName: null })).toEqual(["pond"]);
  expect(taught({ mayControlTime: false, isFast: false })).not.toContain("haste");
  expect(taught({ evolves: false })).not.toContain("evolution");
  expect(taught({ allowed: ["inspect", "water"] })).not.toContain("wolves");
});

it("points at the tool until it is in hand, and speaks of taps on a touch screen", () => {
  expect(hintFor(["pond"], VALLEY)?.control).toBe("inspect");
  expect(hintFor(["pond"], { ...VALLEY, tool: "inspect", isTouch: true })?.text).toBe("Tap a rabbit to meet it");
});
