/** What the overlays of animals paint, and the dots of a route. */
import { expect, it } from "vitest";
import { surveyLife } from "../../../client/ui/overlay/life-field.ts";
import { OVERLAYS, shareAlong } from "../../../client/world/overlay-scales.ts";
import { dotsAlong } from "../../../client/world/overlays/route-marks.ts";

const SIZE = { width: 100, height: 100 };

it("gives an even crowd its true density, allowing for those left out of the sample", () => {
  const id = [...Array(400).keys()];
  const crowd = {
    count: 800,
    id,
    x: id.map((at) => (at % 20) * 5),
    y: id.map((at) => Math.floor(at / 20) * 5),
    values: [],
  };
  expect(surveyLife("density", crowd, SIZE, false).shareAt(50, 50)).toBeCloseTo(shareAlong(OVERLAYS.density, 80), 2);
});

it("colours each place by its own animals, knows nothing far from any, and wraps on a planet", () => {
  const pair = { count: 2, id: [1, 2], x: [1, 50], y: [50, 50], values: [1.1, 0.9] };
  const [flat, round] = [false, true].map((wraps) => surveyLife("traits", pair, SIZE, wraps));
  expect(flat.shareAt(1, 50)).toBeCloseTo(shareAlong(flat.scale, 10));
  expect(flat.shareAt(50, 50)).toBeCloseTo(shareAlong(flat.scale, -10));
  expect([flat.doubtAt(1, 50), flat.doubtAt(99, 50), round.doubtAt(99, 50)]).toEqual([0, 1, 0]);
});

it("spaces a route's dots from its end, round corners", () => {
  const from = (x: number) =>
    dotsAlong(
      [
        { x, y: 0 },
        { x: 4, y: 0 },
        { x: 4, y: 2 },
      ],
      1,
    ).map((dot) => [dot.x, dot.y].map(Math.round).join());
  expect(from(0.5)).toEqual(["4,1", "4,0", "3,0", "2,0"]);
  expect(from(1.5)).toEqual(["4,1", "4,0", "3,0"]);
});
