import { range } from "d3-array";
import { expect, test } from "vitest";
import { bySpecies } from "../../../shared/content/species.ts";
import { tellEffects } from "../../../shared/protocol/comparison-words.ts";
import { clearEffects, MEASURES } from "../../../shared/protocol/comparison.ts";
import { Random } from "../../../shared/sim/core/random.ts";

const random = new Random(1, "comparisons");
const about = (mean: number) => mean * (1 + 0.05 * random.normal());

/** One day long, with every figure off by chance. */
function runOf(rabbit = {}) {
  const usual = { count: 400, speed: 1, size: 1, vision: 0.5, hearing: 0.5, stamina: 1, coat: 0.4 };
  const vary = (means) => Object.fromEntries(Object.entries(means).map(([key, mean]) => [key, about(mean)]));
  const census = {
    plants: about(900),
    species: bySpecies(({ key }) => vary(key === "rabbit" ? { ...usual, ...rabbit } : usual)),
  };
  return [census, census];
}

test("where only chance parts the runs, fewer than one comparison in ten claims an effect on any measure", () => {
  const four = () => range(4).map(() => runOf());
  const alarms = range(400).filter(() => clearEffects({ with: four(), without: four() }).length > 0);
  expect(MEASURES.length).toBeGreaterThan(20);
  expect(alarms.length).toBeLessThan(40);
});

test("a real difference is found, and a trait of too few animals is not judged", () => {
  const measuresOf = (rabbit) =>
    clearEffects({ with: range(8).map(() => runOf(rabbit)), without: range(8).map(() => runOf()) }).map(
      ({ measure }) => measure,
    );
  expect(measuresOf({ count: 200, speed: 2 })).toEqual([{ subject: "rabbit" }, { subject: "rabbit", gene: "speed" }]);
  expect(measuresOf({ count: 2, speed: 2 })).toEqual([{ subject: "rabbit" }]);
});

test.each([
  [
    [
      ["rabbit", 69, 100],
      ["rabbit", 1.09, 1, "speed"],
    ],
    "rabbits are 31% fewer and 9% faster",
  ],
  [
    [
      ["rabbit", 10, 800],
      ["rabbit", 1.1, 1, "size"],
      ["plant", 130, 100],
    ],
    "rabbits crash to 10 in place of 800; plants are 30% more numerous",
  ],
  [
    [
      ["wolf", 12, 0],
      ["fox", 30, 10],
      ["fox", 0.9, 1, "stamina"],
    ],
    "wolves number 12 in place of none; foxes are 3.0 times as many and have 10% less stamina",
  ],
])("effects are told in a sentence", (rows, words) => {
  const effects = rows.map(([subject, value, without, gene]) => ({ measure: { subject, gene }, with: value, without }));
  expect(tellEffects(effects, "your wolves", 20)).toBe(`With your wolves, ${words}.`);
});
