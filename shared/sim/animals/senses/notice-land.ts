/** Noticing plants and water. Neither makes a sound, and what it cannot get to is ignored. */
import { PlantStage } from "../../../content/states.ts";
import { NO_TILE } from "../../land/topology.ts";
import type { World } from "../../world.ts";
import { tilesToShore } from "../distances.ts";
import { knowsWater, rememberPlant } from "../memory.ts";
import { canGetTo } from "../range.ts";
import { sees, type Gaze } from "./gaze.ts";

export function noticePlants({ animals, plants, plantGrid, land }: World, animal: number, gaze: Gaze): void {
  const { found, foundX, foundY } = plantGrid;
  for (let at = 0, count = plantGrid.search(gaze, 0); at < count; at++) {
    const plant = found[at];
    if (!sees(gaze, foundX[at], foundY[at]) || plants.stage[plant] === PlantStage.seed) continue;
    if (!canGetTo(land, gaze.range, plants.x[plant], plants.y[plant])) continue;
    rememberPlant(animals, animal, plants.ref[plant], plants.stage[plant] === PlantStage.mature);
  }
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
