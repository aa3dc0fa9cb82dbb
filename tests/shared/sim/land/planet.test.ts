import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { State } from "../../../../shared/content/states.ts";
import type { Heightmap } from "../../../../shared/protocol/maps/heightmap.ts";
import { fromPaperTile } from "../../../../shared/protocol/maps/planet-layout.ts";
import { Random } from "../../../../shared/sim/core/random.ts";
import { applyAct, createWorld, hashWorld, loadWorld, saveWorld } from "../../../../shared/sim/index.ts";
import { Grid } from "../../../../shared/sim/land/grid.ts";
import { PlanetTopology } from "../../../../shared/sim/land/planet.ts";
import { distance } from "../../../../shared/sim/land/topology.ts";
import { addPlant } from "../../../../shared/sim/plants/growth.ts";
import { findPreset } from "../../../../shared/protocol/rules.ts";
import { Actor, bareWorld, block, livelyWorld, pond, presetWorld, run, runUntil } from "../../../support/worlds.ts";

const planet = new PlanetTopology(48);
const anywhere = fc.integer({ min: -1600, max: 1600 }).map((eighths) => eighths / 8 + 1 / 16);
const barePlanet = () => bareWorld({ "world.shape": "planet", "world.side": 128 });

describe("the flat sphere", () => {
  test("keeps a latitude going east, and comes out half a world away over a pole", () => {
    expect(planet.tileAt(96.5, 7.5)).toBe(planet.tileAt(0.5, 7.5));
    expect(planet.tileAt(-0.5, 7.5)).toBe(planet.tileAt(95.5, 7.5));
    expect(planet.tileAt(3, -1)).toBe(planet.tileAt(51, 0));
    expect(planet.tileAt(60, 49)).toBe(planet.tileAt(12, 46));
  });

  test("settles any position on its own tile, and an offset leads there by the shortest way", () => {
    fc.assert(
      fc.property(anywhere, anywhere, anywhere, anywhere, (x, y, toX, toY) => {
        const [from, to] = [
          { x, y },
          { x: toX, y: toY },
        ];
        for (const point of [from, to]) planet.settle(point);
        expect(Math.floor(to.y) * 96 + Math.floor(to.x)).toBe(planet.tileAt(toX, toY));
        const landing = {
          x: from.x + planet.offsetX(from.x, from.y, toX, toY),
          y: from.y + planet.offsetY(from.x, from.y, toX, toY),
        };
        planet.settle(landing);
        expect(landing).toEqual(to);
        const images = [-96, 0, 96].flatMap((turn) => [
          [to.x + turn, to.y],
          [to.x + turn + 48, -to.y],
          [to.x + turn + 48, 96 - to.y],
        ]);
        const shortest = Math.min(...images.map(([i, j]) => Math.hypot(i - from.x, j - from.y)));
        expect(distance(planet, from.x, from.y, to.x, to.y)).toBeCloseTo(shortest, 9);
      }),
      { seed: 1, numRuns: 500 },
    );
    const hair = { x: -1e-17, y: 48 };
    planet.settle(hair);
    expect([hair.x < 96, hair.y < 48]).toEqual([true, true]);
  });

  test("a search finds everything in its box once, across any seam", () => {
    const random = new Random(1, "points");
    const xs = Float64Array.from({ length: 120 }, () => random.between(0, 96));
    const ys = Float64Array.from({ length: 120 }, () => random.between(0, 48));
    const grid = new Grid(planet, 1);
    grid.fill(120, xs, ys);
    for (let trial = 0; trial < 600; trial++) {
      const [x, y] = [random.between(0, 96), random.between(0, 48)];
      const [across, down] = [0, 1].map(() => random.between(1, random.chance(0.7) ? 15 : 130));
      const count = grid.search(
        { x, y, minX: x - across, maxX: x + across, minY: y - down, maxY: y + down, turn: 0 },
        0,
      );
      const found = new Set(grid.found.subarray(0, count));
      const isInBox = (at: number) =>
        Math.abs(planet.offsetX(x, y, xs[at], ys[at])) <= across &&
        Math.abs(planet.offsetY(x, y, xs[at], ys[at])) <= down;
      expect([...xs.keys()].filter((at) => isInBox(at) && !found.has(at))).toEqual([]);
      expect(found.size).toBe(count);
    }
  });
});

/** A place just short of each seam, the way to face, and a place just past it. */
const SEAMS = [
  ["east edge", [124, 30], [1, 0], [4, 30]],
  ["west edge", [4, 30], [-1, 0], [124, 30]],
  ["north pole", [20.5, 4], [0, -1], [84.5, 4]],
  ["south pole", [100.5, 60], [0, 1], [36.5, 60]],
] as const;

describe.each(SEAMS)("across the %s", (_, [x, y], [headingX, headingY], [pastX, pastY]) => {
  test("a rabbit sees a plant, and goes round a wall to it", () => {
    const world = barePlanet();
    for (let along = -2; along <= 2; along++)
      block(world, x + 4.5 * headingX + along * headingY, y + 4.5 * headingY + along * headingX);
    addPlant(world, { x: pastX, y: pastY });
    const rabbit = new Actor(world, "rabbit", x, y).set({ headingX, headingY }).rest();
    run(world, 6);
    rabbit.fill(0.4);
    expect(runUntil(world, 60, () => rabbit.state === "eat")).toBeLessThan(40);
    expect(rabbit.tilesTo(pastX, pastY)).toBeLessThan(2.5);
  });

  test.each(["wolf", "hawk"] as const)("a %s catches a rabbit", (key) => {
    const world = barePlanet();
    const rabbit = new Actor(world, "rabbit", pastX, pastY).pin();
    const hunter = new Actor(world, key, x, y).set({ headingX, headingY }).fill(0.4);
    expect(runUntil(world, 60, () => rabbit.state === "dead")).toBeLessThan(30);
    expect(hunter.tilesTo(pastX, pastY)).toBeLessThan(2);
  });

  test("a walker keeps going the same way", () => {
    const world = barePlanet();
    const rabbit = new Actor(world, "rabbit", x, y).set({ state: State.wander, goalX: pastX, goalY: pastY });
    runUntil(world, 60, () => rabbit.tilesTo(pastX, pastY) < 4);
    expect([rabbit.get("headingX") + 0, rabbit.get("headingY") + 0]).toEqual([headingX, 0 - headingY]);
  });

  test("a brush reaches", () => {
    const world = barePlanet();
    addPlant(world, { x: pastX, y: pastY });
    expect(applyAct(world, { power: "remove", target: "plant", x, y, radius: 8.5 }).changed).toBe(1);
    pond(world, x, y, 9.5);
    expect(world.land.water[world.topology.tileAt(pastX, pastY)]).toBeGreaterThan(0);
  });

  test("a river runs", () => {
    const world = barePlanet();
    const { land, topology } = world;
    for (let tile = 0; tile < land.elevation.length; tile++) {
      land.elevation[tile] =
        2 + 0.2 * distance(topology, (tile % 128) + 0.5, Math.floor(tile / 128) + 0.5, pastX, pastY);
    }
    applyAct(world, { power: "add", target: "spring", x, y, radius: 3 });
    expect(runUntil(world, 200, () => land.water[topology.tileAt(pastX, pastY)] > 0.2)).toBeGreaterThan(5);
  });
});

test("life on a small planet carries on the same from a save", () => {
  const world = livelyWorld(3, { "world.shape": "planet", "start.fox": 3, "start.hawk": 3, collisions: "on" });
  run(world, 400);
  const loaded = loadWorld(saveWorld(world));
  for (const each of [world, loaded]) run(each, 200);
  expect(hashWorld(loaded)).toBe(hashWorld(world));
});

test("a generated planet is no rougher at its seams than elsewhere", () => {
  const { land, topology, size } = createWorld({ preset: findPreset("planet"), seed: 1, rules: { "world.side": 128 } });
  const step = (x: number, y: number, across: number, down: number) =>
    Math.abs(land.elevation[topology.tileAt(x, y)] - land.elevation[topology.tileAt(x + across, y + down)]);
  const meridian = (x: number) => Array.from({ length: 64 }, (_, y) => step(x, y, 1, 0)).reduce((a, b) => a + b);
  const parallel = (y: number) => Array.from({ length: 128 }, (_, x) => step(x, y, 0, 1)).reduce((a, b) => a + b);
  expect(size).toEqual({ width: 128, height: 64 });
  expect(meridian(127)).toBeLessThan(Math.max(...Array.from({ length: 127 }, (_, x) => meridian(x))));
  expect(Math.max(parallel(-1), parallel(63))).toBeLessThan(
    Math.max(...Array.from({ length: 63 }, (_, y) => parallel(y))),
  );
});

test("a heightmap in either layout gives the same planet, and an odd side is refused", () => {
  const heights = Float32Array.from({ length: 64 * 32 }, (_, tile) => ((tile * 37) % 101) / 100);
  const paper = heights.map((_, tile) => {
    const { x, y } = fromPaperTile(32, tile % 32, Math.floor(tile / 32));
    return heights[y * 64 + x];
  });
  const rules = { "world.shape": "planet", "world.side": 64 } as const;
  const on = (heightmap: Heightmap) =>
    hashWorld(createWorld({ preset: findPreset("blank"), seed: 1, rules, heightmap }));
  expect(on({ width: 32, height: 64, heights: paper })).toBe(on({ width: 64, height: 32, heights }));
  expect(() => bareWorld({ ...rules, "world.side": 65 })).toThrow(/must be even. Try 66/);
});

test("the preset's rivers leave room to live on a small planet", () => {
  for (const seed of [2, 7, 17]) {
    const { land } = presetWorld("planet", seed, { "world.side": 64, climate: "off" });
    const dry = land.open.filter((open, tile) => open === 1 && land.water[tile] + land.stream[tile] === 0);
    expect(dry.length / land.open.length).toBeGreaterThan(0.15);
  }
});
