/** Noticing plants and water. Neither makes a sound, and what it cannot get to is ignored. */
import { PlantStage } from "../../../content/states.ts";
import { NO_REF, NO_ROW } from "../../core/table.ts";
import { forageIn, worthOf } from "../../flora/forage.ts";
import { plotOfTile } from "../../flora/plots.ts";
import { NO_TILE } from "../../land/topology.ts";
import type { World } from "../../world.ts";
import { isHungry } from "../body.ts";
import { tilesToShore } from "../distances.ts";
import { knowsWater, rememberPlant } from "../memory.ts";
import { canGetTo } from "../range.ts";
import { sees, type Gaze } from "./gaze.ts";

const FORAGE_GLANCES = 8;

export function noticePlants({ animals, plants, plantGrid, land }: World, animal: number, gaze: Gaze): void {
  const { found, foundX, foundY } = plantGrid;
  for (let at = 0, count = plantGrid.search(gaze, 0); at < count; at++) {
    const plant = found[at];
    if (!sees(gaze, foundX[at], foundY[at]) || plants.stage[plant] === PlantStage.seed) continue;
    if (!canGetTo(land, gaze.range, plants.x[plant], plants.y[plant])) continue;
    rememberPlant(animals, animal, plants.ref[plant], plants.stage[plant] === PlantStage.mature);
  }
}

/** Evolving plants are everywhere, so it glances at a few, and only when hungry. It minds the best for the walk. */
export function noticeForage(world: World, animal: number, gaze: Gaze): void {
  const { animals, plants, land, topology } = world;
  if (!isHungry(animals, animal) || animals.plant[animal] !== NO_REF) return;
  const random = world.random.behaviour;
  let best = NO_ROW;
  let bestWorth = 0;
  for (let glance = 0; glance < FORAGE_GLANCES; glance++) {
    const far = (glance + 1) / FORAGE_GLANCES;
    const ahead = far * random.fraction() * gaze.visionLength;
    const aside = far * random.between(-1, 1) * gaze.visionHalfWidth;
    const x = gaze.x + ahead * gaze.headingX - aside * gaze.headingY;
    const tile = topology.tileAt(x, gaze.y + ahead * gaze.headingY + aside * gaze.headingX);
    const plant = tile === NO_TILE ? NO_ROW : forageIn(world, plotOfTile(world, tile));
    if (plant === NO_ROW) continue;
    const worth = worthOf(plants, plant, ahead + Math.abs(aside));
    if (worth <= bestWorth || !canGetTo(land, gaze.range, plants.x[plant], plants.y[plant])) continue;
    best = plant;
    bestWorth = worth;
  }
  if (best !== NO_ROW) rememberPlant(animals, animal, plants.ref[best], true);
}

/** Any water in sight ends a spell of forgetting; otherwise only a nearer shore replaces the remembered one. */
export function noticeWater(world: World, animal: number, gaze: Gaze): void {
  const { animals, land } = world;
  const { shoreGrid, shoreTiles } = land;
  const { found, foundX, foundY } = shoreGrid;
  const count = shoreGrid.search(gaze, 0);
  if (count === 0) return;
  const knownTiles = knowsWater(animals, animal) ? tilesToShore(world, animal) : Infinity;
  let nearestSquared = knownTiles * knownTiles;
  let nearest = NO_TILE;
  for (let at = 0; at < count; at++) {
    const squared = foundX[at] * foundX[at] + foundY[at] * foundY[at];
    if (squared >= nearestSquared || !sees(gaze, foundX[at], foundY[at])) continue;
    if (!canGetTo(land, gaze.range, gaze.x + foundX[at], gaze.y + foundY[at])) continue;
    nearest = shoreTiles[found[at]];
    nearestSquared = squared;
  }
  if (nearest === NO_TILE) return;
  animals.shore[animal] = nearest;
  animals.shoreForgottenHours[animal] = 0;
}
