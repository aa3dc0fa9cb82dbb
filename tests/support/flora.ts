/** Gardens of evolving plants, and ways to measure what grows in them. */
import { Gene, type PlantGeneKey } from "../../shared/content/flora/genes.ts";
import { CROSSING_DISTANCE, LEAST_SPECIES_PLANTS } from "../../shared/content/flora/species.ts";
import { Phase } from "../../shared/content/flora/status.ts";
import type { Rules } from "../../shared/content/rules.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import { founderGenome, packGenes, readGene, readGenes } from "../../shared/protocol/flora/genome.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { Random } from "../../shared/sim/core/random.ts";
import { addGrownPlant } from "../../shared/sim/flora/arrivals.ts";
import { findGroups, sharesOf } from "../../shared/sim/flora/groups.ts";
import { lineageFor } from "../../shared/sim/flora/lineages.ts";
import { plotAt, plotOfTile } from "../../shared/sim/flora/plots.ts";
import { settle, shuffledPlots } from "../../shared/sim/flora/settling.ts";
import { createWorld, step, type World } from "../../shared/sim/index.ts";
import { countryOf } from "../../shared/sim/weather/country.ts";

export const NO_ANIMALS = { "start.rabbit": 0, "start.wolf": 0, "start.fox": 0, "start.hawk": 0 } as const;

export type GeneChanges = Partial<Record<PlantGeneKey, number>>;

export function genomeWith(changes: GeneChanges = {}) {
  const genes = readGenes(founderGenome());
  for (const [key, value] of Object.entries(changes)) genes[Gene[key as PlantGeneKey]] = value;
  return packGenes(genes);
}

/** Flat, bare and always mild. */
export function garden(rules: Partial<Rules> = {}, seed = 1) {
  const plain = { "world.side": 32, "world.relief": 0, flora: "evolving", "flora.mutations": 0 } as const;
  return createWorld({ preset: findPreset("blank"), seed, rules: { ...plain, ...rules } });
}

const climates = new Map<string, World["weather"]>();

/** A garden with seasons, by default in 24 days. Gardens at one latitude share a climate map, which is slow to make. */
export function seasonalGarden(latitude: number, rules: Partial<Rules> = {}, seed = 1) {
  const place = { "climate.latitude": latitude, "climate.monthDays": rules["climate.monthDays"] ?? 2 };
  const key = `${latitude} ${rules["world.side"]}`;
  if (!climates.has(key)) climates.set(key, garden({ ...rules, ...place, climate: "on" }).weather);
  const world = garden({ ...rules, ...place }, seed);
  world.rules.climate = "on";
  Object.assign(world.weather, { map: climates.get(key)!.map, survey: climates.get(key)!.survey });
  world.land.soil.fill(0.0625);
  return world;
}

/** Gives its id, since rows move. */
export function plant(world: World, x: number, y: number, changes: GeneChanges = {}) {
  const genome = genomeWith(changes);
  const row = addGrownPlant(world, { x, y }, genome, lineageFor(world, genome).id);
  return world.plants.id[row];
}

/** One plant in every plot, the genomes taking turns. */
export function fillWith(world: World, genomes: Uint32Array[]) {
  const random = new Random(world.seed, "plants");
  const lineages = genomes.map((genome) => lineageFor(world, genome).id);
  shuffledPlots(world, world.land.open.keys(), random).forEach((tile, at) =>
    settle(world, tile, genomes[at % genomes.length], lineages[at % genomes.length], random),
  );
}

export function runDays(world: World, days: number) {
  for (let tick = 0; tick < days * TICKS_PER_DAY; tick++) step(world);
}

export function livingRows({ plants }: World) {
  return [...Array(plants.count).keys()].filter((row) => plants.phase[row] !== Phase.dead);
}

export function geneValues(world: World, key: PlantGeneKey) {
  return livingRows(world).map((row) => readGene(world.plants.genome, row, Gene[key]));
}

/** By the definition, with every plant compared and no use of the engine's own labels. Each lists rows. */
export function trueSpecies(world: World) {
  const rows = livingRows(world);
  return findGroups(sharesOf(world.plants.genome, rows), CROSSING_DISTANCE)
    .filter((group) => group.length >= LEAST_SPECIES_PLANTS)
    .map((group) => group.map((at) => rows[at]));
}

/** The share of the dry land, ice caps apart, whose plots hold one of these plants. */
export function landHeld(world: World, rows: number[]) {
  const { plants, flora, land } = world;
  const held = new Set(rows.map((row) => plotAt(flora, plants.x[row], plants.y[row])));
  const country = countryOf(world);
  const tiles = [...land.water.keys()].filter((tile) => land.water[tile] === 0 && country?.biomeAt(tile) !== "ice cap");
  return tiles.filter((tile) => held.has(plotOfTile(world, tile))).length / tiles.length;
}
