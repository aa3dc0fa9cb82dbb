/** Two sexes, pregnancy and litters. */
import { State } from "../../content/states.ts";
import type { World } from "../world.ts";
import { isContent } from "./body.ts";
import { readGenome, writeGenome } from "./gene-columns.ts";
import { childGenome } from "./genome.ts";
import { addNewborn } from "./spawn.ts";
import { Pregnancy, type Animals } from "./table.ts";

const MATE_CUE_TICKS = 15;

export function isFertile({ state, pregnancy, breedingHoursLeft, barren }: Animals, animal: number): boolean {
  return (
    breedingHoursLeft[animal] === 0 &&
    barren[animal] === 0 &&
    pregnancy[animal] === Pregnancy.none &&
    state[animal] !== State.dead
  );
}

export function isReadyToMate(animals: Animals, animal: number): boolean {
  return isFertile(animals, animal) && isContent(animals, animal);
}

/** The mother keeps the father's genes, so the litter does not need him to live. */
export function conceive({ animals, kinds }: World, one: number, other: number): void {
  const mother = animals.female[one] === 1 ? one : other;
  const father = mother === one ? other : one;
  writeGenome(animals, mother, "sire", readGenome(animals, father, "own"));
  animals.pregnancy[mother] = Pregnancy.carrying;
  animals.breedingHoursLeft[mother] = kinds[animals.kind[mother]].pregnancyHours;
  animals.mateCueTicksLeft[mother] = animals.mateCueTicksLeft[father] = MATE_CUE_TICKS;
}

export function advanceBreeding({ animals }: World): void {
  const { pregnancy, breedingHoursLeft } = animals;
  for (let animal = 0; animal < animals.count; animal++) {
    if (breedingHoursLeft[animal] === 0 || --breedingHoursLeft[animal] > 0) continue;
    if (pregnancy[animal] === Pregnancy.carrying) pregnancy[animal] = Pregnancy.due;
  }
}

export function deliverLitters(world: World): void {
  const { animals, kinds, rules, ledger } = world;
  const random = world.random.genes;
  // Adding rows may replace the columns, so they are not unpacked here.
  for (let mother = 0, mothers = animals.count; mother < mothers; mother++) {
    if (animals.state[mother] !== State.birth) continue;
    const kind = kinds[animals.kind[mother]];
    const own = readGenome(animals, mother, "own");
    const sire = readGenome(animals, mother, "sire");
    const litter = 1 + random.below(kind.maxLitter);
    for (let born = 0; born < litter; born++)
      addNewborn(world, mother, childGenome(own, sire, kind, rules, random), random);
    ledger[animals.kind[mother]].born += litter;
    animals.pregnancy[mother] = Pregnancy.none;
    animals.breedingHoursLeft[mother] = kind.hoursBetweenPregnancies;
  }
}
