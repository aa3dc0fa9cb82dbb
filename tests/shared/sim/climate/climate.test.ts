import { describe, expect, test } from "vitest";
import { CLIMATE_FIELD_NAMES, type ClimateMap } from "../../../../shared/protocol/climate/climate-map.ts";
import { placeOn, sampleMonth } from "../../../../shared/protocol/climate/sample.ts";
import { Refusal } from "../../../../shared/protocol/refusal.ts";
import { STEP, STEPS_PER_YEAR } from "../../../../shared/sim/climate/constants.ts";
import { STAGES } from "../../../../shared/sim/climate/planet.ts";
import {
  advanceClimate,
  climateProgress,
  startClimate,
  type ClimateSolver,
} from "../../../../shared/sim/climate/solver.ts";
import { continent, planet, region, reliefOf, rugged, spread, sum, yearOf } from "./worlds.ts";

const [NORTH, SOUTH, INLAND, AT_SEA] = [0.23, 0.77, 0.5, 0.95];
const rainAt = (map: ClimateMap, across: number, down: number): number => sum(yearOf(map, across, down).precipitation);
const finished = (solver: ClimateSolver): ClimateSolver => (advanceClimate(solver, Infinity), solver);
const solveClimate = (...start: Parameters<typeof startClimate>): ClimateMap => finished(startClimate(...start)).map;

describe("a planet", () => {
  const flat = finished(startClimate(reliefOf(continent), planet(32)));
  const { map } = flat;

  test("has opposite seasons in its two hemispheres, with snow in winter", () => {
    const [north, south] = [NORTH, SOUTH].map((down) => yearOf(map, INLAND, down).temperature);
    expect(north[6] - north[0]).toBeGreaterThan(15);
    expect(south[0] - south[6]).toBeGreaterThan(15);
    const place = placeOn(map, INLAND, 0.18);
    expect(sampleMonth(map, "snowCover", place, 1)).toBeGreaterThan(0.5);
    expect(sampleMonth(map, "snowCover", place, 7)).toBe(0);
  });

  test("has no seasons without a tilt", () => {
    const upright = solveClimate(reliefOf(continent), planet(24, { tilt: 0 }));
    for (const down of [0.1, NORTH, 0.4, SOUTH])
      expect(spread(yearOf(upright, INLAND, down).temperature)).toBeLessThan(1);
  });

  test("is warmer by day, and milder at sea", () => {
    const range = (across: number): number =>
      sampleMonth(map, "day", placeOn(map, across, NORTH), 6) -
      sampleMonth(map, "night", placeOn(map, across, NORTH), 6);
    expect(map.fields.day.every((day, at) => day >= map.fields.night[at])).toBe(true);
    expect(range(INLAND)).toBeGreaterThan(Math.max(4, 3 * range(AT_SEA)));
    expect(spread(yearOf(map, INLAND, NORTH).temperature)).toBeGreaterThan(
      2 * spread(yearOf(map, AT_SEA, NORTH).temperature),
    );
  });

  test("has trade winds, westerlies, and more rain at the equator than in the subtropics", () => {
    const windAt = (down: number): number => sampleMonth(map, "windEast", placeOn(map, AT_SEA, down), 3);
    expect([NORTH, 0.4, 0.6, SOUTH].map((down) => Math.sign(windAt(down)))).toEqual([1, -1, -1, 1]);
    expect(rainAt(map, AT_SEA, 0.5)).toBeGreaterThan(2 * rainAt(map, AT_SEA, 0.34));
  });

  test("dries behind a new ridge", () => {
    const raised = reliefOf((across) => (Math.abs(across - 0.36) < 0.012 ? 3000 : continent(across)));
    const ridged = solveClimate(raised, planet(32));
    expect(rainAt(ridged, 0.33, NORTH)).toBeGreaterThan(1.1 * rainAt(map, 0.33, NORTH));
    expect(rainAt(ridged, 0.39, NORTH)).toBeLessThan(0.7 * rainAt(map, 0.39, NORTH));
  });

  test("neither makes nor loses water, in the air or on the ground", () => {
    const solver = startClimate(reliefOf(rugged), planet(24));
    // Up to its last year.
    while (solver.stagesLeft > STEPS_PER_YEAR * STAGES.length) advanceClimate(solver, 1);
    const { grid, land, room, vapour, snow, soil, precipitation, seaEvaporation, landEvaporation, runoff } =
      solver.weather;
    const total = (at: (block: number) => number): number =>
      sum(Array.from(land, (_, block) => at(block) * grid.blockGap[Math.floor(block / grid.width)]));
    // Rain reaches the ground at the start of the next step.
    const held = (): number =>
      total(
        (at) =>
          room[at] * sum(vapour.map((layer) => layer[at])) +
          land[at] * (snow[at] + soil[at] + precipitation[at] * STEP),
      );
    let [expected, evaporated] = [held(), 0];
    while (solver.stagesLeft > 0) {
      advanceClimate(solver, STAGES.length * grid.blocks);
      expected += STEP * total((at) => seaEvaporation[at] - (1 - land[at]) * precipitation[at] - land[at] * runoff[at]);
      evaporated += STEP * total((at) => seaEvaporation[at] + land[at] * landEvaporation[at]);
    }
    expect(evaporated / total(() => 1)).toBeGreaterThan(500);
    expect(Math.abs(held() - expected) / evaporated).toBeLessThan(1e-6);
  });

  test("has no seam: turning the relief turns every field", () => {
    const [width, turn] = [24, 7];
    const [plain, turned] = [0, turn / width].map((by) =>
      solveClimate(
        reliefOf((across, down) => rugged((across + by) % 1, down)),
        planet(width),
      ),
    );
    for (const field of CLIMATE_FIELD_NAMES) {
      const gaps = Array.from(turned.fields[field], (value, at) =>
        Math.abs(value - plain.fields[field][at - (at % width) + ((at + turn) % width)]),
      );
      expect(Math.max(...gaps), field).toBeLessThanOrEqual(1);
    }
  });

  test.each([
    ["sea", () => -100],
    ["land", () => 100],
    ["mountains", (across: number, down: number) => 4 * rugged(across, down)],
  ])("of %s stays finite under any sky, and warms with the sun", (_, at) => {
    for (const tilt of [0, 90]) {
      const [dim, bright] = [0.25, 2].map((sunlight) =>
        finished(startClimate(reliefOf(at), planet(16, { tilt, sunlight }))),
      );
      for (const { weather } of [dim, bright]) {
        expect(weather.all.every(Number.isFinite)).toBe(true);
        expect(weather.air[0].every((celsius) => Math.abs(celsius) < 160)).toBe(true);
      }
      expect(sum(dim.map.fields.day) / dim.map.fields.day.length).toBeLessThan(-200);
      expect(sum(bright.map.fields.day) / bright.map.fields.day.length).toBeGreaterThan(300);
    }
  });
});

describe("a region", () => {
  const ridge = reliefOf((across) => Math.max(50, 1800 - 12_000 * Math.abs(across - 0.5)), 64, 64);

  test("has its latitude's seasons, and none without a tilt", () => {
    const [north, south, upright] = [region(52), region(-52), region(52, { tilt: 0 })].map(
      (settings) => yearOf(solveClimate(ridge, settings), 0.1, 0.5).temperature,
    );
    expect(north[6] - north[0]).toBeGreaterThan(12);
    expect(south[0] - south[6]).toBeGreaterThan(12);
    expect(spread(upright)).toBeLessThan(1);
  });

  test("is dry east of a ridge in the westerlies, and west of it in the trade winds", () => {
    const [westerly, trades] = [52, 18].map((latitude) => solveClimate(ridge, region(latitude)));
    expect(rainAt(westerly, 0.7, 0.5)).toBeLessThan(0.6 * rainAt(westerly, 0.3, 0.5));
    expect(rainAt(trades, 0.3, 0.5)).toBeLessThan(rainAt(trades, 0.7, 0.5));
  });

  test("is milder at sea", () => {
    const coast = solveClimate(
      reliefOf((across) => (across < 0.4 ? -10 : 10)),
      region(52),
    );
    expect(spread(yearOf(coast, 0.9, 0.5).temperature)).toBeGreaterThan(
      1.3 * spread(yearOf(coast, 0.1, 0.5).temperature),
    );
  });
});

test.each([
  ["planet", planet(16)],
  ["region", region(52)],
])("a %s is the same bits however it is sliced", (_, settings) => {
  const solver = startClimate(reliefOf(rugged), settings);
  for (let slice = 1; climateProgress(solver) < 1; slice++) advanceClimate(solver, (slice * 7919) % 9000);
  expect(solver.map).toEqual(solveClimate(reliefOf(rugged), settings));
  const inflow = solver.region?.host;
  expect(finished(startClimate(reliefOf(rugged), settings, inflow)).map).toEqual(solver.map);
});

test("settings out of range are refused", () => {
  for (const settings of [
    planet(16, { tilt: 91 }),
    planet(16, { sunlight: NaN }),
    planet(17),
    planet(1000),
    region(100),
    { ...planet(16), height: 16 },
  ]) {
    expect(() => startClimate(reliefOf(rugged), settings)).toThrow(Refusal);
  }
});
