/** What the weather does to water, plants and animals, and the powers over it. */
import { describe, expect, test } from "vitest";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import { SOIL_CAPACITY } from "../../../../shared/content/water.ts";
import { MAX_SPELLS } from "../../../../shared/content/weather.ts";
import { cloudsAt, depthPerMillimetre } from "../../../../shared/protocol/climate/weather.ts";
import { burnReserves } from "../../../../shared/sim/animals/body.ts";
import { wadingPace } from "../../../../shared/sim/animals/wading.ts";
import { applyVisitorAct, climateOf, createCommons } from "../../../../shared/sim/index.ts";
import { addPlant, growPlants } from "../../../../shared/sim/plants/growth.ts";
import { expectBudgetToClose, use, wetTiles } from "../../../support/water.ts";
import { sum, tinyPlanet, tinyValley } from "../../../support/weather.ts";
import { Actor, bareWorld, pond, run } from "../../../support/worlds.ts";

test("the water budget closes over a planet's year, with snow, rain and drought", () => {
  const world = tinyPlanet({ "climate.monthDays": 1 });
  for (let x = 4; x < 96; x += 16) use(world, "add", x % 32 === 4 ? "rain" : "drought", x, x / 2, 8);
  for (let day = 0; day < 12; day++) {
    run(world, TICKS_PER_DAY);
    expectBudgetToClose(world);
  }
  const { rain, evaporated, seeped } = world.waters.ledger;
  expect(Math.min(rain, evaporated, seeped, sum(world.land.snow))).toBeGreaterThan(1);
});

test("what is seen to fall is what reaches the ground", () => {
  const world = bareWorld({ climate: "on", "climate.monthDays": 2 });
  const climate = climateOf(world)!;
  let seen = 0;
  for (let tick = 0; tick < 12 * TICKS_PER_DAY; tick += 4) {
    for (let point = 0; point < 64; point++) {
      seen += cloudsAt(climate, 4 + 8 * (point % 8), 4 + 8 * (point >> 3), tick).precipitation;
    }
  }
  run(world, 12 * TICKS_PER_DAY);
  const depth = (seen * 64 * 4 * depthPerMillimetre(climate)) / TICKS_PER_DAY;
  expect(Math.abs(world.waters.ledger.rain / depth - 1)).toBeLessThan(0.15);
});

test("snow lies longest on high ground, its melt swells the river, and lakes and ponds last the year", () => {
  const world = tinyValley({ "climate.latitude": 55, "world.side": 96, "world.lakes": 0 });
  pond(world, 44, 44);
  const { snow, spring, elevation } = world.land;
  const wet = wetTiles(world).length;
  const coverOf = (depths: Float32Array) => depths.filter((depth) => depth > 0).length / depths.length;
  const days = Array.from({ length: 27 }, () => {
    run(world, TICKS_PER_DAY);
    const [high, low] = [true, false].map((isHigh) => snow.filter((_, tile) => elevation[tile] > 12 === isHigh));
    const river = spring[world.weather.headwaters[0].tile];
    return { snow: sum(snow), high: coverOf(high), low: coverOf(low), river };
  });
  const deepest = days.reduce((most, day) => (day.snow > most.snow ? day : most));
  const thaw = days.slice(days.indexOf(deepest));
  expect(days[5].snow).toBe(0);
  expect(thaw.some(({ high, low }) => high > low + 0.3)).toBe(true);
  expect(thaw.at(-1)!.snow).toBeLessThan(deepest.snow / 10);
  expect(Math.max(...thaw.map(({ river }) => river))).toBeGreaterThan(1.3 * deepest.river);
  expect(wetTiles(world).length).toBeGreaterThan(0.95 * wet);
});

test("a river's head stays stopped once a player has removed it", () => {
  const world = tinyValley();
  const { tile } = world.weather.headwaters[0];
  use(world, "remove", "spring", tile % 64, Math.floor(tile / 64));
  run(world, TICKS_PER_DAY);
  expect(sum(world.land.spring)).toBe(0);
});

describe.each(["on", "off"] as const)("with the climate %s", (climate) => {
  test("rain wets the ground under it, drought dries it, and both end", () => {
    const world = bareWorld({ climate });
    world.land.soil.fill(SOIL_CAPACITY / 2);
    use(world, "add", "rain", 12, 12, 8);
    use(world, "add", "drought", 50, 50, 8);
    run(world, TICKS_PER_DAY);
    const soilAt = (at: number) => world.land.soil[world.topology.tileAt(at, at)] / SOIL_CAPACITY;
    expect(soilAt(12)).toBeGreaterThan(0.9);
    expect(soilAt(50)).toBe(0);
    expect(soilAt(31)).toBeGreaterThan(0.1);
    run(world, 5 * TICKS_PER_DAY);
    expect(world.weather.spells).toEqual([]);
  });
});

describe("a spell", () => {
  test("of drought lowers a pond, which groundwater then fills again", () => {
    const world = bareWorld();
    pond(world, 32, 32, 5);
    const full = sum(world.land.water);
    use(world, "add", "drought", 32, 32, 12);
    run(world, 3 * TICKS_PER_DAY);
    expect(sum(world.land.water)).toBeLessThan(0.8 * full);
    use(world, "remove", "drought", 32, 32);
    run(world, 12 * TICKS_PER_DAY);
    expect(sum(world.land.water)).toBeGreaterThan(0.95 * full);
    expectBudgetToClose(world);
  });

  test("is renewed by a dab near it, and refused past its limits and to visitors", () => {
    const world = bareWorld();
    use(world, "add", "rain", 2, 2, 4, 5);
    expect(world.weather.spells).toHaveLength(1);
    expect(() => use(world, "add", "rain", 40, 40, 33)).toThrow("at most 32 tiles");
    for (let spell = 1; spell < MAX_SPELLS; spell++) use(world, "add", "drought", 2 + spell * 2.5, 20);
    expect(() => use(world, "add", "rain", 40, 40)).toThrow("at most 24 spells");
    const act = { power: "add", target: "rain", x: 2, y: 2, radius: 4 } as const;
    expect(() => applyVisitorAct(world, createCommons(world), act, 20)).toThrow("weather");
  });
});

describe("life", () => {
  const worldAt = (latitude: number, day: number) => {
    const world = bareWorld({ climate: "on", "climate.monthDays": 2, "climate.latitude": latitude });
    world.tick = day * TICKS_PER_DAY;
    return world;
  };
  const [summer, winter] = [4, 16];

  test("grows faster in summer than in winter, and not at all on dry soil", () => {
    const growth = (day: number, soil: number) => {
      const world = worldAt(50, day);
      world.land.soil.fill(soil);
      const plant = addPlant(world, { x: 9, y: 9 });
      world.plants.food[plant] = 0;
      growPlants(world);
      return world.plants.food[plant];
    };
    expect(growth(summer, SOIL_CAPACITY)).toBeGreaterThan(1.5 * growth(winter, SOIL_CAPACITY));
    expect(growth(summer, 0)).toBe(0);
  });

  test("burns more food in the cold and more water in the heat, and is slowed by snow", () => {
    const [mild, cold, hot] = [bareWorld(), worldAt(65, winter), worldAt(25, summer)].map((world) => {
      const { row } = new Actor(world, "rabbit", 9, 9);
      const [food, water] = [world.animals.food[row], world.animals.water[row]];
      burnReserves(world);
      if (world.tick === winter * TICKS_PER_DAY) world.land.snow.fill(0.1);
      return {
        food: food - world.animals.food[row],
        water: water - world.animals.water[row],
        pace: wadingPace(world, row),
      };
    });
    expect(cold.food).toBeGreaterThan(1.1 * mild.food);
    expect(hot.water).toBeGreaterThan(1.02 * mild.water);
    expect([mild.pace, cold.pace]).toEqual([1, 0.8]);
  });
});
