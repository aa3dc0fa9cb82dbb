import { expect, test } from "vitest";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import { startPlantWatch, watchPlantSpecies } from "../../../../shared/sim/chronicle/plant-species.ts";
import { applyAct, createChronicler, observeTick, step } from "../../../../shared/sim/index.ts";
import { lineageOf } from "../../../support/lineages.ts";
import { bareWorld } from "../../../support/worlds.ts";

test("a species is told once when it reaches 50 plants, and once when it is lost", () => {
  const apart = [
    { gene: "stature", from: 0.2, to: 0.5 },
    { gene: "thirst", from: 0.5, to: 0.3 },
  ];
  const lineages = [lineageOf(1, null), lineageOf(2, 1, { peak: 49, apart }), lineageOf(3, 1, { peak: 49 })];
  const watch = startPlantWatch(lineages);
  const tell = (day: number) => watchPlantSpecies(watch, lineages, day);
  expect(tell(1)).toEqual([]);

  lineages[1].peak = 50;
  const text = "A new species of plant, Plant 2, has branched from Plant 1: taller, and thriftier with water.";
  expect([tell(2), tell(20)]).toEqual([[{ kind: "newPlants", weight: 2, lineage: 2, text }], []]);

  lineages[1].extinctDay = lineages[2].extinctDay = 21;
  expect([tell(21), tell(40)]).toEqual([
    [{ kind: "lostPlants", weight: 1, lineage: 2, text: "Plant 2 has died out. It once had 50 plants." }],
    [],
  ]);

  lineages[0].extinctDay = 41;
  expect(tell(41)).toMatchObject([{ weight: 3, text: expect.stringMatching(/No species of plant is left\.$/) }]);
});

test("a new species every day makes an entry every 8 days, and none goes uncounted", () => {
  const lineages = [lineageOf(1, null)];
  const watch = startPlantWatch(lineages);
  const texts = Array.from({ length: 17 }, (_, day) => {
    lineages.push(lineageOf(day + 2, 1));
    return watchPlantSpecies(watch, lineages, day).map(({ text }) => text);
  }).flat();
  expect(texts).toEqual([
    "A new species of plant, Plant 2, has branched from Plant 1.",
    "8 new species of plant have appeared: Plant 3, Plant 4, Plant 5 and 5 more.",
    "8 new species of plant have appeared: Plant 11, Plant 12, Plant 13 and 5 more.",
  ]);
});

test("the chronicler tells of a founder that a player has sown", () => {
  const world = bareWorld({ flora: "evolving" });
  const chronicler = createChronicler(world);
  applyAct(world, { power: "add", target: "plant", x: 32, y: 32, radius: 30, count: 60 });
  const notes = Array.from({ length: TICKS_PER_DAY }).flatMap(() => {
    step(world);
    return observeTick(chronicler, world, []);
  });
  const text = `${world.flora.lineages[0].name} has taken hold as a species, with 60 plants.`;
  expect(notes).toEqual([{ tick: TICKS_PER_DAY, kind: "newPlants", weight: 2, lineage: 1, text }]);
});
