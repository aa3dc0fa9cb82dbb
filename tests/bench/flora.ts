/** The tables of docs/validation.md for evolving plants: `npx tsx tests/bench/flora.ts TRIAL [SEEDS]`. */
import { PLANT_GENES, type PlantGene } from "../../shared/content/flora/genes.ts";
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
  wildContest,
} from "../support/flora-trials.ts";
import { fillWith, garden, genomeWith, landHeld, livingRows, runDays, trueSpecies } from "../support/flora.ts";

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

/** An end starts with as many plants as the middle, and is beaten if it keeps less than this share of the two. */
const BEATEN = 0.4;
const TREE = { stature: 0.7, woodiness: 0.6, girth: 0.5, rootMass: 0.7 };

function extremes(seed: number) {
  const wide = { "world.side": 64 };
  const wet = (rain: number) => garden({ ...wide, "water.rain": rain, "water.evaporation": 0.04 }, seed);
  const trials: Record<string, (gene: PlantGene) => ReturnType<typeof contest>> = {
    "a mild garden": (gene) => contest(garden(wide, seed), gene, {}, 240),
    "a wood": (gene) => contest(wet(0.025), gene, TREE, 240),
    "a dry valley": (gene) => wildContest(seed, 25, gene, 360),
    "a cold valley": (gene) => wildContest(seed, 58, gene, 360),
    "a tropical valley": (gene) => wildContest(seed, 5, gene, 360),
    "a burnt valley": (gene) => wildContest(seed, 38, gene, 360, true),
    "a pasture": (gene) => contest(pasture(seed, 64, true, { "flora.mutations": 0 }), gene, {}, 240),
  };
  for (const gene of PLANT_GENES.filter(({ cost }) => cost !== null)) {
    const worst = { lowest: { share: 1, place: "" }, highest: { share: 1, place: "" } };
    for (const [place, run] of Object.entries(trials)) {
      if (Math.max(worst.lowest.share, worst.highest.share) < BEATEN) break;
      const shares = run(gene);
      const middle = 1 - shares.lowest - shares.highest;
      for (const end of ["lowest", "highest"] as const) {
        const [both, share] = [(shares[end] + middle) * shares.plants, shares[end] / (shares[end] + middle)];
        if (both >= 200 && share < worst[end].share) worst[end] = { share, place };
      }
    }
    const ends = Object.entries(worst).map(
      ([end, { share, place }]) => `${end} ${percent(share)} in ${place}${share < BEATEN ? "" : " (NOT BEATEN)"}`,
    );
    console.log(`${gene.key}: ${ends.join(", ")}`);
  }
}

const TRIALS: Record<string, (seed: number) => void> = { radiation, shipped, defence, extremes };
const [name, seeds = "1,2,3"] = process.argv.slice(2);
if (!Object.hasOwn(TRIALS, name)) throw new Error(`Name a trial: ${Object.keys(TRIALS).join(", ")}.`);
for (const seed of seeds.split(",")) TRIALS[name](Number(seed));
