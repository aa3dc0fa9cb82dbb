/** The fertility cycle. A mature plant flowers in the last days of each, takes what pollen suits it, and then seeds. */
import { Gene } from "../../content/flora/genes.ts";
import { Limit, Phase } from "../../content/flora/status.ts";
import type { Genes } from "../../protocol/flora/genome.ts";
import { NO_REF, NO_ROW, rowOf } from "../core/table.ts";
import { NO_TILE } from "../land/topology.ts";
import type { Plants } from "../plants/table.ts";
import type { World } from "../world.ts";
import { keptReserveOf, PERCENT, type Body } from "./body.ts";
import { harm } from "./harm.ts";
import { canCross } from "./heredity.ts";
import { plotOfTile } from "./plots.ts";
import { scatterSeed, seedCostOf } from "./seeding.ts";
import type { Site } from "./site.ts";

export const FLOWERING_DAYS = 3;
export const MOST_SEEDS_IN_A_CROP = 40;
/** Of the seeds that it pays for, this share sets when it has fertilised itself. */
const SELFED_SET = 0.7;
/** A shorter cycle than this leaves some of its seed unripe. */
const RIPENING_DAYS = 6;
const BLOSSOM_FROST_CELSIUS = 2;

export function cycleDaysOf(genes: Genes): number {
  return Math.round(genes[Gene.cycleDays]);
}

export function dropBlossom({ plants }: World, plant: number): void {
  if (plants.blossom[plant] === 0) return;
  plants.blossom[plant] = plants.cycleDay[plant] = 0;
  plants.sire[plant] = NO_REF;
  if (plants.phase[plant] === Phase.flowering) plants.phase[plant] = Phase.leafy;
}

export function flower(world: World, plant: number, body: Body, site: Site): void {
  const { plants } = world;
  const { genes } = body;
  const { cycleDay, blossom, reserve } = plants;
  const days = cycleDaysOf(genes);
  if (cycleDay[plant] < days - FLOWERING_DAYS) {
    cycleDay[plant]++;
    return;
  }
  if (blossom[plant] === 0) {
    const size = genes[Gene.blossomSize];
    const pollen = genes[Gene.pollen];
    const cost = body.area * (0.5 + 0.7 * size * size + 2.5 * pollen * pollen * pollen);
    if (site.warmth < genes[Gene.bloomWarmth] || reserve[plant] < cost + seedCostOf(genes)) return;
    reserve[plant] -= cost;
  }
  if (cycleDay[plant] >= days) {
    setSeed(world, plant, body, site);
    dropBlossom(world, plant);
    return;
  }
  blossom[plant] = Math.min(PERCENT, blossom[plant] + Math.ceil(PERCENT / FLOWERING_DAYS));
  cycleDay[plant]++;
  if (site.night < BLOSSOM_FROST_CELSIUS) {
    reserve[plant] = Math.max(0, reserve[plant] - cropCostOf(plants, plant, body));
    dropBlossom(world, plant);
    return;
  }
  plants.phase[plant] = Phase.flowering;
  takePollen(world, plant, genes, site);
  shedPollen(world, plant, genes, site);
}

function takePollen({ plants, plots, random }: World, plant: number, genes: Genes, site: Site): void {
  if (plants.sire[plant] !== NO_REF || !random.flora.chance(0.1 + 0.9 * genes[Gene.blossomSize])) return;
  const donor = rowOf(plants, plots.pollen[site.plot]);
  plots.pollen[site.plot] = NO_REF;
  if (donor !== NO_ROW && donor !== plant && canCross(plants, plant, donor)) plants.sire[plant] = plants.ref[donor];
}

function shedPollen(world: World, plant: number, genes: Genes, site: Site): void {
  const { plants, plots, topology, flora } = world;
  const random = world.random.flora;
  const reach = flora.spacing * (1.5 + 4 * genes[Gene.pollen]);
  // Few insects call on a small blossom, and so less of its pollen is carried off.
  const carried = Math.min(1, 0.2 + 2 * genes[Gene.blossomSize]);
  for (let grains = Math.floor((0.2 + 2.5 * genes[Gene.pollen]) * carried + random.fraction()); grains > 0; grains--) {
    const x = plants.x[plant] + reach * (random.between(-1, 1) + 0.08 * site.windEast);
    const y = plants.y[plant] + reach * (random.between(-1, 1) + 0.08 * site.windSouth);
    const tile = topology.tileAt(x, y);
    if (tile !== NO_TILE) plots.pollen[plotOfTile(world, tile)] = plants.ref[plant];
  }
}

/** The sugar that it puts into a crop. */
function cropCostOf({ reserve }: Plants, plant: number, body: Body): number {
  const spare = Math.max(0, reserve[plant] - keptReserveOf(body));
  return Math.min(MOST_SEEDS_IN_A_CROP * seedCostOf(body.genes), spare * (0.15 + 0.85 * body.genes[Gene.seedEffort]));
}

function setSeed(world: World, plant: number, body: Body, site: Site): void {
  const { plants, random } = world;
  const { genes } = body;
  const effort = genes[Gene.seedEffort];
  const father = rowOf(plants, plants.sire[plant]);
  const cost = seedCostOf(genes);
  const spent = cropCostOf(plants, plant, body);
  const ripe = Math.min(1, (cycleDaysOf(genes) + 1) / (RIPENING_DAYS + 1));
  const seeds = Math.floor(
    (spent / cost) * ripe * (father === NO_ROW ? SELFED_SET : 1) + 0.999 * random.flora.fraction(),
  );
  plants.reserve[plant] = Math.max(0, plants.reserve[plant] - spent);
  plants.crops[plant]++;
  plants.lastCrop[plant] = seeds;
  plants.seedsMade[plant] += seeds;
  for (let seed = 0; seed < seeds; seed++) scatterSeed(world, plant, father, body, site);
  harm(plants, plant, plants.starved, Limit.seeding, 0.4 * effort * effort * effort * effort);
}
