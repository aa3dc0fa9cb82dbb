import { expect, test } from "vitest";
import { Random } from "../../../../shared/sim/core/random.ts";
import { Grid, MAX_FOUND, searchAround } from "../../../../shared/sim/land/grid.ts";
import { BoundedTopology } from "../../../../shared/sim/land/topology.ts";

const around = (x: number, y: number, radius: number, turn = 0) =>
  searchAround({ x, y, turn, minX: 0, minY: 0, maxX: 0, maxY: 0 }, radius);

test("a search lists every point of its layer in the box, with its offset", () => {
  const random = new Random(1, "grid");
  const x = Float64Array.from({ length: 400 }, () => random.between(0, 70));
  const y = Float64Array.from({ length: 400 }, () => random.between(0, 45));
  const layer = Uint8Array.from({ length: 400 }, () => random.below(2));
  const grid = new Grid(new BoundedTopology(70, 45), 2);
  grid.fill(400, x, y, layer);
  for (let trial = 0; trial < 200; trial++) {
    const search = around(random.between(0, 70), random.between(0, 45), random.between(0, 12));
    const found = [...grid.found.subarray(0, grid.search(search, trial % 2))];
    const isInBox = (point: number) =>
      x[point] >= search.minX && x[point] <= search.maxX && y[point] >= search.minY && y[point] <= search.maxY;
    const expected = [...x.keys()].filter((point) => layer[point] === trial % 2 && isInBox(point));
    expect(found.filter(isInBox).toSorted((a, b) => a - b)).toEqual(expected);
    expect(found.map((_, at) => grid.foundX[at])).toEqual(found.map((point) => x[point] - search.x));
  }
});

test("a crowd is sampled, and over a few turns everyone in it is listed", () => {
  const x = Float64Array.from({ length: 1000 }, (_, point) => 1 + (point % 20));
  const grid = new Grid(new BoundedTopology(64, 64), 1);
  grid.fill(1000, x, x);
  const seen = new Set<number>();
  for (let turn = 0; turn < 8; turn++) {
    const count = grid.search(around(10, 10, 12, turn), 0);
    expect(count).toBeLessThanOrEqual(MAX_FOUND);
    for (const point of grid.found.subarray(0, count)) seen.add(point);
  }
  expect(seen.size).toBe(1000);
});
