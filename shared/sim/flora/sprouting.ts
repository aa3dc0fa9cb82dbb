/** A seed's day: it waits for warmth, moisture and room, until its time runs out. */
import { Gene } from "../../content/flora/genes.ts";
import { readGene } from "../../protocol/flora/genome.ts";
import { NO_REF, NO_ROW, rowOf } from "../core/table.ts";
import type { World } from "../world.ts";
import { addSeedling } from "./arrivals.ts";
import { BLANKET_SNOW } from "./harm.ts";
import { copyGenome } from "./heredity.ts";
import { feedSoil, plotAt } from "./plots.ts";
import { canRootIn, findBed, removeSeed } from "./seeding.ts";
import type { Site } from "./site.ts";
import { hasRoom } from "./stands.ts";

/** In dung, any seed holds its own as the largest would. */
const DUNGED_WEIGHT = 1;
const DUNG_NUTRIENTS = 0.15;
/** The moisture that the choosiest seed waits for. */
const WETTEST_WAIT = 0.3;
/** In drier ground than this, a sprout may dry out before its root takes. */
const SAFE_MOISTURE = 0.2;

/** It may remove the seed's row. */
export function tendSeed(world: World, seed: number, site: Site): void {
  const { seeds, flora } = world;
  if (seeds.carrier[seed] !== NO_REF) dropSeed(world, seed);
  else if (--seeds.daysLeft[seed] <= 0) removeSeed(world, seed);
  else if (hasRoom(flora, plotAt(flora, seeds.x[seed], seeds.y[seed])) && maySprout(world, seed, site)) {
    const takes = site.moisture >= SAFE_MOISTURE || world.random.flora.chance(site.moisture / SAFE_MOISTURE);
    if (takes) addSeedling(world, seed, site);
    removeSeed(world, seed);
  }
}

function maySprout(world: World, seed: number, site: Site): boolean {
  const { x, y, genome } = world.seeds;
  site.readWeather(world, x[seed], y[seed]);
  if (site.snow > BLANKET_SNOW || site.warmth < readGene(genome, seed, Gene.sproutWarmth)) return false;
  if (site.moisture < WETTEST_WAIT * readGene(genome, seed, Gene.sproutMoisture)) return false;
  if (!canRootIn(world.land, site.tile)) return false;
  site.readNeighbours(world, x[seed], y[seed], 0);
  const poisoned = Math.max(0, site.toxin - readGene(genome, seed, Gene.soilToxin));
  return world.random.flora.chance((0.7 - 0.6 * readGene(genome, seed, Gene.seedCoat)) / (1 + 4 * poisoned));
}

function dropSeed(world: World, seed: number): void {
  const { animals, seeds, flora } = world;
  const animal = rowOf(animals, seeds.carrier[seed]);
  const bed = animal === NO_ROW ? NO_ROW : findBed(world, animals.x[animal], animals.y[animal], DUNGED_WEIGHT);
  if (bed !== NO_ROW) {
    copyGenome(seeds.genome, seed, seeds.genome, bed);
    seeds.lineage[bed] = seeds.lineage[seed];
    seeds.generation[bed] = seeds.generation[seed];
    seeds.daysLeft[bed] = seeds.daysLeft[seed];
    feedSoil(world, plotAt(flora, seeds.x[bed], seeds.y[bed]), DUNG_NUTRIENTS);
  }
  removeSeed(world, seed);
}
