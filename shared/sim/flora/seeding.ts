/** A seed's journey, on the wind or in a grazer, to the one place that each plot's seed bank has. */
import { Gene } from "../../content/flora/genes.ts";
import { MONTHS } from "../../protocol/climate/climate-map.ts";
import { readGene, type Genes } from "../../protocol/flora/genome.ts";
import type { Point } from "../core/maths.ts";
import { addRow, NO_REF, NO_ROW, removeRow, rowOf } from "../core/table.ts";
import { depthOf, type Land } from "../land/land.ts";
import { NO_TILE } from "../land/topology.ts";
import type { World } from "../world.ts";
import type { Body } from "./body.ts";
import { copyGenome, crossWith, mutate } from "./heredity.ts";
import { plotAt } from "./plots.ts";
import type { Site } from "./site.ts";

/** A seed that lands where one lies already takes its place this often. */
const DISPLACING = { least: 0.15, bySize: 0.5 };
/** Now and then a gale takes a seed much further. */
const GALE = { chance: 0.02, reach: 10 };
/** Positions are whole numbers of these to a tile, which a save compresses well. */
const PLACES_PER_TILE = 16;
const STEADY_YEAR_DAYS = 48;

/** Scratch: it carries nothing from one seed to the next. */
const place: Point = { x: 0.5, y: 0.5 };

/** The sugar that a seedling starts with. */
export function provisionOf(seedSize: number): number {
  return 0.12 + 1.6 * seedSize * seedSize;
}

export function seedCostOf(genes: Genes): number {
  const extras = 0.4 * genes[Gene.seedWings] + 0.35 * genes[Gene.fruit] + 0.2 * genes[Gene.seedCoat];
  return (0.25 + provisionOf(genes[Gene.seedSize])) * (1 + extras);
}

export function canRootIn(land: Land, tile: number): boolean {
  return tile !== NO_TILE && land.open[tile] === 1 && depthOf(land, tile) === 0;
}

export function roundPlace(tiles: number): number {
  return (Math.floor(tiles * PLACES_PER_TILE) + 0.5) / PLACES_PER_TILE;
}

export function scatterSeed(world: World, mother: number, father: number, body: Body, site: Site): void {
  const { plants, flora } = world;
  const { genes } = body;
  const random = world.random.flora;
  const glide = (1 + 7 * genes[Gene.seedWings] * (1 - 0.6 * genes[Gene.seedSize])) * (1 + 0.15 * body.height);
  const reach = flora.spacing * glide * random.fraction() * (random.chance(GALE.chance) ? GALE.reach : 1);
  const x = plants.x[mother] + reach * (random.between(-1, 1) + 0.12 * site.windEast);
  const y = plants.y[mother] + reach * (random.between(-1, 1) + 0.12 * site.windSouth);
  const seed = findBed(world, x, y, genes[Gene.seedSize]);
  if (seed !== NO_ROW) fillSeed(world, seed, mother, father);
}

/** The row for a seed that lands here, or NO_ROW if it is lost. It may be that of a seed that it displaces. */
export function findBed(world: World, x: number, y: number, seedSize: number): number {
  const { topology, flora, seeds } = world;
  if (!canRootIn(world.land, topology.tileAt(x, y))) return NO_ROW;
  place.x = x;
  place.y = y;
  topology.settle(place);
  const plot = plotAt(flora, place.x, place.y);
  if (flora.bank[plot] !== NO_REF && !world.random.flora.chance(DISPLACING.least + DISPLACING.bySize * seedSize))
    return NO_ROW;
  const seed = flora.bank[plot] === NO_REF ? addRow(seeds) : rowOf(seeds, flora.bank[plot]);
  seeds.x[seed] = roundPlace(place.x);
  seeds.y[seed] = roundPlace(place.y);
  flora.bank[plot] = seeds.ref[seed];
  return seed;
}

export function fillSeed(world: World, seed: number, mother: number, father: number): void {
  const { plants, seeds, rules } = world;
  const random = world.random.flora;
  copyGenome(plants.genome, mother, seeds.genome, seed);
  if (father !== NO_ROW) crossWith(seeds.genome, seed, plants.genome, father, random);
  mutate(seeds.genome, seed, rules["flora.mutations"], random);
  seeds.lineage[seed] = plants.lineage[mother];
  seeds.generation[seed] = plants.generation[mother] + 1;
  const yearDays = rules.climate === "on" ? MONTHS * rules["climate.monthDays"] : STEADY_YEAR_DAYS;
  const years = 0.1 + 3 * readGene(seeds.genome, seed, Gene.seedCoat);
  seeds.daysLeft[seed] = 2 + years * yearDays * random.between(0.3, 1.7);
}

/** It is dropped wherever the animal is at the seed's next turn. */
export function swallowSeed(world: World, mother: number, animal: number): void {
  const { plants, seeds } = world;
  const seed = addRow(seeds);
  seeds.x[seed] = plants.x[mother];
  seeds.y[seed] = plants.y[mother];
  seeds.carrier[seed] = world.animals.ref[animal];
  fillSeed(world, seed, mother, rowOf(plants, plants.sire[mother]));
}

export function removeSeed({ seeds, flora }: World, seed: number): void {
  if (seeds.carrier[seed] === NO_REF) flora.bank[plotAt(flora, seeds.x[seed], seeds.y[seed])] = NO_REF;
  removeRow(seeds, seed);
}
