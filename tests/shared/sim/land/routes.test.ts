import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../../../shared/sim/core/random.ts";
import type { World } from "../../../../shared/sim/index.ts";
import { isOpenAt } from "../../../../shared/sim/land/land.ts";
import { isLineOpen } from "../../../../shared/sim/land/line.ts";
import { MAX_ROUTE_NODES, ROUTE_GREED, Router } from "../../../../shared/sim/land/router.ts";
import { surveyLand } from "../../../../shared/sim/land/survey.ts";
import { addPlant } from "../../../../shared/sim/plants/growth.ts";
import { Actor, bareWorld, block, pond, run, runUntil } from "../../../support/worlds.ts";

const SIDE = 32;

function maze(seed: number, blocked: number) {
  const world = bareWorld({ "world.side": SIDE });
  const random = new Random(seed, "maze");
  for (let tile = 1; tile < SIDE * SIDE; tile++) if (random.chance(blocked)) block(world, tile % SIDE, tile / SIDE);
  surveyLand(world.land);
  return { world, random };
}

/** The length of the shortest eight-way path from tile 0 to every tile, by relaxing until nothing improves. */
function bruteForce({ land }: World) {
  const best = Array.from({ length: SIDE * SIDE }, (_, tile) => (tile === 0 ? 0 : Infinity));
  for (const changed = new Set([0]); changed.size > 0;) {
    const [tile] = changed;
    changed.delete(tile);
    const [x, y] = [tile % SIDE, Math.floor(tile / SIDE)];
    for (const toX of [x - 1, x, x + 1]) {
      for (const toY of [y - 1, y, y + 1]) {
        const cost = best[tile] + Math.hypot(toX - x, toY - y);
        if (!isOpenAt(land, toX, toY) || !isOpenAt(land, toX, y) || !isOpenAt(land, x, toY)) continue;
        if (cost >= best[toY * SIDE + toX] - 1e-9) continue;
        best[toY * SIDE + toX] = cost;
        changed.add(toY * SIDE + toX);
      }
    }
  }
  return best;
}

test("a route exists exactly when brute force finds one, is walkable, and is as short but for its greed", () => {
  let routes = 0;
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(0.1, 0.25, 0.35), (seed, blocked) => {
      const { world, random } = maze(seed, blocked);
      const shortest = bruteForce(world);
      const corners = new Int32Array(SIDE * SIDE);
      const exact = new Router(world.land, 1);
      for (let trial = 0; trial < 20; trial++) {
        const goal = random.below(SIDE * SIDE);
        const count = world.router.findRoute(0.5, 0.5, goal, MAX_ROUTE_NODES, corners);
        expect(count > 0).toBe(shortest[goal] < Infinity);
        if (count === 0) continue;
        let [x, y, walked] = [0.5, 0.5, 0];
        for (const corner of corners.subarray(0, count)) {
          const [toX, toY] = [(corner % SIDE) + 0.5, Math.floor(corner / SIDE) + 0.5];
          expect(isLineOpen(world.land, x, y, toX - x, toY - y)).toBe(true);
          [x, y, walked] = [toX, toY, walked + Math.hypot(toX - x, toY - y)];
        }
        expect(corners[count - 1]).toBe(goal);
        expect(walked).toBeLessThanOrEqual(shortest[goal] * ROUTE_GREED + 1e-9);
        exact.findRoute(0.5, 0.5, goal, MAX_ROUTE_NODES, corners);
        expect(exact.tilesLong).toBeCloseTo(shortest[goal], 9);
        routes++;
      }
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(routes).toBeGreaterThan(200);
});

test("a line that is called open touches no blocked tile", () => {
  const { world, random } = maze(1, 0.1);
  const lines = Array.from({ length: 3000 }, (_, trial) => {
    // Half of them run from corners and centres, along the grid and its diagonals.
    const snap = (value: number) => (trial % 2 === 0 ? value : Math.round(value * 2) / 2);
    return [random.between(0, 31), random.between(0, 31), random.between(-5, 5), random.between(-5, 5)].map(snap);
  }).filter(([x, y, dx, dy]) => isOpenAt(world.land, x, y) && isLineOpen(world.land, x, y, dx, dy));
  const fractions = Array.from({ length: 257 }, (_, part) => part / 256);
  expect(lines.length).toBeGreaterThan(1000);
  expect(
    lines.filter(([x, y, dx, dy]) => fractions.some((t) => !isOpenAt(world.land, x + dx * t, y + dy * t))),
  ).toEqual([]);
});

test("an unreachable goal costs no search, and a search stops at its cap", () => {
  const world = bareWorld();
  for (let y = 0; y < 63; y++) block(world, 30, y);
  surveyLand(world.land);
  const find = (maxNodes: number) =>
    world.router.findRoute(28.5, 2.5, world.topology.tileAt(32, 2), maxNodes, new Int32Array(4));
  expect([find(100), world.router.nodesUsed]).toEqual([0, 100]);
  expect(find(MAX_ROUTE_NODES)).toBeGreaterThan(0);
  block(world, 30, 63);
  surveyLand(world.land);
  expect([find(MAX_ROUTE_NODES), world.router.nodesUsed]).toEqual([0, 0]);
});

describe("an animal", () => {
  test("goes round a lake to a plant behind it", () => {
    const world = bareWorld();
    pond(world, 28, 32, 6);
    addPlant(world, { x: 38, y: 32 });
    const rabbit = new Actor(world, "rabbit", 20, 32).rest();
    run(world, 6);
    rabbit.fill(0.4);
    expect(runUntil(world, 200, () => rabbit.state === "eat")).toBeLessThan(80);
  });

  test("finds a new way when a pond is dug across its path", () => {
    const world = bareWorld();
    addPlant(world, { x: 38, y: 32 });
    const rabbit = new Actor(world, "rabbit", 20, 32).rest();
    run(world, 6);
    rabbit.fill(0.4);
    run(world, 5);
    pond(world, 30, 32, 5);
    expect(runUntil(world, 200, () => rabbit.state === "eat")).toBeLessThan(80);
  });

  test("gives up on prey that is near but a long walk away, and goes elsewhere", () => {
    const world = bareWorld({ "world.side": 200 });
    for (let y = 0; y < 195; y++) block(world, 100, y);
    new Actor(world, "rabbit", 103, 20).pin();
    const wolf = new Actor(world, "wolf", 97, 20).fill(0.4);
    runUntil(world, 30, () => wolf.get("balkedHoursLeft") > 0);
    expect(runUntil(world, 200, () => wolf.tilesTo(97, 20) > 5)).toBeLessThan(40);
  });
});
