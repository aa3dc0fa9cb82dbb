/** Short forms of the trials in docs/validation.md. */
import { expect, test } from "vitest";
import { findPreset } from "../../../../shared/protocol/rules.ts";
import { createWorld, loadWorld, saveWorld, takeCensus } from "../../../../shared/sim/index.ts";
import {
  defenceOf,
  findNatives,
  founderPlanet,
  HOME_KEYS,
  pasture,
  transplant,
} from "../../../support/flora-trials.ts";
import { fillWith, genomeWith, landHeld, NO_ANIMALS, runDays, trueSpecies } from "../../../support/flora.ts";

test("one founder spreads over a small planet, and parts into species", () => {
  const world = founderPlanet(1, { "world.side": 128, "flora.mutations": 10, "world.rivers": 0 });
  expect(trueSpecies(world)).toHaveLength(1);
  runDays(world, 900);
  const species = trueSpecies(world);
  expect(species.length).toBeGreaterThanOrEqual(3);
  expect(takeCensus(world).plantSpecies).toBeGreaterThanOrEqual(2);
  expect(landHeld(world, species.flat())).toBeGreaterThan(0.3);
});

const stockedPlanet = (rules = {}) => createWorld({ preset: findPreset("planet"), seed: 1, rules });

test("the planet opens with eight species or more, and keeps them", () => {
  const world = stockedPlanet();
  runDays(world, 3);
  expect(takeCensus(world).plantSpecies).toBeGreaterThanOrEqual(8);
});

test("plants from cold, dry and wet places each leave the most seed at home", () => {
  const world = stockedPlanet({ ...NO_ANIMALS, "world.side": 192, "world.rivers": 0, "start.plants": 2000 });
  const natives = findNatives(world, 48);
  const save = saveWorld(world);
  const seeds = HOME_KEYS.map((origin) => transplant(loadWorld(save), natives, origin, 1));
  const best = HOME_KEYS.map((home) => seeds.map((each) => each[home]));
  expect(best.map((row) => HOME_KEYS[row.indexOf(Math.max(...row))])).toEqual(HOME_KEYS);
});

test("defence rises under grazing, and falls without it", () => {
  const [grazed, ungrazed] = [true, false].map((isGrazed) => {
    const world = pasture(1, 56, isGrazed, { "flora.mutations": 0 });
    fillWith(world, [genomeWith({ thorns: 0.05, poison: 0.05 }), genomeWith({ thorns: 0.25, poison: 0.25 })]);
    runDays(world, 150);
    return defenceOf(world);
  });
  expect(Math.min(grazed.thorns, grazed.poison)).toBeGreaterThan(0.18);
  expect(Math.max(ungrazed.thorns, ungrazed.poison)).toBeLessThan(0.12);
});
