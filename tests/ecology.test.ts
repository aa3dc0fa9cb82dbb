/** A short form of `npm run validate`. The bounds on the meadow's census hold for every pair of the seeds 1 to 10. */
import { range } from "d3-array";
import { beforeAll, describe, expect, test } from "vitest";
import { correlation, countsOf } from "../server/lab/stats/populations.ts";
import { mean, median } from "../server/lab/stats/quantiles.ts";
import { MEADOW, RABBITS_ALONE, specsOf } from "../server/lab/thesis/experiments.ts";
import { countYoungBySpeed, type YoungBySpeed } from "../server/lab/thesis/selection.ts";
import { checkTargets } from "../server/lab/thesis/targets.ts";
import { TICKS_PER_DAY } from "../shared/content/time.ts";
import { createWorld, type World } from "../shared/sim/index.ts";
import { censusOf } from "./server/lab/samples.ts";
import { run } from "./support/worlds.ts";

test.each(RABBITS_ALONE.slice(0, 2))("$plants plants feed $low to $high rabbits", ({ trial, low, high }) => {
  const world = createWorld(specsOf(trial, 1)[0]);
  run(world, 50 * TICKS_PER_DAY);
  const rabbits = median(countsOf(world.history.slice(20), "rabbit"));
  expect(rabbits).toBeGreaterThan(low);
  expect(rabbits).toBeLessThan(high);
});

describe("in the meadow's first weeks", () => {
  let worlds: World[];
  let young: YoungBySpeed[];
  const over = (figureOf: (world: World) => number | null) => mean(worlds.map(figureOf))!;

  beforeAll(() => {
    worlds = specsOf({ ...MEADOW, seeds: 2 }, 1).map((spec) => createWorld(spec));
    young = worlds.map(countYoungBySpeed);
  });

  test("wolves live on rabbits, find each other and outbreed their founders", () => {
    const rabbits = over(({ history }) => median(countsOf(history, "rabbit")));
    const wolves = over(({ history }) => median(countsOf(history, "wolf")));
    expect(rabbits).toBeGreaterThan(200);
    expect(rabbits).toBeLessThan(1000);
    expect(wolves).toBeGreaterThan(50);
    expect(wolves).toBeLessThan(150);
    expect(over(({ ledger }) => ledger[1].born)).toBeGreaterThan(200);
    expect(over(({ ledger }) => ledger[0].died.eaten)).toBeGreaterThan(1000);
  });

  test("plants are scarce when rabbits are many", () => {
    expect(over(({ history }) => correlation(history, "plant", "rabbit"))).toBeLessThan(-0.62);
  });

  test("does about replace themselves, and rabbits get faster", () => {
    // Two runs are too few to show every time that the fast ones leave more.
    const youngOfDoe = mean(young.flatMap(({ fastestThird, slowestThird }) => [fastestThird, slowestThird]));
    expect(youngOfDoe).toBeGreaterThan(0.7);
    expect(youngOfDoe).toBeLessThan(3);
    expect(over(({ history }) => history.at(-1)!.species.rabbit.speed)).toBeGreaterThan(1.24);
  });
});

test("the validation misses every target in worlds where nothing happens and then all die", () => {
  const targets = checkTargets(({ days, seeds }) => {
    const flat = (count: number) => range(days + 1).map((day) => (day < 350 ? count : 0));
    return Array(seeds).fill({ census: censusOf({ rabbit: flat(2000), wolf: flat(5) }) });
  });
  expect(targets.map(({ isMet }) => isMet)).toEqual(Array(12).fill(false));
});
