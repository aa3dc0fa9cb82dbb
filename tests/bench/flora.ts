/** The tables of docs/validation.md for evolving plants: `npx tsx tests/bench/flora.ts TRIAL [SEEDS]`. */
import { PLANT_GENES } from "../../shared/content/flora/genes.ts";
import { readGenes } from "../../shared/protocol/flora/genome.ts";
import { formOf, PLANT_FORMS } from "../../shared/protocol/flora/look.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { countLife, createWorld, loadWorld, saveWorld, takeCensus, type World } from "../../shared/sim/index.ts";
import { defenceOf, findNatives, founderPlanet, HOME_KEYS, pasture, transplant } from "../support/flora-trials.ts";
import { fillWith, genomeWith, landHeld, livingRows, runDays, trueSpecies } from "../support/flora.ts";
import { ARENAS } from "../support/gene-arenas.ts";
import { BEATEN, contest, ENDS, LEAST_PLANTS } from "../support/gene-contests.ts";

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

function extremes(seed: number) {
  const verdicts = PLANT_GENES.filter(({ cost }) => cost !== null).flatMap(({ key }) =>
    ENDS.map((end) => {
      const arena = ARENAS[key]![end];
      const { share, plants } = contest(key, end, arena, seed);
      const isBeaten = share < BEATEN && plants >= LEAST_PLANTS;
      console.log(
        `seed ${seed}, ${end} ${key}: ${percent(share)} of ${plants} ${arena[0]} in ${arena[1]}${isBeaten ? "" : " (NOT BEATEN)"}`,
      );
      return isBeaten;
    }),
  );
  console.log(`seed ${seed}: ${verdicts.filter(Boolean).length} of ${verdicts.length} ends are beaten`);
}

/** What chance alone does in the same contests, to a gene that changes only looks. */
function chance(seed: number) {
  const arenas = Object.values(ARENAS).flatMap((ends) => Object.values(ends));
  for (const arena of new Map(arenas.map((each) => [each.join(), each])).values()) {
    const { share, plants } = contest("leafHue", "lowest", arena, seed);
    console.log(`seed ${seed}, lowest leafHue: ${percent(share)} of ${plants} ${arena[0]} in ${arena[1]}`);
  }
}

const TRIALS: Record<string, (seed: number) => void> = { radiation, shipped, defence, extremes, chance };
const [name, seeds = "1,2,3"] = process.argv.slice(2);
if (!Object.hasOwn(TRIALS, name)) throw new Error(`Name a trial: ${Object.keys(TRIALS).join(", ")}.`);
for (const seed of seeds.split(",")) TRIALS[name](Number(seed));
