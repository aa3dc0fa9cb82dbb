/** The tables of docs/validation.md for evolving plants: `npx tsx tests/bench/flora.ts TRIAL [SEEDS]`. */
import { PLANT_GENES } from "../../shared/content/flora/genes.ts";
import { readGenes } from "../../shared/protocol/flora/genome.ts";
import { formOf, PLANT_FORMS } from "../../shared/protocol/flora/look.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { countLife, createWorld, loadWorld, saveWorld, takeCensus, type World } from "../../shared/sim/index.ts";
import {
  contest,
  defenceOf,
  findNatives,
  founderPlanet,
  HOME_KEYS,
  pasture,
  transplant,
} from "../support/flora-trials.ts";
import {
  fillWith,
  garden,
  genomeWith,
  landHeld,
  livingRows,
  runDays,
  seasonalGarden,
  trueSpecies,
} from "../support/flora.ts";

const YEAR_DAYS = 360;
const percent = (share: number) => `${Math.round(100 * share)}%`;

function describe(world: World) {
  const species = trueSpecies(world);
  const forms = livingRows(world).map((row) => formOf(readGenes(world.plants.genome, row)));
  const formShares = PLANT_FORMS.map(
    (form) => `${form} ${percent(forms.filter((each) => each === form).length / forms.length)}`,
  );
  return `${species.length} species (${takeCensus(world).plantSpecies} named) hold ${percent(landHeld(world, species.flat()))} of the land; ${forms.length} plants: ${formShares.join(", ")}`;
}

function radiation(seed: number) {
  const world = founderPlanet(seed);
  for (let year = 5; year <= 30; year += 5) {
    runDays(world, 5 * YEAR_DAYS);
    console.log(`seed ${seed}, year ${year}: ${describe(world)}; ${world.flora.lineages.length} in the tree`);
  }
  const natives = findNatives(world, 96);
  const save = saveWorld(world);
  for (const origin of HOME_KEYS) {
    const seeds = transplant(loadWorld(save), natives, origin, 2);
    const where = HOME_KEYS.map((home) => `${seeds[home].toFixed(1)} in ${home}`);
    console.log(`seed ${seed}, ${natives[origin].length} plants from ${origin} places leave ${where.join(", ")}`);
  }
}

function shipped(seed: number) {
  const world = createWorld({ preset: findPreset("planet"), seed });
  console.log(`seed ${seed}, day 0: ${describe(world)}`);
  runDays(world, 90);
  console.log(`seed ${seed}, day 90: ${describe(world)}; ${JSON.stringify(countLife(world))}`);
}

function defence(seed: number) {
  for (const isGrazed of [true, false]) {
    const world = pasture(seed, 96, isGrazed);
    fillWith(world, [genomeWith()]);
    runDays(world, 1500);
    const { thorns, poison } = defenceOf(world);
    console.log(
      `seed ${seed}, ${countLife(world).rabbit} rabbits: thorns ${thorns.toFixed(3)}, poison ${poison.toFixed(3)}`,
    );
  }
}

/** An end that starts with a third of the plants is beaten if it keeps less than this. */
const BEATEN = 0.2;
const TREE = { stature: 0.7, woodiness: 0.6, girth: 0.5, rootMass: 0.7 };

function extremes(seed: number) {
  const wide = { "world.side": 64 };
  const gardens = [
    { name: "mild", make: () => garden(wide, seed), base: {} },
    { name: "wood", make: () => garden({ ...wide, "water.rain": 0.025, "water.evaporation": 0.04 }, seed), base: TREE },
    { name: "sodden", make: () => garden({ ...wide, "water.rain": 0.05, "water.evaporation": 0.04 }, seed), base: {} },
    { name: "grazed", make: () => pasture(seed, 64, true, { "flora.mutations": 0 }), base: {} },
    { name: "cold", make: () => seasonalGarden(58, wide, seed), base: { bestWarmth: 13 } },
    { name: "temperate", make: () => seasonalGarden(45, wide, seed), base: {} },
    { name: "dry", make: () => seasonalGarden(25, wide, seed), base: {} },
    { name: "tropical", make: () => seasonalGarden(3, wide, seed), base: { bestWarmth: 25 } },
  ];
  for (const gene of PLANT_GENES.filter(({ cost }) => cost !== null)) {
    const beaten: { lowest?: string; highest?: string } = {};
    for (const { name, make, base } of gardens) {
      if (beaten.lowest && beaten.highest) break;
      const shares = contest(make(), gene, base, 240);
      for (const end of ["lowest", "highest"] as const)
        if (shares.plants >= 200 && shares[end] < BEATEN) beaten[end] ??= `${name} (${percent(shares[end])})`;
    }
    console.log(`${gene.key}: lowest is beaten in ${beaten.lowest ?? "NONE"}, highest in ${beaten.highest ?? "NONE"}`);
  }
}

const TRIALS: Record<string, (seed: number) => void> = { radiation, shipped, defence, extremes };
const [name, seeds = "1,2,3"] = process.argv.slice(2);
if (!Object.hasOwn(TRIALS, name)) throw new Error(`Name a trial: ${Object.keys(TRIALS).join(", ")}.`);
for (const seed of seeds.split(",")) TRIALS[name](Number(seed));
