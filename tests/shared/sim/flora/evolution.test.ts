/** Short forms of the trials in docs/validation.md. */
import { maxIndex, sum } from "d3-array";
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
  const heldAtFirst = landHeld(world, trueSpecies(world).flat());
  // When species part is a matter of chance, so it has up to five years.
  const hasParted = () => trueSpecies(world).length >= 3 && takeCensus(world).plantSpecies >= 2;
  for (let days = 0; days < 1800 && !hasParted(); days += 60) runDays(world, 60);
  const species = trueSpecies(world);
  expect(species.length).toBeGreaterThanOrEqual(3);
  expect(takeCensus(world).plantSpecies).toBeGreaterThanOrEqual(2);
  expect(landHeld(world, species.flat())).toBeGreaterThan(1.5 * heldAtFirst);
});

const stockedPlanet = (seed = 1, rules = {}) => createWorld({ preset: findPreset("planet"), seed, rules });

test("the planet opens with eight species or more, and keeps them", () => {
  const world = stockedPlanet();
  runDays(world, 3);
  expect(takeCensus(world).plantSpecies).toBeGreaterThanOrEqual(8);
});

test("plants from cold, dry and wet places each leave the most seed at home", () => {
  // So few plants make a noisy sample, so two planets are pooled.
  const trials = [1, 2].map((seed) => {
    const world = stockedPlanet(seed, { ...NO_ANIMALS, "world.side": 192, "world.rivers": 0, "start.plants": 2000 });
    const natives = findNatives(world, 48);
    const save = saveWorld(world);
    return HOME_KEYS.map((origin) => transplant(loadWorld(save), natives, origin, 1));
  });
  const bestIn = (home) => HOME_KEYS[maxIndex(HOME_KEYS, (_, origin) => sum(trials, (trial) => trial[origin][home]))];
  expect(HOME_KEYS.map(bestIn)).toEqual(HOME_KEYS);
});

test("defence rises under grazing, and falls without it", () => {
  const [grazed, ungrazed] = [true, false].map((isGrazed) => {
    const world = pasture(1, 56, isGrazed, { "flora.mutations": 0 });
    fillWith(world, [genomeWith({ thorns: 0, poison: 0 }), genomeWith({ thorns: 0.5, poison: 0.5 })]);
    runDays(world, 150);
    const { thorns, poison } = defenceOf(world);
    return (thorns + poison) / 2;
  });
  expect(grazed).toBeGreaterThan(0.3);
  expect(ungrazed).toBeLessThan(0.2);
});
