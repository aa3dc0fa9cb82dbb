import { expect, test } from "vitest";
import { findPreset } from "../../../../shared/protocol/rules.ts";
import { arrangeAnimals, ARRANGED_FROM_ANIMALS } from "../../../../shared/sim/animals/arranging.ts";
import { rowOf } from "../../../../shared/sim/core/table.ts";
import { createWorld, hashWorld, loadWorld, saveWorld, step, type World } from "../../../../shared/sim/index.ts";

function meadowOf(rabbits: number) {
  const rules = { "world.side": 400, "start.rabbit": rabbits, "start.wolf": 50 };
  return createWorld({ preset: findPreset("meadow"), seed: 1, rules });
}

function recordOf({ animals }: World, ref: number) {
  const row = rowOf(animals, ref);
  return animals.columns.map(({ values, width }) => values.subarray(row * width, (row + 1) * width).join()).join();
}

test("a crowd's rows are put in order of species and place, and every animal stays as it was", () => {
  const world = meadowOf(ARRANGED_FROM_ANIMALS);
  const { animals } = world;
  const refs = [...animals.ref.subarray(0, animals.count)].filter((_, row) => row % 10 === 0);
  const before = refs.map((ref) => recordOf(world, ref));
  arrangeAnimals(world);
  expect(refs.map((ref) => recordOf(world, ref))).toEqual(before);
  const bands = Array.from({ length: animals.count }, (_, row) => animals.kind[row] * 1000 + (animals.y[row] >> 3));
  expect(bands).toEqual(bands.toSorted((one, other) => one - other));
});

test("a saved crowd goes on exactly as the one that was never saved", () => {
  const world = meadowOf(ARRANGED_FROM_ANIMALS);
  const copy = loadWorld(saveWorld(world));
  for (const each of [world, copy, world, copy, world, copy]) step(each);
  expect(hashWorld(copy)).toBe(hashWorld(world));
});

test("a smaller world is left alone", () => {
  const world = meadowOf(500);
  const before = hashWorld(world);
  arrangeAnimals(world);
  expect(hashWorld(world)).toBe(before);
});
