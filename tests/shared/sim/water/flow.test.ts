import { expect, test } from "vitest";
import { HOURS_PER_DAY } from "../../../../shared/content/time.ts";
import { FILM_DEPTH, MAX_SPRINGS, SOIL_CAPACITY } from "../../../../shared/content/water.ts";
import * as sim from "../../../../shared/sim/index.ts";
import { depthOf, levelOf } from "../../../../shared/sim/land/land.ts";
import { noise } from "../../../../shared/sim/land/noise.ts";
import { moveSea } from "../../../../shared/sim/powers/edits.ts";
import { storedWater } from "../../../../shared/sim/water/state.ts";
import {
  expectBudgetToClose,
  passHours,
  SEALED,
  settle,
  shapedWorld,
  unevenness,
  use,
  wetTiles,
} from "../../../support/water.ts";
import { bareWorld, pond, presetWorld } from "../../../support/worlds.ts";

const bowl = (x: number, y: number) => ((x - 32) ** 2 + (y - 32) ** 2) / 90 + 0.3 * noise(1, x / 5, y / 5);
/** It falls to the east, along y = 32. */
const vale = (x: number, y: number) => 8 - x * 0.06 + Math.abs(y - 32) * 0.25;
const depthAt = (world: sim.World, x: number, y: number) => depthOf(world.land, world.topology.tileAt(x, y));
const levelAt = (world: sim.World, x: number, y: number) => levelOf(world.land, world.topology.tileAt(x, y));

test("a closed basin keeps its water to one part in a million, through sculpting too, and settles level", () => {
  const world = shapedWorld(bowl, SEALED);
  use(world, "pour", "water", 20, 26, 8, 15);
  const poured = storedWater(world.land);
  expect(settle(world, 60)).toBeLessThan(40);
  expect(wetTiles(world).length).toBeGreaterThan(600);
  expect(unevenness(world)).toBeLessThan(1e-9);
  const level = levelAt(world, 32, 32);

  use(world, "raise", "land", 32, 32, 6, 8);
  use(world, "lower", "land", 24, 32, 2, 2);
  use(world, "flatten", "land", 38, 38, 3);
  expect(storedWater(world.land) / poured).toBeCloseTo(1, 9);
  settle(world, 60);
  expect(depthAt(world, 32, 32)).toBe(0);
  expect(levelAt(world, 24, 32)).toBeGreaterThan(level);
  expect(unevenness(world)).toBeLessThan(1e-9);
  expect(storedWater(world.land) / poured).toBeCloseTo(1, 9);
});

test("a spring makes an unbroken river; a dam holds it back, fills, and overflows; a cut lets the lake out", () => {
  const world = shapedWorld(vale);
  use(world, "add", "spring", 4, 32);
  settle(world, 60);
  const widths = Array.from({ length: 58 }, (_, x) => [31, 32, 33].filter((y) => depthAt(world, x + 5, y) > 0).length);
  expect(new Set(widths)).toEqual(new Set([3]));
  expect(world.waters.steadyHour?.offEdge).toBeGreaterThan(2.2);

  for (let y = 20; y <= 44; y += 2) use(world, "raise", "land", 40, y);
  passHours(world, 10);
  expect(depthAt(world, 56, 32)).toBe(0);
  settle(world, 200);
  expect(depthAt(world, 36, 32)).toBeGreaterThan(0.7);
  expect(levelAt(world, 36, 32)).toBeCloseTo(levelAt(world, 28, 32), 9);
  expect(depthAt(world, 56, 32)).toBeGreaterThan(0);

  for (let x = 36; x <= 44; x++) use(world, "lower", "land", x, 32, 1.5, 2);
  settle(world, 200);
  expect(world.land.water[world.topology.tileAt(28, 32)]).toBe(0);
  expectBudgetToClose(world);
});

test("a lake is not drawn down by one just below it, which would make their river surge", () => {
  // Two troughs with a sill between them. The lower spills a little under the upper's level, but over the sill's top.
  const along = (x: number) => (x === 20 ? 5 : x === 40 ? 4.98 : x > 40 ? 4 - x * 0.01 : 4.5);
  const world = shapedWorld((x, y) => (y === 32 && x > 2 ? along(x) : 9));
  use(world, "add", "spring", 5, 32);
  settle(world, 60);
  expect(levelAt(world, 10, 32)).toBeCloseTo(5 + FILM_DEPTH, 5);
  expect(levelAt(world, 30, 32)).toBeCloseTo(4.98 + FILM_DEPTH, 5);
});

test("a river crosses level ground in one piece", () => {
  const world = shapedWorld((x, y) => vale(x < 20 ? x : Math.max(20, x - 15), y));
  use(world, "add", "spring", 4, 32);
  settle(world, 100);
  expect(Array.from({ length: 58 }, (_, x) => depthAt(world, x + 5, 32)).filter((depth) => depth === 0)).toEqual([]);
});

test.each(["valley", "archipelago", "meadow-small"])(
  "left alone for 1,000 days, %s keeps its waters and a player's pond, and sends nothing",
  (preset) => {
    const world = presetWorld(preset, 3, { "world.side": 120 });
    const isRiver = preset !== "meadow-small";
    expect(world.waters.streamTiles.length > 20).toBe(isRiver);
    const site = world.land.shoreTiles[0];
    expect(pond(world, site % 120, Math.floor(site / 120), 4).changed).toBeGreaterThan(5);
    const dug = wetTiles(world).length;
    passHours(world, 30 * HOURS_PER_DAY);
    const before = world.land.water.slice();
    sim.takeChangedGround(world);
    let wakefulHours = 0;
    for (let hour = 0; hour < 1000 * HOURS_PER_DAY; hour++) {
      if (world.waters.steadyHour === null) wakefulHours++;
      passHours(world, 1);
    }
    expect(wakefulHours).toBe(0);
    expect(sim.takeChangedGround(world)).toEqual({ chunks: [], blocks: [] });
    expect(world.land.water.every((depth, tile) => depth === before[tile])).toBe(true);
    expect(wetTiles(world).length / dug).toBeCloseTo(1, 1);
    expect(world.waters.ledger.springs > 1000).toBe(isRiver);
    expectBudgetToClose(world);
  },
);

test("a poured puddle dries, and then its soil does", () => {
  const world = bareWorld();
  use(world, "pour", "water", 32, 32, 3, 3);
  passHours(world, 5);
  expect(wetTiles(world).length).toBeGreaterThan(28);
  expect(wetTiles(world).length).toBeLessThan(400);
  passHours(world, 5 * HOURS_PER_DAY);
  expect(wetTiles(world)).toEqual([]);
  expect(sim.inspect(world, { type: "ground", x: 32, y: 32 })).toMatchObject({
    waterDepth: 0,
    soilMoisture: expect.closeTo(0.7, 0.5),
  });
  passHours(world, 14 * HOURS_PER_DAY);
  expect(storedWater(world.land)).toBe(0);
  expectBudgetToClose(world);
});

test("a drained lake stays as it was left, until a spring feeds it", () => {
  const world = bareWorld();
  pond(world, 32, 32, 8);
  use(world, "drain", "water", 32, 32, 3, 2);
  const halfDrained = levelAt(world, 32, 32);
  expect(halfDrained).toBeLessThan(-0.4);
  passHours(world, 100 * HOURS_PER_DAY);
  expect(levelAt(world, 32, 32)).toBeCloseTo(halfDrained, 5);
  use(world, "drain", "water", 32, 32, 8, 2);
  passHours(world, 100 * HOURS_PER_DAY);
  expect(wetTiles(world)).toEqual([]);
  use(world, "add", "spring", 30, 30);
  passHours(world, 2 * HOURS_PER_DAY);
  expect(depthAt(world, 32, 32)).toBeGreaterThan(1);
  use(world, "remove", "water", 32, 32, 10);
  passHours(world, 10 * HOURS_PER_DAY);
  expect(wetTiles(world)).toEqual([]);
  expectBudgetToClose(world);
});

test("ponds dug down a hillside hold their water", () => {
  const world = shapedWorld((x) => 30 - x * 0.4);
  for (let x = 10; x < 54; x += 2.4) pond(world, x, 32);
  const [dug, tiles] = [storedWater(world.land), wetTiles(world)];
  settle(world, 5);
  expect(wetTiles(world)).toEqual(tiles);
  expect(storedWater(world.land)).toBeCloseTo(dug, 3);
});

test("soil holds the rain until it is full, and sheds the rest", () => {
  const world = shapedWorld(vale, { ...SEALED, "water.rain": 0.05 });
  passHours(world, 2 * HOURS_PER_DAY);
  expect(world.waters.ledger.offEdge).toBe(0);
  passHours(world, 3 * HOURS_PER_DAY);
  expect(new Set(world.land.soil)).toEqual(new Set([SOIL_CAPACITY]));
  expect(depthAt(world, 56, 32)).toBeGreaterThan(0);
  expectBudgetToClose(world);
});

test("the sea floods land lowered beside it, but not a hollow inland; it cannot be drained, but a walled bay can", () => {
  const heights = new Float32Array(64 * 64).map((_, tile) => (tile % 64) / 63);
  const rules = { "world.side": 64, "world.relief": 8, "world.seaLevel": 0.3, "world.walkLevel": 1 };
  const preset = { name: "coast", title: "", description: "", rules };
  const world = sim.createWorld({ preset, seed: 1, rules, heightmap: { width: 64, height: 64, heights } });
  use(world, "lower", "land", 40, 10, 3, 8);
  use(world, "lower", "land", 21, 10, 3, 2);
  settle(world, 5);
  expect(levelAt(world, 40, 10)).toBeLessThan(-1);
  expect(depthAt(world, 40, 10)).toBe(0);
  expect([depthAt(world, 21, 10) > 0.5, levelAt(world, 21, 10)]).toEqual([true, 0]);
  expect(() => use(world, "drain", "water", 14, 40)).toThrow("The sea cannot be drained");

  for (let turn = 0; turn < 24; turn++)
    use(world, "raise", "land", 14 + 7 * Math.cos(turn / 3.8), 40 + 7 * Math.sin(turn / 3.8), 2, 3);
  use(world, "drain", "water", 14, 40, 6, 2);
  settle(world, 5);
  expect(depthAt(world, 14, 40)).toBe(0);

  moveSea(world, 1);
  expect(levelAt(world, 24, 20)).toBe(1);
  moveSea(world, -1);
  expect(depthAt(world, 14, 20)).toBe(0);
  expectBudgetToClose(world);
});

test("the limits, and powers that do not exist or are not for visitors, are refused with the reason", () => {
  const world = bareWorld();
  for (let spring = 0; spring < MAX_SPRINGS; spring++) use(world, "add", "spring", spring, 5);
  expect(() => use(world, "add", "spring", 9, 9)).toThrow("at most 64 springs");
  expect(() => use(world, "raise", "land", 30, 30, 0.5, 200)).toThrow("no higher than a height of 80");
  expect(() => use(world, "lower", "land", 40, 40, 0.5, 200)).toThrow("no lower than a height of -12");
  expect(() => use(world, "pour", "water", 50, 50, 0.5, 30)).toThrow("Let time run");
  expect(() => use(world, "pour", "wolf", 9, 9)).toThrow("power must be one of add, remove");
  const visit = (power: "add" | "pour", y: number) =>
    sim.applyVisitorAct(world, sim.createCommons(world), { power, target: "water", x: 20, y, radius: 2 }, 20);
  expect(() => visit("pour", 20)).toThrow("Visitors cannot reshape");
  expect(() => visit("add", 10)).toThrow("could turn the river");
});
