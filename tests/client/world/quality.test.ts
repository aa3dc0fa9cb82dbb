/** The quality that is chosen, and the one that a slow machine comes to by itself. */
import { expect, it } from "vitest";
import { Governor } from "../../../client/world/quality.ts";

/** Runs a display of ratio 3, on which a frame costs what `costOf` says. Returns each grade that it came to. */
function gradesOver(seconds: number, costOf: (pixelRatio: number, frame: number) => number): string[] {
  const governor = new Governor();
  const grades: string[] = [];
  for (let [nowMs, frame] = [0, 0]; nowMs < seconds * 1000; frame++) {
    const { pixelRatio, isSparse } = governor.gradeFor("auto", 3);
    const grade = `${pixelRatio}${isSparse ? " sparse" : ""}`;
    if (grade !== grades.at(-1)) grades.push(grade);
    governor.noteFrame(costOf(pixelRatio, frame));
    nowMs += costOf(pixelRatio, frame);
  }
  return grades;
}

it("gives up pixels and then plants on a slow machine", () => {
  expect(gradesOver(60, () => 100)).toEqual(["3", "2", "1.5", "1", "1 sparse"]);
});

it("gives up nothing for a display held to 30 frames a second, or for a hidden tab", () => {
  expect(gradesOver(60, () => 34)).toEqual(["3"]);
  expect(gradesOver(200, (_ratio, frame) => (frame % 50 === 0 ? 60_000 : 16))).toEqual(["3"]);
});

it("tries a finer grade again, ever more rarely", () => {
  expect(gradesOver(200, (ratio) => (ratio > 2 ? 60 : 16))).toEqual(["3", "2", "3", "2", "3", "2"]);
});

it("keeps to the player's choice, and says what it gave up by itself", () => {
  const governor = new Governor();
  governor.gradeFor("auto", 2);
  expect(governor.sacrifice).toBeNull();
  for (let frame = 0; frame < 7; frame++) governor.noteFrame(400);
  expect(governor.sacrifice).toBe("fewer pixels");
  expect(governor.gradeFor("best", 2)).toEqual({ pixelRatio: 2, isSparse: false });
  expect(governor.gradeFor("performance", 2)).toEqual({ pixelRatio: 1, isSparse: true });
});
