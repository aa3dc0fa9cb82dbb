/** Placing the plants that a world opens with. */
import { Phase } from "../../content/flora/status.ts";
import { Refusal } from "../../protocol/refusal.ts";
import type { Random } from "../core/random.ts";
import { NO_ROW } from "../core/table.ts";
import { randomPlaceOnTile } from "../land/places.ts";
import type { World } from "../world.ts";
import { addGrownPlant } from "./arrivals.ts";
import { Body, lifeDaysOf, PERCENT } from "./body.ts";
import { cycleDaysOf, FLOWERING_DAYS } from "./flowering.ts";
import { plotOfTile } from "./plots.ts";
import { canRootIn, fillSeed, findBed } from "./seeding.ts";

/** One tile of each plot that has a fit one. */
export function shuffledPlots(world: World, tiles: Iterable<number>, random: Random): number[] {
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

/** Scratch: it carries nothing from one plant to the next. */
const body = new Body();

/** Plants of one age would all flower together, and all die together. These have a past, and have dropped seed. */
export function settle(world: World, tile: number, genome: Uint32Array, lineage: number, random: Random): void {
  const { plants } = world;
  const age = random.fraction();
  const plant = addGrownPlant(
    world,
    randomPlaceOnTile(world.land, tile, random),
    genome,
    lineage,
    Math.min(1, 0.55 + 1.5 * age),
  );
  const { genes, height } = body.read(plants, plant);
  plants.ageDays[plant] = plants.activeDays[plant] = age * lifeDaysOf(genes, height);
  plants.cycleDay[plant] = random.below(cycleDaysOf(genes) + 1);
  if (plants.cycleDay[plant] > cycleDaysOf(genes) - FLOWERING_DAYS) {
    plants.phase[plant] = Phase.flowering;
    plants.blossom[plant] = PERCENT;
  }
  const seed = findBed(world, plants.x[plant], plants.y[plant], 0);
  if (seed !== NO_ROW) fillSeed(world, seed, plant, NO_ROW);
}
