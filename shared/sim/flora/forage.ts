/** What grazers find on a plant, and what their eating does to it. */
import { Gene } from "../../content/flora/genes.ts";
import { Limit, Phase } from "../../content/flora/status.ts";
import { PlantStage } from "../../content/states.ts";
import { readGene } from "../../protocol/flora/genome.ts";
import { clamp } from "../core/maths.ts";
import { NO_ROW, rowOf } from "../core/table.ts";
import type { Plants } from "../plants/table.ts";
import type { World } from "../world.ts";
import { Body, leafLayers, PERCENT } from "./body.ts";
import { dropBlossom } from "./flowering.ts";
import { harm } from "./harm.ts";
import { plotAt } from "./plots.ts";
import { swallowSeed } from "./seeding.ts";
import { joinStand, leaveStand } from "./stands.ts";

/** How high a grazer reaches, in tiles. */
const BROWSE_TILES = 0.8;
/** The leaves of a usual herb, as an area. */
const USUAL_LEAF_AREA = 0.6;
/** A plant with less than this share of a usual herb's food is passed by. */
const WORTH_GRAZING = 0.15;
/** The health that it loses with the whole of its crown. */
const GRAZING_DAMAGE = 0.25;

/** Scratch: it carries nothing from one plant to the next. */
const grazedBody = new Body();

export function usualFoodOf({ rules, flora }: World): number {
  return rules["flora.foodPerTile"] * flora.spacing * flora.spacing;
}

/** The food in one whole crown. */
function crownFoodOf(world: World, { genes, area }: Body): number {
  const quality = (0.5 + genes[Gene.foodValue]) * (1 - 0.5 * genes[Gene.poison]);
  return (usualFoodOf(world) * area * leafLayers(genes) * quality) / USUAL_LEAF_AREA;
}

/** The share of a whole crown that a grazer can take now. */
function grazeableOf({ genes, height, leaves }: Body): number {
  const foot = 0.8 * genes[Gene.crownBase] * height;
  const reached = clamp((BROWSE_TILES - foot) / (height - foot), 0, 1);
  const guarded = 0.15 + 0.55 * genes[Gene.thorns];
  return Math.max(0, leaves - Math.max(1 - reached, 0) - guarded * reached);
}

export function offerFood(world: World, plant: number, body: Body): void {
  const { plants, plots, flora } = world;
  const food = plants.phase[plant] === Phase.dead ? 0 : crownFoodOf(world, body) * grazeableOf(body);
  const isWorthIt = food >= WORTH_GRAZING * usualFoodOf(world);
  plants.food[plant] = food;
  plants.stage[plant] = isWorthIt ? PlantStage.mature : PlantStage.growing;
  if (!isWorthIt) return;
  const plot = plotAt(flora, plants.x[plant], plants.y[plant]);
  const rival = forageIn(world, plot);
  if (rival === NO_ROW || plants.food[rival] < food) plots.forage[plot] = plants.ref[plant];
}

/** A plant that is worth grazing, or NO_ROW. */
export function forageIn({ plants, plots }: World, plot: number): number {
  const plant = rowOf(plants, plots.forage[plot]);
  return plant !== NO_ROW && plants.stage[plant] === PlantStage.mature ? plant : NO_ROW;
}

/** How much a grazer wants it. */
export function appealOf({ food, genome }: Plants, plant: number): number {
  const taste = 1 - 0.85 * readGene(genome, plant, Gene.poison) + 0.25 * readGene(genome, plant, Gene.fruit);
  return food[plant] * taste;
}

/** Takes up to this much food, in whole percent of its crown, and says how much that was. */
export function grazeLeaves(world: World, plant: number, wanted: number, animal: number): number {
  const { plants } = world;
  const random = world.random.flora;
  const body = grazedBody.read(plants, plant);
  const foodPerPercent = crownFoodOf(world, body) / PERCENT;
  const percent = Math.min(Math.ceil(wanted / foodPerPercent), Math.floor(PERCENT * grazeableOf(body)));
  if (plants.phase[plant] === Phase.dead) return 0;
  leaveStand(world, plant, body);
  const share = percent / PERCENT;
  const hasSeed = animal !== NO_ROW && (plants.crops[plant] > 0 || plants.blossom[plant] > 0);
  if (hasSeed && random.chance(2 * share * body.genes[Gene.fruit])) swallowSeed(world, plant, animal);
  if (random.chance(share)) dropBlossom(world, plant);
  plants.leaves[plant] -= percent;
  plants.grazed[plant] = Math.min(PERCENT, plants.grazed[plant] + percent);
  harm(plants, plant, plants.starved, Limit.grazing, GRAZING_DAMAGE * share);
  joinStand(world, plant, body.measure(plants, plant));
  plants.food[plant] = crownFoodOf(world, body) * grazeableOf(body);
  if (grazeableOf(body) * PERCENT < 1) plants.stage[plant] = PlantStage.growing;
  return Math.min(wanted, percent * foodPerPercent);
}
