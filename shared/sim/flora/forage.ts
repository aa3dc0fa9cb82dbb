/** What grazers find on a plant, and what their eating does to it. */
import { Gene } from "../../content/flora/genes.ts";
import { Limit, Phase } from "../../content/flora/status.ts";
import { PlantStage } from "../../content/states.ts";
import { readGene } from "../../protocol/flora/genome.ts";
import { clamp } from "../core/maths.ts";
import { NO_ROW, rowOf } from "../core/table.ts";
import type { Plants } from "../plants/table.ts";
import type { World } from "../world.ts";
import { Body, keptReserveOf, leafLayers, PERCENT } from "./body.ts";
import { dropBlossom } from "./flowering.ts";
import { harm } from "./harm.ts";
import { plotAt } from "./plots.ts";
import { swallowSeed } from "./seeding.ts";
import { joinStand, leaveStand } from "./stands.ts";

/** How high a grazer reaches, in tiles. */
const BROWSE_TILES = 0.8;
/** Grazing cuts a plant back towards the one height, until it has outgrown the other. */
const LAWN_TILES = 0.45;
const ESCAPE_TILES = 1.8;
/** The leaves of a usual herb, as an area. */
const USUAL_LEAF_AREA = 0.6;
/** A plant with less than this share of a usual herb's food is passed by. */
const WORTH_GRAZING = 0.1;
/** Grazers take only the tender part, and must then wait for more. A bare plant still has this share of its food. */
const TENDER_PERCENT = 95;
const BUDS_AND_BARK = 0.65;
/** A walk of this many tiles halves what a plant is worth. */
const MEAL_WALK_TILES = 3;
/** The health that it loses with the whole of its crown. */
const GRAZING_DAMAGE = 0.3;
const RESERVE_GRAZED = 2.5;
const SEED_SWALLOWED = 2.5;

/** Scratch: it carries nothing from one plant to the next. */
const grazedBody = new Body();

export function usualFoodOf({ rules, flora }: World): number {
  return rules["flora.foodPerTile"] * flora.spacing * flora.spacing;
}

function reachedShareOf({ genes, height }: Body): number {
  const foot = 0.8 * genes[Gene.crownBase] * height;
  return clamp((BROWSE_TILES - foot) / (height - foot), 0, 1);
}

/** The food in as much of a whole crown as is within reach. */
function crownFoodOf(world: World, body: Body): number {
  const { genes, area, leaves } = body;
  const quality = (0.5 + genes[Gene.foodValue]) * (1 - 0.15 * genes[Gene.poison]);
  const foliage = area * leafLayers(genes) * (BUDS_AND_BARK + (1 - BUDS_AND_BARK) * leaves);
  return (usualFoodOf(world) * foliage * reachedShareOf(body) * quality) / USUAL_LEAF_AREA;
}

/** The percent of that which a grazer can take now. */
function tenderPercentOf({ grazed }: Plants, plant: number, { genes }: Body): number {
  const defence = (1 + 4 * genes[Gene.thorns]) * (1 + 3.2 * genes[Gene.poison]);
  return Math.max(0, Math.floor(TENDER_PERCENT / defence) - grazed[plant]);
}

export function offerFood(world: World, plant: number, body: Body): void {
  const { plants, plots, flora } = world;
  const food =
    plants.phase[plant] === Phase.dead
      ? 0
      : (crownFoodOf(world, body) * tenderPercentOf(plants, plant, body)) / PERCENT;
  const isWorthIt = food >= WORTH_GRAZING * usualFoodOf(world);
  plants.food[plant] = food;
  plants.stage[plant] = isWorthIt ? PlantStage.mature : PlantStage.growing;
  if (!isWorthIt) return;
  const plot = plotAt(flora, plants.x[plant], plants.y[plant]);
  if (plots.forage[plot] === plants.ref[plant]) return;
  const rival = forageIn(world, plot);
  if (rival === NO_ROW || plants.food[rival] < food) plots.forage[plot] = plants.ref[plant];
}

/** A plant that is worth grazing, or NO_ROW. */
export function forageIn({ plants, plots }: World, plot: number): number {
  const plant = rowOf(plants, plots.forage[plot]);
  return plant !== NO_ROW && plants.stage[plant] === PlantStage.mature ? plant : NO_ROW;
}

/** How much a grazer wants it, from this far off. */
export function worthOf({ food, genome }: Plants, plant: number, tiles: number): number {
  const taste = 1 - 0.85 * readGene(genome, plant, Gene.poison) + 0.25 * readGene(genome, plant, Gene.fruit);
  return (food[plant] * taste) / (MEAL_WALK_TILES + tiles);
}

/** Takes up to this much food, in whole percent of its crown, and says how much that was. */
export function grazeLeaves(world: World, plant: number, wanted: number, animal: number): number {
  const { plants } = world;
  const random = world.random.flora;
  const body = grazedBody.read(plants, plant);
  const foodPerPercent = crownFoodOf(world, body) / PERCENT;
  if (plants.phase[plant] === Phase.dead || foodPerPercent === 0) return 0;
  const tender = tenderPercentOf(plants, plant, body);
  const percent = Math.min(Math.ceil(wanted / foodPerPercent), tender);
  const share = (percent / PERCENT) * reachedShareOf(body);
  leaveStand(world, plant, body);
  const hasSeed = plants.crops[plant] > 0 || plants.blossom[plant] > 0;
  if (hasSeed && random.chance(SEED_SWALLOWED * share * body.genes[Gene.fruit])) swallowSeed(world, plant, animal);
  if (random.chance(share)) dropBlossom(world, plant);
  plants.leaves[plant] = Math.round(plants.leaves[plant] * (1 - share));
  if (body.height > LAWN_TILES && body.height < ESCAPE_TILES)
    plants.height[plant] -= share * (body.height - LAWN_TILES);
  plants.grazed[plant] += percent;
  // Buds and unripe seed go with the leaves, but not what it keeps below ground.
  const exposed = Math.max(0, plants.reserve[plant] - keptReserveOf(body));
  plants.reserve[plant] -= exposed * Math.min(0.95, RESERVE_GRAZED * share);
  if (plants.phase[plant] !== Phase.dormant) harm(plants, plant, plants.starved, Limit.grazing, GRAZING_DAMAGE * share);
  joinStand(world, plant, body.measure(plants, plant));
  plants.food[plant] = (tender - percent) * foodPerPercent;
  if (percent === tender) plants.stage[plant] = PlantStage.growing;
  return Math.min(wanted, percent * foodPerPercent);
}
