/** The climate and the weather of whole worlds. */
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import {
  dateAt,
  hourAt,
  latitudeAt,
  seasonOf,
  sunAt,
  timeOfYearAt,
} from "../../../../shared/protocol/climate/calendar.ts";
import { packClimateMap, readClimateMap } from "../../../../shared/protocol/climate/packing.ts";
import { sampleClimate } from "../../../../shared/protocol/climate/sample.ts";
import { DRIFT_TILES_PER_TICK, storminess } from "../../../../shared/protocol/climate/storms.ts";
import { climatePlaceAt, cloudsAt, EARTH_MONTH_DAYS, weatherAt } from "../../../../shared/protocol/climate/weather.ts";
import { refreshProgress } from "../../../../shared/protocol/climate/world-climate.ts";
import { changeRules, climateOf, hashWorld, loadWorld, saveWorld } from "../../../../shared/sim/index.ts";
import { countryOf } from "../../../../shared/sim/weather/country.ts";
import { exportText, withEdit } from "../../../support/saves.ts";
import { expectBudgetToClose, use } from "../../../support/water.ts";
import { awaitRefresh, climateAt, sum, tinyPlanet, tinyValley } from "../../../support/weather.ts";
import { bareWorld, run } from "../../../support/worlds.ts";

const planet = tinyPlanet();
use(planet, "add", "rain", 1, 1, 12);
const climate = climateOf(planet)!;
const { width, height } = planet.size;

describe("a planet", () => {
  test("has opposite seasons in its two hemispheres", () => {
    for (const x of [10, 40, 70]) {
      const [north, south] = [10, height - 10].map((y) => climateAt(planet, x, y).year.day);
      expect(north[7] - north[1]).toBeGreaterThan(4);
      expect(south[1] - south[7]).toBeGreaterThan(4);
    }
    const { month } = dateAt(climate, 0);
    expect([10, height - 10].map((y) => seasonOf(month, latitudeAt(climate, y)))).toEqual(["spring", "autumn"]);
  });

  test("has none once the host has taken its tilt away", () => {
    const world = tinyPlanet();
    changeRules(world, { "climate.tilt": 0 });
    awaitRefresh(world);
    for (const y of [3, 10, 24, 38]) {
      const { day } = climateAt(world, 40, y).year;
      expect(Math.max(...day) - Math.min(...day)).toBeLessThan(1);
    }
  });

  test("opens with noon over its middle and midnight half a world away", () => {
    expect([width / 2, 0].map((x) => hourAt(climate, x, 24, 0))).toEqual([12, 0]);
    expect([width / 2, 0].map((x) => sunAt(climate, x, 24, 0).up > 0)).toEqual([true, false]);
  });

  test("has no seam in any field of its weather", () => {
    const near = 1e-7;
    const fraction = fc.integer({ min: 0, max: 1000 }).map((each) => each / 1000);
    const property = fc.property(fraction, fc.nat(30 * TICKS_PER_DAY), (along, tick) => {
      const [x, y] = [along * width, along * height];
      const seams = [
        [near, y, width - near, y],
        [x, near, x + height, near],
        [x, height - near, x + height, height - near],
      ];
      for (const [oneX, oneY, otherX, otherY] of seams) {
        const other = weatherAt(climate, otherX, otherY, 2, tick);
        for (const [field, value] of Object.entries(weatherAt(climate, oneX, oneY, 2, tick))) {
          expect(Number(value), field).toBeCloseTo(Number(other[field as keyof typeof other]), 2);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("has showers that average to its map, and dry days between them", () => {
    const natural = { ...climate, spells: [] };
    for (const [x, y] of [
      [5, 24],
      [40, 12],
      [80, 36],
      [60, 1],
    ]) {
      const place = climatePlaceAt(climate, x, y);
      const ticks = Array.from({ length: 20_000 }, (_, sample) => sample * 97);
      const fallen = ticks.map((tick) => cloudsAt(natural, x, y, tick).precipitation * EARTH_MONTH_DAYS);
      const mapped = ticks.map((tick) =>
        sampleClimate(climate.map, "precipitation", place, timeOfYearAt(climate, tick)),
      );
      expect(Math.abs(sum(fallen) / sum(mapped) - 1)).toBeLessThan(0.1);
      expect(fallen.filter((amount) => amount === 0).length).toBeGreaterThan(ticks.length / 2);
    }
  });

  test("has storms that go with the wind", () => {
    const moved = { with: 0, against: 0 };
    for (let sample = 0; sample < 2000; sample++) {
      const [x, y, tick] = [(sample * 7) % width, 8 + (sample % 32), sample * 53];
      const at = (east: number, later: number) =>
        storminess(climate, climatePlaceAt(climate, x + east, y), x + east, y, tick + later);
      const wind = weatherAt(climate, x, y, 0, tick).windEast * DRIFT_TILES_PER_TICK * 10;
      moved.with += Math.abs(at(wind, 10) - at(0, 0));
      moved.against += Math.abs(at(-wind, 10) - at(0, 0));
    }
    expect(moved.with).toBeLessThan(0.75 * moved.against);
  });

  test("has a map that survives packing", () => {
    expect(isDeepStrictEqual(readClimateMap(packClimateMap(climate.map)), climate.map)).toBe(true);
  });

  test("has its fixed trees where the climate lets them grow", () => {
    const wooded = tinyPlanet({ "world.trees": 260 });
    const { cover } = wooded.land;
    const country = countryOf(wooded)!;
    const biomes = [...cover.keys()]
      .filter((tile) => cover[tile] === 1 || cover[tile] === 2)
      .map((tile) => country.biomeAt(tile));
    expect(biomes.length).toBeGreaterThan(10);
    expect(biomes.filter((biome) => biome === "desert" || biome === "ice cap")).toEqual([]);
  });

  test("gets its sea back after the host has let it all out", () => {
    const world = tinyPlanet({ climate: "off", "world.rivers": 0 });
    const sea = sum(world.land.sea);
    changeRules(world, { "water.seaRise": -8 });
    expect(sum(world.land.sea)).toBe(0);
    changeRules(world, { "water.seaRise": 0 });
    expect(sum(world.land.sea)).toBe(sea);
    expectBudgetToClose(world);
  });
});

test("a walled map opens in late spring in either hemisphere, and its year turns", () => {
  const [north, south] = [45, -45].map((latitude) => ({ monthDays: 2, latitude }));
  expect(dateAt(north, 0)).toEqual({ year: 1, month: 4, day: 2 });
  expect(dateAt(south, 0)).toEqual({ year: 1, month: 10, day: 2 });
  expect(dateAt(north, 15 * TICKS_PER_DAY)).toEqual({ year: 2, month: 0, day: 1 });
});

test("a ridge that a player raises has a dry side", () => {
  // In the westerlies.
  const world = bareWorld({ climate: "on", "climate.latitude": 50 });
  const rainAt = (x: number) => sum(climateAt(world, x, 32).year.precipitation);
  const before = rainAt(44);
  expect(rainAt(24)).toBeCloseTo(before, 0);
  for (let y = 0; y < 64; y += 4) use(world, "raise", "land", 32, y, 8, 10);
  awaitRefresh(world);
  expect(rainAt(44)).toBeLessThan(0.8 * before);
  expect(rainAt(26)).toBeGreaterThan(before);
});

describe("a refresh", () => {
  test("waits for a stroke to end, and keeps the old map until it is done", () => {
    const world = tinyValley();
    const old = climateOf(world)!.map;
    for (let dab = 0; dab < 4; dab++) {
      use(world, "raise", "land", 32, 32, 8);
      run(world, 15);
      expect(refreshProgress(climateOf(world)!, world.tick)).toBe(0);
    }
    run(world, 65);
    expect(refreshProgress(climateOf(world)!, world.tick)).toBe(0.5);
    expect(climateOf(world)!.map).toBe(old);
    run(world, 60);
    expect(climateOf(world)!.refresh).toBeNull();
    expect(climateOf(world)!.map).not.toEqual(old);
  });

  test("comes every three years, and takes in what was too small to ask for one", () => {
    const world = tinyValley({ "climate.monthDays": 1 });
    use(world, "add", "water", 40, 40, 5);
    world.tick = 36 * TICKS_PER_DAY - 2;
    run(world, 1);
    expect(climateOf(world)!.refresh).toBeNull();
    run(world, 1);
    expect(climateOf(world)!.refresh).not.toBeNull();
  });

  test.each([
    ["valley", tinyValley, [5, 139]],
    ["planet", tinyPlanet, [70]],
  ])("of a %s goes on from a save as if there had been none", (_, create, ticks) => {
    const world = create({ "start.rabbit": 10, "start.plants": 10 });
    changeRules(world, { "climate.sunlight": 0.9 });
    use(world, "add", "rain", 30, 30, 8);
    const copies = ticks.map((tick, at) => {
      run(world, tick - world.tick);
      return loadWorld(at === 0 ? saveWorld(world) : Buffer.from(exportText(world)));
    });
    for (const each of [world, ...copies]) run(each, 260 - each.tick);
    expect(world.weather.survey?.sunlight).toBe(0.9);
    for (const copy of copies) expect(hashWorld(copy)).toBe(hashWorld(world));
  });

  test("that does not fit its world is refused", () => {
    const text = exportText(tinyValley({ "world.side": 32 }));
    const load = (change: (weather: any) => unknown) => () => loadWorld(withEdit(text, (json) => change(json.weather)));
    expect(load((weather) => weather.survey.metres.pop())).toThrow("weather.survey.metres");
    expect(load((weather) => (weather.survey = null))).toThrow("weather.survey is missing");
    expect(load((weather) => (weather.next = { survey: weather.survey, startTick: 9, endTick: 8 }))).toThrow(
      "weather.next",
    );
  });
});
