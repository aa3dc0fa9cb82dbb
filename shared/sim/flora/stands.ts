/** Stands: what the plants of each plot do to their neighbours. A plant leaves its stand before it changes, and joins it again. */
import { Gene } from "../../content/flora/genes.ts";
import { Phase } from "../../content/flora/status.ts";
import type { World } from "../world.ts";
import type { Body } from "./body.ts";
import { plotAt } from "./plots.ts";
import { Stand, STAND_WIDTH, type Flora } from "./state.ts";

/** A stand's sums are counted in these to the unit. */
export const STAND_STEPS = 256;
/** A taller plant leaves room for another beneath it. */
const LOW_TILES = 1.5;
const MOST_IN_A_PLOT = 2;

export function joinStand(world: World, plant: number, body: Body): void {
  count(world, plant, body, 1);
}

export function leaveStand(world: World, plant: number, body: Body): void {
  count(world, plant, body, -1);
}

function count({ flora, plants }: World, plant: number, body: Body, sign: number): void {
  const { stands } = flora;
  const { genes, cover, height, pull, area } = body;
  const at = plotAt(flora, plants.x[plant], plants.y[plant]) * STAND_WIDTH;
  if (plants.phase[plant] === Phase.dead) {
    if (plants.burnt[plant] === 0) stands[at + Stand.fuel] += sign * steps(area);
    return;
  }
  const mulch = area * genes[Gene.mulch];
  stands[at + Stand.plants] += sign;
  if (height < LOW_TILES) stands[at + Stand.low] += sign;
  stands[at + Stand.cover] += sign * steps(cover);
  stands[at + Stand.coverHeight] += sign * steps(cover * height);
  stands[at + Stand.roots] += sign * steps(pull);
  stands[at + Stand.toxin] += sign * steps(body.roots * genes[Gene.soilToxin]);
  stands[at + Stand.mulch] += sign * steps(mulch);
  stands[at + Stand.fuel] += sign * steps((cover + 0.3 * area) * (1 - genes[Gene.succulence]) + mulch);
}

function steps(amount: number): number {
  return (amount * STAND_STEPS + 0.5) | 0;
}

/** Whether a seed may sprout there. Players can sow more thickly. */
export function hasRoom({ stands }: Flora, plot: number): boolean {
  return stands[plot * STAND_WIDTH + Stand.low] === 0 && stands[plot * STAND_WIDTH + Stand.plants] < MOST_IN_A_PLOT;
}
