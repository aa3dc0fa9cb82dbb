import { expect, test } from "vitest";
import { Random } from "../../../../shared/sim/core/random.ts";

const DRAWS = 100_000;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test("draws are even, and unrelated to the one before", () => {
  const random = new Random(0, "test");
  const pairs = Array.from({ length: 100 }, () => 0);
  for (let draw = 0; draw < DRAWS; draw++) pairs[random.below(10) * 10 + random.below(10)]++;
  const chiSquared = pairs.reduce((sum, seen) => sum + (seen - DRAWS / 100) ** 2 / (DRAWS / 100), 0);
  // The 99.9th percentile for 99 degrees of freedom.
  expect(chiSquared).toBeLessThan(148);
});

test("normal draws have mean 0 and standard deviation 1", () => {
  const random = new Random(1, "test");
  const draws = Array.from({ length: DRAWS }, () => random.normal());
  expect(Math.abs(mean(draws))).toBeLessThan(0.01);
  expect(mean(draws.map((draw) => draw * draw))).toBeCloseTo(1, 1);
});

test("neighbouring seeds and different names give different streams", () => {
  const firsts = [0, 1, 2, 0xffff_ffff].flatMap((seed) =>
    ["a", "b", "ab", "ba"].map((name) => new Random(seed, name).fraction()),
  );
  expect(new Set(firsts).size).toBe(16);
});
