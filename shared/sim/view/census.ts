/** The census: how many there are of everything, and what their genes give on average. */
import { Phase } from "../../content/flora/status.ts";
import { GENES } from "../../content/genes.ts";
import { PlantStage, State } from "../../content/states.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import { MEAN_STEPS, type Census, type Counts, type SpeciesCensus } from "../../protocol/census.ts";
import { readTrait } from "../animals/gene-columns.ts";
import { countLiving } from "../animals/ledger.ts";
import { countSpecies } from "../flora/lineages.ts";
import { grassStanding } from "../plants/grass.ts";
import type { World } from "../world.ts";

export const MAX_HISTORY_ENTRIES = 2048;

function roundMean(mean: number | null): number | null {
  return mean === null ? null : Math.round(mean * MEAN_STEPS) / MEAN_STEPS;
}

export function livingAnimals({ animals, kinds }: World): number {
  return kinds.reduce((sum, _, kind) => sum + countLiving(animals, kind), 0);
}

/** An evolving plant stands for some days after it has died. */
export function livingPlants({ plants: { phase, count } }: World): number {
  let living = count;
  for (let plant = 0; plant < count; plant++) if (phase[plant] === Phase.dead) living--;
  return living;
}

function ediblePlants({ plants: { stage, count } }: World): number {
  let edible = 0;
  for (let plant = 0; plant < count; plant++) edible += Number(stage[plant] === PlantStage.mature);
  return edible;
}

export function countLife(world: World): Counts {
  const { animals, kinds } = world;
  const living = kinds.map(({ key }, kind) => [key, countLiving(animals, kind)]);
  return { plants: livingPlants(world), ...Object.fromEntries(living) } as Counts;
}

export function livingRows({ animals: { kind, state, count } }: World, ofKind: number): number[] {
  const rows: number[] = [];
  for (let animal = 0; animal < count; animal++)
    if (kind[animal] === ofKind && state[animal] !== State.dead) rows.push(animal);
  return rows;
}

function speciesCensus(world: World, kind: number): SpeciesCensus {
  const living = livingRows(world, kind);
  const means = GENES.map((gene) => {
    const mean = readTrait(world.animals, gene, living).reduce((sum, value) => sum + value, 0) / living.length;
    return [gene.key, roundMean(living.length === 0 ? null : mean)];
  });
  return { count: living.length, ...Object.fromEntries(means) } as SpeciesCensus;
}

export function takeCensus(world: World): Census {
  const { plants, kinds } = world;
  const species = kinds.map(({ key }, kind) => [key, speciesCensus(world, kind)]);
  return {
    day: Math.floor(world.tick / TICKS_PER_DAY),
    plants: livingPlants(world),
    ediblePlants: ediblePlants(world),
    // The thesis's plants are all of one species.
    plantSpecies: world.rules.flora === "fixed" ? Math.min(1, plants.count) : countSpecies(world),
    grass: roundMean(grassStanding(world)),
    species: Object.fromEntries(species) as Census["species"],
  };
}

/** A full history keeps every recent day, and of the older ones every second, fourth, eighth… as few as make room. */
export function recordHistory(world: World): void {
  if (world.history.push(takeCensus(world)) <= MAX_HISTORY_ENTRIES) return;
  const recent = world.history.slice(-MAX_HISTORY_ENTRIES / 2);
  let stride = 2;
  while (recent[0].day / stride > MAX_HISTORY_ENTRIES / 4) stride *= 2;
  const older = world.history.slice(0, -recent.length).filter(({ day }) => day % stride === 0);
  world.history = [...older, ...recent];
}
