/** What is heard of a place, its weather and its hour, and from which side. */
import { expect, it } from "vitest";
import { mixFor, type Mix, type Surroundings } from "../../../client/world/effects/ambience-mix.ts";
import { placeSound } from "../../../client/world/effects/earshot.ts";

const NO_FEATURES = { lake: 0, river: 0, sea: 0, woods: 0, crags: 0 };
const SUMMER_NOON = { leaf: 1, snow: 0, rain: 0, darkness: 0, dawn: 0, windMetresPerSecond: 2 };

function mixOf(changes: Partial<Surroundings>): Mix {
  return mixFor({ ...NO_FEATURES, ...SUMMER_NOON, zoom: 1, ...changes });
}

it.each([
  ["a meadow", {}, ["breeze", "birds"]],
  ["a wood with a brook", { woods: 0.8, river: 0.1 }, ["breeze", "leaves", "birds", "brook"]],
  ["a lakeside at night", { lake: 0.3, darkness: 1 }, ["breeze", "crickets", "frogs", "lapping"]],
  ["the same under snow", { lake: 0.3, darkness: 1, leaf: 0, snow: 1 }, ["breeze", "wind"]],
  ["the open sea", { sea: 1 }, ["breeze", "surf"]],
  ["a storm", { rain: 1, windMetresPerSecond: 12 }, ["breeze", "rain", "wind"]],
  ["a wood from far above", { woods: 1, river: 0.02, zoom: 0.1 }, ["breeze"]],
])("sounds like %s", (_, changes, loops) => {
  expect(Object.entries(mixOf(changes)).flatMap(([name, volume]) => (volume > 0.2 ? [name] : []))).toEqual(loops);
});

it("has the birds loudest at dawn", () => {
  expect(mixOf({ dawn: 1 }).birds).toBeGreaterThan(mixOf({}).birds * 1.3);
});

it("pans a sound to its side of the screen, and fades it out beyond the edge", () => {
  const heard = [400, 100, 700, 900].map((x) => placeSound({ widthPx: 800, heightPx: 600 }, { x, y: 300 }, 1.1));
  expect(heard.map(({ pan }) => Math.sign(pan))).toEqual([0, -1, 1, 1]);
  expect(heard.map(({ volume }) => Number(volume.toFixed(1)))).toEqual([1, 0.6, 0.6, 0]);
});
