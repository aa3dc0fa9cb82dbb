import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../../../shared/sim/core/random.ts";
import { AirRouter } from "../../../../shared/sim/land/air-router.ts";
import { ROUTE_GREED } from "../../../../shared/sim/land/router.ts";
import { depthOfFlight, isInSky } from "../../../../shared/sim/land/sky.ts";
import { bareWorld } from "../../../support/worlds.ts";

const SIDE = 32;
const CEILING = 6;
const AROUND = [-1, 0, 1];

/** Pillars of every height, and some that no flier can cross. */
function crags(seed: number, closed: number) {
  const { land } = bareWorld({ "world.side": SIDE });
  const random = new Random(seed, "crags");
  land.flyLine = CEILING;
  for (let tile = 1; tile < SIDE * SIDE; tile++) {
    land.elevation[tile] = random.chance(closed) ? CEILING + 1 : random.fraction() * random.between(0, CEILING);
  }
  return { land, random };
}

/** The fewest steps from the first point to every other, breadth first. A step needs its whole box to be air. */
function bruteForce(elevation: Float32Array) {
  const isAir = (x: number, y: number, z: number) =>
    x >= 0 && y >= 0 && x < SIDE && y < SIDE && z <= CEILING && z >= elevation[y * SIDE + x];
  const steps = new Int32Array(SIDE * SIDE * (CEILING + 1)).fill(-1);
  const at = (x: number, y: number, z: number) => (z * SIDE + y) * SIDE + x;
  steps[0] = 0;
  const queue = [[0, 0, 0]];
  const moves = AROUND.flatMap((x) => AROUND.flatMap((y) => AROUND.map((z) => [x, y, z])));
  for (const [x, y, z] of queue) {
    for (const [across, down, up] of moves) {
      const [toX, toY, toZ] = [x + across, y + down, z + up];
      if (!isAir(toX, toY, toZ) || steps[at(toX, toY, toZ)] >= 0) continue;
      if (![x, toX].every((i) => [y, toY].every((j) => isAir(i, j, z) && isAir(i, j, toZ)))) continue;
      steps[at(toX, toY, toZ)] = steps[at(x, y, z)] + 1;
      queue.push([toX, toY, toZ]);
    }
  }
  return (x: number, y: number, z: number) => steps[at(x, y, z)];
}

test("a flight exists exactly when brute force finds one, is as short, and stays in the air", () => {
  const tally = { found: 0, none: 0, detours: 0 };
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(0.05, 0.2, 0.35), (seed, closed) => {
      const { land, random } = crags(seed, closed);
      const shortest = bruteForce(land.elevation);
      const [exact, greedy] = [new AirRouter(land, 1), new AirRouter(land)];
      const corners = { tiles: new Int32Array(999), layers: new Int32Array(999) };
      for (let trial = 0; trial < 8; trial++) {
        const [x, y] = [random.below(SIDE), random.below(SIDE)];
        const z = Math.min(CEILING, Math.ceil(land.elevation[y * SIDE + x]) + random.below(3));
        let from = { x: 0.5, y: 0.5, z: 0 };
        const to = { x: x + 0.5, y: y + 0.5, z };
        const steps = shortest(x, y, z);
        expect(exact.findRoute(from, to, Infinity, corners) > 0).toBe(steps >= 0);
        const count = greedy.findRoute(from, to, Infinity, corners);
        expect(count > 0).toBe(steps >= 0);
        tally[count > 0 ? "found" : "none"]++;
        if (count === 0) continue;
        if (steps > Math.max(x, y, z)) tally.detours++;
        expect(exact.steps).toBe(steps);
        expect(greedy.steps).toBeLessThanOrEqual(steps * ROUTE_GREED);
        for (let corner = 0; corner < count; corner++) {
          const tile = corners.tiles[corner];
          const next = { x: (tile % SIDE) + 0.5, y: Math.floor(tile / SIDE) + 0.5, z: corners.layers[corner] };
          expect(depthOfFlight(land, from, next.x - from.x, next.y - from.y, next.z - from.z)).toBe(0);
          from = next;
        }
        expect(from).toEqual(to);
      }
    }),
    { seed: 1, numRuns: 24 },
  );
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(25);
});

test("a flight that is called clear is in the air all the way", () => {
  const { land, random } = crags(1, 0.05);
  const flights = Array.from({ length: 4000 }, (_, trial) => {
    const snap = (value: number) => (trial % 2 === 0 ? value : Math.round(value * 2) / 2);
    const from = { x: snap(random.between(5, 26)), y: snap(random.between(5, 26)), z: random.between(1, CEILING) };
    return { from, x: snap(random.between(-4, 4)), y: snap(random.between(-4, 4)), z: random.between(1, 6) - from.z };
  }).filter(({ from, x, y, z }) => depthOfFlight(land, from, x, y, z) === 0);
  const fractions = Array.from({ length: 129 }, (_, part) => part / 128);
  expect(flights.length).toBeGreaterThan(500);
  expect(
    flights.filter(({ from, x, y, z }) =>
      fractions.some((t) => !isInSky(land, from.x + x * t, from.y + y * t, from.z + z * t)),
    ),
  ).toEqual([]);
});

test("a search stops at its cap, and a goal inside a peak costs none", () => {
  const { land } = crags(1, 0);
  const router = new AirRouter(land);
  const corners = { tiles: new Int32Array(4), layers: new Int32Array(4) };
  const find = () => [router.findRoute({ x: 0.5, y: 0.5, z: 0 }, { x: 31, y: 31, z: 6 }, 9, corners), router.nodesUsed];
  expect(find()).toEqual([0, 9]);
  land.elevation[SIDE * SIDE - 1] = CEILING + 0.1;
  expect(find()).toEqual([0, 0]);
});
