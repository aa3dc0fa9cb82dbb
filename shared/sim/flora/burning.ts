/** What fire finds to burn among evolving plants, and what it does to them. */
import { Gene } from "../../content/flora/genes.ts";
import { Limit, Phase } from "../../content/flora/status.ts";
import { clamp } from "../core/maths.ts";
import type { World } from "../world.ts";
import { Body } from "./body.ts";
import { dropBlossom } from "./flowering.ts";
import { offerFood } from "./forage.ts";
import { harm } from "./harm.ts";
import { feedSoil, plotAt, plotOfTile } from "./plots.ts";
import { removeSeed } from "./seeding.ts";
import { joinStand, leaveStand, STAND_STEPS } from "./stands.ts";
import { Stand, STAND_WIDTH } from "./state.ts";
import { die } from "./tending.ts";

const FLAME_TILES = 2;
const ASH_NUTRIENTS = 0.2;
const SEEDS_BURNT = 0.15;

/** Scratch: it carries nothing from one plant to the next. */
const body = new Body();

/** From 0 on bare ground; about 0.6 under herbs, and 1 in a wood. */
export function fuelAt(world: World, tile: number): number {
  return Math.min(1, world.flora.stands[plotOfTile(world, tile) * STAND_WIDTH + Stand.fuel] / STAND_STEPS);
}

/** It passes over every plant and seed, and may remove seeds' rows. */
export function burnPlants(world: World, isBurning: (tile: number) => boolean): void {
  const { plants, seeds, topology } = world;
  for (let plant = 0; plant < plants.count; plant++)
    if (isBurning(topology.tileAt(plants.x[plant], plants.y[plant]))) burn(world, plant);
  for (let seed = seeds.count - 1; seed >= 0; seed--) {
    if (isBurning(topology.tileAt(seeds.x[seed], seeds.y[seed])) && world.random.flora.chance(SEEDS_BURNT))
      removeSeed(world, seed);
  }
}

function burn(world: World, plant: number): void {
  const { plants, flora } = world;
  leaveStand(world, plant, body.read(plants, plant));
  const { genes, height } = body;
  if (plants.phase[plant] === Phase.dead) plants.burnt[plant] = 100;
  else {
    const foot = 0.8 * genes[Gene.crownBase] * height;
    const inFlames = clamp((1.5 * FLAME_TILES - foot) / (height - foot), 0.2, 1);
    const shield = genes[Gene.bark] * Math.min(1, height / FLAME_TILES) + 0.4 * genes[Gene.succulence];
    dropBlossom(world, plant);
    plants.leaves[plant] *= 1 - inFlames;
    harm(plants, plant, plants.burnt, Limit.fire, Math.max(0.1, (0.5 + inFlames) * (1 - shield)));
    feedSoil(world, plotAt(flora, plants.x[plant], plants.y[plant]), ASH_NUTRIENTS);
    if (plants.health[plant] === 0) die(world, plant, body);
  }
  joinStand(world, plant, body.measure(plants, plant));
  offerFood(world, plant, body);
}
