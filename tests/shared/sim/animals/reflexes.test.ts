/** The Agents.jl example's model, rule by rule. */
import { describe, expect, test } from "vitest";
import type { Rules } from "../../../../shared/content/rules.ts";
import { State } from "../../../../shared/content/states.ts";
import { countLife, hashWorld, loadWorld, saveWorld, step, takeCensus } from "../../../../shared/sim/index.ts";
import { addPlant } from "../../../../shared/sim/plants/growth.ts";
import { Actor, bareWorld, livelyWorld, presetWorld, run, runUntil } from "../../../support/worlds.ts";

const BARREN = { "rabbit.clonesPerSecond": 0, "fox.clonesPerSecond": 0, "hawk.clonesPerSecond": 0 };

function reflexWorld(rules: Partial<Rules> = {}, seed = 1) {
  return bareWorld({ behaviour: "reflexes", breeding: "clonal", ...BARREN, ...rules }, seed);
}

describe("one reserve of energy", () => {
  test("burns 1 a second, and is all that keeps an animal alive", () => {
    const world = reflexWorld();
    const fox = new Actor(world, "fox", 30, 30).set({ food: 30.05, ageDays: 500 });
    expect(runUntil(world, 400, () => fox.state === "dead")).toBe(301);
    expect(world.ledger[2].died).toMatchObject({ hunger: 1, thirst: 0, age: 0 });
  });

  test("gains 25 from a patch of grass, which is then gone", () => {
    const world = reflexWorld({ grass: "on", "grass.regrowthPerSecond": 0 });
    const rabbit = new Actor(world, "rabbit", 30.2, 30.7).pin().set({ food: 10 });
    run(world, 2);
    expect(rabbit.get("food")).toBeCloseTo(34.8, 4);
    expect(world.land.grass[world.topology.tileAt(30, 30)]).toBe(0b1011);
  });

  test("gains 30 from one rabbit within a tile, which leaves no corpse and feeds nobody else", () => {
    const world = reflexWorld();
    new Actor(world, "rabbit", 30.9, 30).pin();
    const safe = new Actor(world, "rabbit", 28.9, 30).pin();
    const foxes = [0, 1].map(() => new Actor(world, "fox", 30, 30).pin().set({ food: 10 }));
    run(world, 2);
    expect(foxes[0].get("food") + foxes[1].get("food")).toBeCloseTo(49.6, 4);
    expect([world.animals.count, safe.get("health")]).toEqual([3, 100]);
  });

  test("gains from a plant that a player has brought", () => {
    const world = reflexWorld();
    addPlant(world, { x: 30.5, y: 30 });
    const rabbit = new Actor(world, "rabbit", 30, 30).pin().set({ food: 10 });
    run(world, 10);
    expect(rabbit.get("food")).toBeCloseTo(109, 3);
  });
});

test("a clone takes half of the reserve, rounded up, and comes at the species' rate", () => {
  const world = reflexWorld({ "rabbit.clonesPerSecond": 0.3, "start.rabbit": 4000 });
  world.animals.food.fill(41.1);
  step(world);
  const { born } = world.ledger[0];
  expect(Math.abs(born - 120)).toBeLessThan(3 * Math.sqrt(120));
  const { food, size, count } = world.animals;
  expect(food.subarray(0, count).filter((energy) => energy === 21 || energy === 20)).toHaveLength(2 * born);
  expect(new Set(size.subarray(0, count)).size).toBe(1);
});

test("clonal breeding also works for animals with needs, but reflexes cannot court", () => {
  const world = livelyWorld(1, { breeding: "clonal", "start.wolf": 0 });
  runUntil(world, 1200, () => world.ledger[0].born > 10);
  expect(world.animals.pregnancy.every((pregnancy) => pregnancy === 0)).toBe(true);
  expect(() => livelyWorld(1, { behaviour: "reflexes" })).toThrow(/Set breeding=clonal/);
});

describe("a rabbit", () => {
  /** The mean of its goals, from where it stands, with hunters at these offsets. */
  function meanFlight(hunters: ["fox" | "hawk", number, number][]) {
    const world = reflexWorld();
    const rabbit = new Actor(world, "rabbit", 32, 32).pin().set({ food: 999 });
    for (const [key, x, y] of hunters) new Actor(world, key, 32 + x, 32 + y).pin().set({ z: 0, food: 999 });
    const sum = [0, 0];
    for (let look = 0; look < 400; look++) {
      rabbit.set({ state: State.idle });
      step(world);
      sum[0] += rabbit.get("goalX") - 32;
      sum[1] += rabbit.get("goalY") - 32;
    }
    return sum.map((each) => each / 400);
  }

  test("flees all hunters in sight, the nearer weighing more, and none beyond it", () => {
    const [x, y] = meanFlight([
      ["fox", 2, 0],
      ["hawk", 0, 4],
      ["fox", -6.5, 0],
    ]);
    // Pushes of 1/2 and 1/4, to a point 3 tiles off.
    expect(Math.hypot(x + 3 * (2 / Math.sqrt(5)), y + 3 * (1 / Math.sqrt(5)))).toBeLessThan(0.3);
  });

  test("looks round only when it has arrived, and moves 1.3 tiles a second", () => {
    const world = reflexWorld();
    const rabbit = new Actor(world, "rabbit", 20, 20).set({ state: State.wander, goalX: 22.6, goalY: 20 });
    new Actor(world, "fox", 25, 20).pin();
    expect(runUntil(world, 40, () => rabbit.state === "flee")).toBe(21);
  });
});

test("a fox makes for where a rabbit was, and does not follow it", () => {
  const world = reflexWorld();
  const rabbit = new Actor(world, "rabbit", 39, 30).pin();
  const fox = new Actor(world, "fox", 30, 30);
  step(world);
  rabbit.set({ y: 35 });
  run(world, 49);
  expect([fox.state, fox.get("goalY")]).toEqual(["hunt", 30]);
  expect(fox.get("x")).toBeCloseTo(35.5, 3);
});

describe("grass", () => {
  test("is likelier near the water's level, and grows only on ground that is walked", () => {
    const { land } = presetWorld("highlands");
    const standing = (from: number, to: number) => {
      const tiles = [...land.grass].filter((_, tile) => land.elevation[tile] > from && land.elevation[tile] < to);
      return tiles.reduce((sum, bits) => sum + bits.toString(2).replaceAll("0", "").length, 0) / tiles.length / 4;
    };
    expect(standing(0.5, 1.5)).toBeCloseTo(1 - 1 / 11, 1);
    expect(standing(9.5, 10.5)).toBeCloseTo(1 - 10 / 11, 1);
    expect(land.grass.filter((bits, tile) => bits > 0 && land.open[tile] === 0)).toHaveLength(0);
  });

  test("regrows with a chance of 0.03 a second", () => {
    const world = reflexWorld({ grass: "on" });
    world.land.grass.fill(0);
    run(world, 200);
    expect(takeCensus(world).grass).toBeCloseTo(1 - 0.997 ** 200, 1.7);
  });
});

describe("highlands", () => {
  test("has all four bands and the example's founders, whatever the seed", () => {
    for (const seed of [1, 2, 3, 4]) {
      const world = presetWorld("highlands", seed);
      const { elevation, rockLine, flyLine } = world.land;
      const share = (from: number, to: number) => elevation.filter((each) => each > from && each <= to).length / 1e4;
      const shares = [share(-99, 0), share(0, rockLine), share(rockLine, flyLine), share(flyLine, 99)];
      [0.15, 0.61, 0.23, 0.01].forEach((wanted, band) => expect(shares[band]).toBeCloseTo(wanted, 2));
      expect(countLife(world)).toEqual({ plants: 0, rabbit: 160, wolf: 0, fox: 30, hawk: 30 });
      const energies = world.animals.food.subarray(0, 160);
      expect([Math.min(...energies) >= 25, Math.max(...energies) <= 50]).toEqual([true, true]);
    }
  });

  test("booms, and carries on the same from a save", () => {
    const world = presetWorld("highlands");
    run(world, 240);
    const loaded = loadWorld(saveWorld(world));
    for (const each of [world, loaded]) run(each, 120);
    expect(hashWorld(loaded)).toBe(hashWorld(world));
    expect(countLife(world).rabbit).toBeGreaterThan(320);
  });
});
