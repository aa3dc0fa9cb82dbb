/** Short forms of the valley's trials in docs/validation.md, on smaller land. */
import { expect, test } from "vitest";
import { SPECIES_KEYS } from "../../../../shared/content/species.ts";
import { livingAnimals } from "../../../../shared/sim/index.ts";
import * as trials from "../../../support/valley-trials.ts";

const SMALL = { ...trials.QUARTER, "world.side": 112, "start.plants": 1100, "start.rabbit": 140 };
const HUNTERS = { "start.wolf": 8, "start.fox": 8, "start.hawk": 8 };

test("left alone for a year, all four species breed and last; drained, the valley dies of thirst", () => {
  const world = trials.open(1, { ...SMALL, ...HUNTERS });
  trials.leaveAlone(world, 24);
  expect(trials.lostIn(world)).toEqual([]);
  expect(SPECIES_KEYS.filter((_, kind) => world.ledger[kind].born === 0)).toEqual([]);

  const { died } = world.ledger[0];
  const before = { ...died };
  trials.drain(world, 60);
  expect(livingAnimals(world)).toBe(0);
  expect(died.thirst - before.thirst).toBeGreaterThan(died.hunger - before.hunger);
});

test("under heavy wolf pressure, the chronicle tells of faster rabbits within three minutes at 16x", () => {
  const world = trials.open(1, SMALL);
  const founders = trials.rabbitsOf(world).speed!;
  for (const news of trials.keepWolves(world, trials.HEAVY_PRESSURE, 240)) if (trials.tellsOf("faster", news)) break;
  expect(world.history.at(-1)!.day).toBeLessThan(240);
  expect(trials.rabbitsOf(world).speed).toBeGreaterThan(1.05 * founders);
});

test("of rabbits that are dark or pale by turns, wolves take more of the pale on earth, and of the dark on snow", () => {
  const [onEarth, onSnow] = [trials.SNOWLESS, trials.SNOWY].map((rules) => {
    const world = trials.open(1, { ...trials.QUARTER, ...rules, "start.rabbit": 600, "start.wolf": 150 });
    const { animals } = world;
    const founders = animals.nextId;
    for (let row = 0; row < 600; row++) animals.coat[row] = row % 2 === 0 ? 0.35 : 0.9;
    let paleLead = 0;
    world.onDeath = (animal, loss) => {
      if (loss === "eaten" && animals.id[animal] < founders) paleLead += animals.coat[animal] > 0.5 ? 1 : -1;
    };
    Array.from(trials.keepWolves(world, 0, 3));
    return paleLead;
  });
  expect(onEarth).toBeGreaterThan(0);
  expect(onSnow).toBeLessThan(0);
});
