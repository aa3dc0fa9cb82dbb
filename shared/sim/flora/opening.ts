/** A new world's evolving plants: copies of the founder, or species from the stock, each where it is at home. */
import { exponential } from "../../content/exact-maths.ts";
import type { StockSpecies } from "../../content/flora/stock-record.ts";
import { STOCK } from "../../content/flora/stock.ts";
import { Phase } from "../../content/flora/status.ts";
import { founderGenome, parseGenome } from "../../protocol/flora/genome.ts";
import { Refusal } from "../../protocol/refusal.ts";
import type { Point } from "../core/maths.ts";
import { Random } from "../core/random.ts";
import { NO_ROW } from "../core/table.ts";
import { noise } from "../land/noise.ts";
import { randomPlaceOnTile } from "../land/places.ts";
import { onSphere, sphereNoise } from "../land/sphere-noise.ts";
import type { World } from "../world.ts";
import { addGrownPlant } from "./arrivals.ts";
import { Body, lifeDaysOf, PERCENT } from "./body.ts";
import { cycleDaysOf, FLOWERING_DAYS } from "./flowering.ts";
import { surveyHabitats, type Habitat } from "./habitat.ts";
import { countLineages, lineageFor, membersOf } from "./lineages.ts";
import { layPlots, plotOfTile } from "./plots.ts";
import { canRootIn, fillSeed, findBed } from "./seeding.ts";

/** In squared deviations: the cost of having evolved under another calendar, and the most that is still a home. */
const OTHER_CALENDAR = 8;
const BARREN_MISFIT = 30;
/** Species that suit a place alike take it in patches of about this many tiles. */
const PATCH_TILES = 22;
const PATCH_STRENGTH = 5;
const LONGEST_SHORT_MONTH = 7;

export function openFlora(world: World, homeTiles: Int32Array): void {
  const { rules } = world;
  layPlots(world);
  const random = new Random(world.seed, "plants");
  const count = rules["start.plants"];
  if (count === 0) return;
  if (rules["flora.start"] === "stock") sowStock(world, count, random);
  else {
    const tiles = shuffledPlots(world, homeTiles, random);
    const genome = founderGenome();
    const { id } = lineageFor(world, genome);
    for (let sown = 0; sown < count; sown++)
      addGrownPlant(world, randomPlaceOnTile(world.land, tiles[sown % tiles.length], random), genome, id);
  }
  countLineages(world, membersOf(world));
}

/** One tile of each plot that has a fit one. */
function shuffledPlots(world: World, tiles: Iterable<number>, random: Random): number[] {
  const seen = new Uint8Array(world.plots.count);
  const chosen = new Int32Array(world.plots.count);
  for (const tile of tiles) {
    if (!canRootIn(world.land, tile)) continue;
    const plot = plotOfTile(world, tile);
    if (random.below(++seen[plot]) === 0) chosen[plot] = tile;
  }
  const order = Array.from(chosen).filter((_, plot) => seen[plot] > 0);
  if (order.length === 0) throw new Refusal("There is no dry ground for plants. Lower world.lakes, or start.plants.");
  for (let last = order.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

function misfitOf({ rules }: World, species: StockSpecies, habitat: Habitat): number {
  const isShort = rules.climate === "off" || rules["climate.monthDays"] <= LONGEST_SHORT_MONTH;
  let sum = isShort === species.monthDays <= LONGEST_SHORT_MONTH ? 0 : OTHER_CALENDAR;
  for (let figure = 0; figure < habitat.length; figure++) {
    const deviations = (habitat[figure] - species.habitat[figure]) / species.spread[figure];
    sum += deviations * deviations;
  }
  return sum;
}

function patchAt({ rules, seed, topology }: World, kind: number, { x, y }: Point): number {
  if (rules["world.shape"] === "bounded") return noise(seed + kind, x / PATCH_TILES, y / PATCH_TILES);
  return sphereNoise(seed + kind, onSphere(topology, x, y), topology.height / Math.PI / PATCH_TILES, 1);
}

/** Barren places are left bare, unless there is nowhere else. */
function sowStock(world: World, count: number, random: Random): void {
  const habitatOf = surveyHabitats(world);
  const commonness = STOCK.map(({ share, spread }) => spread.reduce((density, width) => density / width, share));
  const lineages = new Map<number, number>();
  const genomes = STOCK.map((species) => species.genomes.map(parseGenome));
  let tiles = shuffledPlots(world, world.land.open.keys(), random);
  for (let barrenFrom = BARREN_MISFIT; world.plants.count < count;) {
    const homes = tiles.filter((tile) => {
      if (world.plants.count === count) return false;
      const habitat = habitatOf(tile);
      const misfits = STOCK.map((species) => misfitOf(world, species, habitat));
      const least = Math.min(...misfits);
      if (least > barrenFrom) return false;
      const place = randomPlaceOnTile(world.land, tile, random);
      const weights = misfits.map((misfit, kind) =>
        misfit > least + BARREN_MISFIT / 2
          ? 0
          : commonness[kind] * exponential((least - misfit) / 2 + PATCH_STRENGTH * patchAt(world, kind, place)),
      );
      let left = random.fraction() * weights.reduce((sum, weight) => sum + weight);
      const kind = Math.max(
        0,
        weights.findIndex((weight) => (left -= weight) < 0),
      );
      if (!lineages.has(kind)) lineages.set(kind, lineageFor(world, genomes[kind][0]).id);
      settle(world, place, genomes[kind][random.below(genomes[kind].length)], lineages.get(kind) ?? 0, random);
      return true;
    });
    // What is left over goes to harder ground before it crowds the good.
    if (homes.length === tiles.length || barrenFrom === Infinity) continue;
    const taken = new Set(homes);
    const rest = tiles.filter((tile) => !taken.has(tile));
    barrenFrom *= 2;
    tiles = rest.length > count - world.plants.count ? rest : [...rest, ...homes];
  }
}

/** Scratch: it carries nothing from one plant to the next. */
const body = new Body();

/** Plants of one age would all flower together, and all die together. These have a past, and have dropped seed. */
function settle(world: World, place: Point, genome: Uint32Array, lineage: number, random: Random): void {
  const { plants } = world;
  const age = random.fraction();
  const plant = addGrownPlant(world, place, genome, lineage, Math.min(1, 0.45 + 1.5 * age));
  const { genes } = body.read(plants, plant);
  plants.ageDays[plant] = plants.activeDays[plant] = age * lifeDaysOf(genes);
  plants.cycleDay[plant] = random.below(cycleDaysOf(genes) + 1);
  if (plants.cycleDay[plant] > cycleDaysOf(genes) - FLOWERING_DAYS) {
    plants.phase[plant] = Phase.flowering;
    plants.blossom[plant] = PERCENT;
  }
  const seed = findBed(world, plants.x[plant], plants.y[plant]);
  if (seed !== NO_ROW) fillSeed(world, seed, plant, NO_ROW);
}
