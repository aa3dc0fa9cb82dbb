/** A fixed plant's life: a seed, then growing (seen but not eaten), then mature until it is eaten bare. */
import { PlantStage } from "../../content/states.ts";
import type { Point } from "../core/maths.ts";
import { addRow, removeRow } from "../core/table.ts";
import { uproot } from "../flora/arrivals.ts";
import { growthIn, thermometerOf } from "../weather/living.ts";
import type { World } from "../world.ts";

export const RIPE_FRACTION = 0.5;
const BARE_FOOD = 0.1;

/** Adds a mature, full plant. */
export function addPlant(world: World, { x, y }: Point): number {
  const { plants, rules } = world;
  const plant = addRow(plants);
  plants.x[plant] = x;
  plants.y[plant] = y;
  plants.stage[plant] = PlantStage.mature;
  plants.food[plant] = rules["plants.maxFood"];
  world.plantsIndexed = false;
  return plant;
}

export function removePlant(world: World, plant: number): void {
  if (world.rules.flora === "evolving") uproot(world, plant);
  removeRow(world.plants, plant);
  world.plantsIndexed = false;
}

export function growPlants(world: World): void {
  const { land, plants, rules, topology } = world;
  if (rules.flora === "evolving") return;
  const warmthOn = thermometerOf(world);
  const { stage, food, hoursAsSeed } = plants;
  const { "plants.maxFood": maxFood, "plants.foodPerHour": foodPerHour, "plants.seedHours": seedHours } = rules;
  for (let plant = 0; plant < plants.count; plant++) {
    if (stage[plant] === PlantStage.seed) {
      if (++hoursAsSeed[plant] >= seedHours) stage[plant] = PlantStage.growing;
      continue;
    }
    const tile = topology.tileAt(plants.x[plant], plants.y[plant]);
    const pace = warmthOn ? growthIn(warmthOn(tile), land.soil[tile]) : 1;
    food[plant] = Math.min(maxFood, food[plant] + foodPerHour * pace);
    if (food[plant] >= maxFood * RIPE_FRACTION) stage[plant] = PlantStage.mature;
  }
}

/** Takes up to this much food from a plant, and says how much there was to take. */
export function grazePlant({ plants }: World, plant: number, wanted: number): number {
  const { stage, food, hoursAsSeed } = plants;
  const taken = Math.min(wanted, food[plant]);
  food[plant] -= taken;
  if (food[plant] <= BARE_FOOD) {
    stage[plant] = PlantStage.seed;
    food[plant] = 0;
    hoursAsSeed[plant] = 0;
  }
  return taken;
}
