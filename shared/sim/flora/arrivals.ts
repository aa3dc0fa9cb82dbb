/** How an evolving plant comes into the world, from seed or full grown, and how it leaves it. */
import { Gene } from "../../content/flora/genes.ts";
import { Phase } from "../../content/flora/status.ts";
import { PlantStage } from "../../content/states.ts";
import type { Point } from "../core/maths.ts";
import { addRow } from "../core/table.ts";
import type { World } from "../world.ts";
import { Body, keptReserveOf, PERCENT, waterRoomOf } from "./body.ts";
import { offerFood } from "./forage.ts";
import { copyGenome } from "./heredity.ts";
import { provisionOf, roundPlace } from "./seeding.ts";
import type { Site } from "./site.ts";
import { joinStand, leaveStand } from "./stands.ts";

const SEEDLING = { height: 0.05, roots: 15, leaves: 20 };
const USUAL_DEEP_WATER = 35;

/** Scratch: it carries nothing from one plant to the next. */
const body = new Body();

function addRowAt({ plants }: World, x: number, y: number, lineage: number): number {
  const plant = addRow(plants);
  plants.x[plant] = roundPlace(x);
  plants.y[plant] = roundPlace(y);
  plants.lineage[plant] = lineage;
  plants.stage[plant] = PlantStage.growing;
  plants.health[plant] = 1;
  plants.lightMet[plant] = plants.warmthMet[plant] = plants.waterMet[plant] = plants.nutrientsMet[plant] = PERCENT;
  return plant;
}

export function addSeedling(world: World, seed: number, site: Site): void {
  const { plants, seeds } = world;
  const plant = addRowAt(world, seeds.x[seed], seeds.y[seed], seeds.lineage[seed]);
  copyGenome(seeds.genome, seed, plants.genome, plant);
  plants.generation[plant] = seeds.generation[seed];
  plants.phase[plant] = Phase.rooting;
  plants.height[plant] = SEEDLING.height;
  plants.roots[plant] = SEEDLING.roots;
  plants.leaves[plant] = SEEDLING.leaves;
  plants.deepWater[plant] = PERCENT * Math.min(1, site.moisture);
  body.read(plants, plant);
  plants.reserve[plant] = provisionOf(body.genes[Gene.seedSize]);
  joinStand(world, plant, body);
}

/** In full leaf, at this share of its full height. */
export function addGrownPlant(world: World, { x, y }: Point, genome: Uint32Array, lineage: number, grown = 1): number {
  const { plants } = world;
  const plant = addRowAt(world, x, y, lineage);
  copyGenome(genome, 0, plants.genome, plant);
  plants.generation[plant] = 1;
  plants.phase[plant] = Phase.leafy;
  plants.roots[plant] = plants.leaves[plant] = PERCENT;
  plants.deepWater[plant] = USUAL_DEEP_WATER;
  plants.height[plant] = body.read(plants, plant).fullHeight * grown;
  body.measure(plants, plant);
  plants.reserve[plant] = keptReserveOf(body) + body.leafMass;
  plants.storedWater[plant] = waterRoomOf(body);
  joinStand(world, plant, body);
  offerFood(world, plant, body);
  return plant;
}

/** To be called before its row is removed. */
export function uproot(world: World, plant: number): void {
  leaveStand(world, plant, body.read(world.plants, plant));
}
