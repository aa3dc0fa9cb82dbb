import fc from "fast-check";
import { expect, test } from "vitest";
import { arcTangent, cosine, exponential, sine } from "../../../shared/content/exact-maths.ts";
import { biomeOf, koppenGroup } from "../../../shared/protocol/climate/biome.ts";
import { createClimateMap, writeMonth } from "../../../shared/protocol/climate/climate-map.ts";
import { placeOn, sampleClimate, warmthAtHeight } from "../../../shared/protocol/climate/sample.ts";
import { localHour, sunPosition } from "../../../shared/protocol/climate/sun.ts";
import { asEquirectangular } from "../../../shared/protocol/maps/planet-layout.ts";

test("exact maths agrees with the built-in kind", () => {
  const agrees = (value: number): boolean =>
    Math.abs(sine(value) - Math.sin(value)) < 1e-12 &&
    Math.abs(cosine(value) - Math.cos(value)) < 1e-12 &&
    [-30, 0, 1].every((x) => Math.abs(arcTangent(value, x) - Math.atan2(value, x)) < 1e-9) &&
    Math.abs(exponential(value) / Math.exp(value) - 1) < 1e-12;
  fc.assert(
    fc.property(
      fc.integer({ min: -100_000, max: 100_000 }).map((value) => value / 1000),
      agrees,
    ),
    { seed: 1 },
  );
});

test("the sun rises in the east, stands over the tropic in June, and then never sets at the pole", () => {
  const june = 0.469;
  expect(sunPosition(0, 0, 0, 6).east).toBeCloseTo(1);
  expect(sunPosition(23, 23, june, 12).up).toBeCloseTo(1);
  expect(sunPosition(50, 23, june, 12).north).toBeLessThan(0);
  expect(sunPosition(80, 23, june, 0).up).toBeGreaterThan(0);
  expect(sunPosition(-80, 23, june, 12).up).toBeLessThan(0);
  expect(localHour(3, -90)).toBe(21);
});

test("samples are smooth across the date line, the poles and the new year", () => {
  const map = createClimateMap(8, 4, true);
  map.fields.day.forEach((_, at) => (map.fields.day[at] = (at * 37) % 101));
  const at = (across: number, down: number, time = 0.3): number =>
    sampleClimate(map, "day", placeOn(map, across, down), time);
  expect(at(1e-9, 0.4)).toBeCloseTo(at(1 - 1e-9, 0.4));
  for (const pole of [0, 1]) expect(at(0.1, pole)).toBeCloseTo(at(0.6, pole));
  expect(at(0.3, 0.4, 1e-9)).toBeCloseTo(at(0.3, 0.4, 1 - 1e-9));
  expect(at(1.5 / 8, 0.5 / 4, 0.5 / 12)).toBeCloseTo(3.7);
  expect(warmthAtHeight(map, placeOn(map, 0.5, 0.5), 1000)).toBeCloseTo(-5.5);
});

test("values too large for the map are clipped", () => {
  const map = createClimateMap(2, 1, false);
  writeMonth(map, "windEast", 0, Float32Array.of(-99, 99));
  expect([...map.fields.windEast.subarray(0, 2)]).toEqual([-128, 127]);
});

test.each([
  [27, 1, 200, "A", "rainforest"],
  [25, 8, 2, "B", "desert"],
  [10, 7, 60, "C", "temperate forest"],
  [-5, 22, 40, "D", "boreal forest"],
  [-10, 15, 20, "E", "tundra"],
  [-30, 15, 5, "E", "ice cap"],
])("%d ± %d °C with %d mm a month is %s, %s", (mean, swing, rain, group, biome) => {
  const temperature = Array.from({ length: 12 }, (_, month) => mean - swing * Math.cos((month * Math.PI) / 6));
  const year = { temperature, precipitation: temperature.map(() => rain) };
  expect([koppenGroup(year), biomeOf(year)]).toEqual([group, biome]);
});

test.each([2, 3, 6])("the paper's %d × 2n layout has the same neighbours as the equirectangular one", (n) => {
  const ids = Float32Array.from({ length: 2 * n * n }, (_, tile) => tile);
  const { values } = asEquirectangular({ width: n, height: 2 * n }, ids)!;
  // From 1, as in the paper: a side leads to the mirrored row, and the top is joined to the bottom.
  const inPaper = (x: number, y: number): number => {
    if (x < 1 || x > n) return inPaper(x < 1 ? 1 : n, 2 * n + 1 - y);
    return ((y - 1 + 2 * n) % (2 * n)) * n + x - 1;
  };
  const inOurs = (x: number, y: number): number => {
    if (y < 0 || y >= n) return inOurs(x + n, y < 0 ? 0 : n - 1);
    return values[y * 2 * n + ((x + 2 * n) % (2 * n))];
  };
  const round = (at: typeof inOurs, x: number, y: number): number[] =>
    [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].toSorted((a, b) => a - b);
  expect(new Set(values).size).toBe(ids.length);
  values.forEach((id, tile) => {
    const [x, y] = [tile % (2 * n), Math.floor(tile / (2 * n))];
    // A polar row is one point on a sphere. Across it the paper folds the row, where we go half a world round.
    const acrossPole = (other: number): boolean =>
      (y === 0 || y === n - 1) && Math.floor(values.indexOf(other) / (2 * n)) === y;
    const [ours, papers] = [round(inOurs, x, y), round(inPaper, (id % n) + 1, Math.floor(id / n) + 1)];
    expect(papers).toEqual(expect.arrayContaining([inOurs(x - 1, y), inOurs(x + 1, y)]));
    expect(papers.filter((other) => !acrossPole(other))).toEqual(ours.filter((other) => !acrossPole(other)));
  });
});
