import { describe, expect, test } from "vitest";
import { GENES } from "../../../../shared/content/genes.ts";
import type { Rules } from "../../../../shared/content/rules.ts";
import { SPECIES } from "../../../../shared/content/species.ts";
import { completeRules } from "../../../../shared/protocol/rules.ts";
import { conceive } from "../../../../shared/sim/animals/breeding.ts";
import * as genetics from "../../../../shared/sim/animals/genome.ts";
import { countBits } from "../../../../shared/sim/core/maths.ts";
import { Random } from "../../../../shared/sim/core/random.ts";
import { takeCensus, type World } from "../../../../shared/sim/index.ts";
import { livingRows } from "../../../../shared/sim/view/census.ts";
import { Actor, bareWorld, livelyWorld, run, runUntil } from "../../../support/worlds.ts";

const { childGenome, founderGenome, meanGenome, placeAmongParents, traitsOf } = genetics;
const [RABBIT] = SPECIES;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const deviation = (values: number[]) =>
  Math.sqrt(mean(values.map((value) => value * value)) - mean(values) ** 2 + 1e-14);
const valuesOf = (population: genetics.Genome[], key: (typeof GENES)[number]["key"]) =>
  population.map((genome) => traitsOf(genome)[key]);

/** Random mating, and everyone as likely to breed as anyone else. */
function breed(size: number, generations: number, seed: number, changes: Partial<Rules> = {}) {
  const rules = completeRules(changes);
  const random = new Random(seed, "test");
  const founders = Array.from({ length: size }, () => founderGenome(RABBIT, rules, random));
  let population = founders;
  for (let generation = 0; generation < generations; generation++) {
    const parents = population;
    population = parents.map(() =>
      childGenome(parents[random.below(size)], parents[random.below(size)], RABBIT, rules, random),
    );
  }
  return { founders, population };
}

function children(motherBits: number, fatherBits: number, changes: Partial<Rules>) {
  const [mother, father] = [motherBits, fatherBits].map((speed) => {
    const genome = meanGenome(RABBIT);
    return { ...genome, bits: { ...genome.bits, speed } };
  });
  const [rules, random] = [completeRules(changes), new Random(1, "test")];
  return Array.from({ length: 10_000 }, () => childGenome(mother, father, RABBIT, rules, random));
}

describe("the gene rule by itself, with no selection", () => {
  // The thesis's code, whose bands are shifted, takes speed from 1.2 to about 1.9 in as many generations.
  test.each([1, 2, 3])("moves no mean in 40 generations of 5,000 (seed %d)", (seed) => {
    const { founders, population } = breed(5000, 40, seed);
    for (const { key } of GENES) {
      expect(Math.abs(mean(valuesOf(population, key)) - mean(valuesOf(founders, key)))).toBeLessThan(0.02);
    }
  });

  test("keeps variation, which without the step at birth would drain away", () => {
    expect(deviation(valuesOf(breed(500, 60, 1).population, "speed"))).toBeGreaterThan(0.04);
    expect(deviation(valuesOf(breed(500, 60, 1, { "genetics.step": 0 }).population, "speed"))).toBeLessThan(0.005);
  });
});

test("founders have the table's means, and a spread of about 0.16", () => {
  const { founders } = breed(20_000, 0, 1);
  expect(GENES.map(({ key }) => mean(valuesOf(founders, key)))).toEqual(
    [1.2, 1.2, 0.5, 0.5, 1, 0.4].map((value) => expect.closeTo(value, 2)),
  );
  expect(deviation(valuesOf(founders, "size"))).toBeCloseTo(0.165, 2);
});

test("crossover takes each bit from either parent alike, and keeps the bits that they share", () => {
  const bits = children(0b1100_1100, 0b1010_1010, { "genetics.bitFlipChance": 0 }).map((child) => child.bits.speed);
  const shares = [7, 6, 5, 4].map((bit) => mean(bits.map((each) => (each >> bit) & 1)));
  expect(shares).toEqual([1, expect.closeTo(0.5, 1.5), expect.closeTo(0.5, 1.5), 0]);
  expect(new Set(bits).size).toBe(16);
});

test("one bit in eight flips at birth, and the step has a deviation of 0.03", () => {
  const litter = children(0, 0, {});
  expect(mean(litter.map((child) => countBits(child.bits.speed)))).toBeCloseTo(1, 1);
  expect(deviation(valuesOf(litter, "speed"))).toBeCloseTo(0.03, 2.7);
});

test.each([
  [0, -0.4],
  [1, -0.2],
  [2, 0],
  [3, 0.2],
  [4, 0.4],
  [5, 0.6],
  [6, 0.8],
  [7, 1],
  [8, 1.2],
])(
  "a child with %d set bits falls in the band from %d; between its parents if all three are alike",
  (setBits, from) => {
    const random = new Random(1, "test");
    const bits = (1 << setBits) - 1;
    const span = (fatherBits: number) => {
      const places = Array.from({ length: 2000 }, () => placeAmongParents(bits, bits, fatherBits, random));
      return [Math.min(...places), Math.max(...places)];
    };
    expect(span(bits ^ 1)).toEqual([expect.closeTo(from), expect.closeTo(from + 0.2)]);
    expect(span(bits)).toEqual([expect.closeTo(0), expect.closeTo(1)]);
  },
);

test.each([
  [0b111, 0b1, 0.75],
  [0b1, 0, 1],
  [0, 0, 0.5],
])("vision bits %d and hearing bits %d give vision a share of %d, and hearing the rest", (vision, hearing, share) => {
  const genome = meanGenome(RABBIT);
  expect(traitsOf({ ...genome, bits: { ...genome.bits, vision, hearing } })).toMatchObject({
    vision: share,
    hearing: 1 - share,
  });
});

describe("in a world", () => {
  const speedGenes = (world: World) => livingRows(world, 0).map((row) => world.animals["own.speed.value"][row]);

  test("a litter takes after both of its parents", () => {
    const world = bareWorld({ genetics: "on" });
    const pairs = Array.from({ length: 40 }, () => [
      new Actor(world, "rabbit", 30, 30).set({ female: 1, "own.speed.value": 1.4 }),
      new Actor(world, "rabbit", 30, 30).set({ female: 0, "own.speed.value": 2 }),
    ]);
    for (const [mother, father] of pairs) conceive(world, father.row, mother.row);
    runUntil(world, 60, () => world.animals.count > 80);
    expect(mean(speedGenes(world).slice(80))).toBeCloseTo(1.7, 1);
  });

  test.each([
    ["on", true, true],
    ["neutral", true, false],
    ["off", false, false],
  ] as const)("with genetics %s, genes vary: %s; bodies vary: %s", (mode, genesVary, bodiesVary) => {
    const world = livelyWorld(1, { genetics: mode, "start.wolf": 0 });
    run(world, 900);
    const { speed, size, visionShare, childDaysLeft, generation, count } = world.animals;
    const grown = Array.from({ length: count }, (_, animal) => animal).filter((animal) => childDaysLeft[animal] === 0);
    expect(grown.some((animal) => generation[animal] > 1)).toBe(true);
    expect(new Set(speedGenes(world)).size > 1).toBe(genesVary);
    expect(new Set(grown.map((animal) => `${speed[animal]} ${size[animal]} ${visionShare[animal]}`)).size > 1).toBe(
      bodiesVary,
    );
    expect(takeCensus(world).species.rabbit.speed === 1.2).toBe(!genesVary);
  });
});
