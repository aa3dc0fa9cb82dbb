/** Grazing: the patch of grass under an animal as it goes, and the evolving plants round it when it stops to eat. */
import { PlantStage } from "../../content/states.ts";
import { NO_REF, NO_ROW } from "../core/table.ts";
import { forageIn, grazeLeaves, worthOf } from "../flora/forage.ts";
import { plotOfTile } from "../flora/plots.ts";
import { NO_TILE } from "../land/topology.ts";
import { cropGrass } from "../plants/grass.ts";
import type { World } from "../world.ts";
import { stepUpTo } from "./behaviour/goals.ts";
import { isThirsty, tankSize } from "./body.ts";
import { reachTiles, tilesToGoal, tilesToPlant } from "./distances.ts";
import { altitudeOf } from "./height.ts";
import { Route } from "./table.ts";

const GRAZING_HEIGHT_TILES = 1;
const AMBLE_TILES = 1.5;

export function reachesGrass(world: World, animal: number): boolean {
  return altitudeOf(world, animal) <= GRAZING_HEIGHT_TILES;
}

/** A tank takes a patch only if it has room for it. */
export function graze(world: World, animal: number): void {
  const { animals, kinds, land, rules } = world;
  if (!kinds[animals.kind[animal]].eatsPlants || animals.health[animal] === 0 || !reachesGrass(world, animal)) return;
  const fed = animals.food[animal] + rules["grass.energy"];
  if (fed > tankSize(animals.size[animal])) return;
  if (cropGrass(land, animals.x[animal], animals.y[animal]) > 0) animals.food[animal] = fed;
}

/** One plant is a small meal, so it ambles on to the best one near by, until it is full or thirsty or finds none. */
export function browse(world: World, animal: number, plant: number, mouthful: number): void {
  const { animals, plants } = world;
  const reach = reachTiles(world, animal);
  if (tilesToPlant(world, animal, plant) > reach) {
    // Something has come between them.
    if (tilesToGoal(world, animal) < reach / 2 || animals.route[animal] === Route.failed)
      animals.plant[animal] = NO_REF;
    return;
  }
  animals.food[animal] += grazeLeaves(world, plant, mouthful, animal);
  if (plants.stage[plant] === PlantStage.mature || isThirsty(animals, animal)) return;
  const next = bestForageNear(world, animal, reach + AMBLE_TILES);
  if (next === NO_ROW) return;
  stepUpTo(world, animal, plants.x[next], plants.y[next]);
  if (tilesToGoal(world, animal) > 0) animals.plant[animal] = plants.ref[next];
}

function bestForageNear(world: World, animal: number, tiles: number): number {
  const { animals, plants, topology, flora } = world;
  const steps = Math.round(tiles / flora.spacing);
  let best = NO_ROW;
  let bestWorth = 0;
  for (let down = -steps; down <= steps; down++) {
    for (let across = -steps; across <= steps; across++) {
      const tile = topology.tileAt(
        animals.x[animal] + across * flora.spacing,
        animals.y[animal] + down * flora.spacing,
      );
      const plant = tile === NO_TILE ? NO_ROW : forageIn(world, plotOfTile(world, tile));
      const worth = plant === NO_ROW ? 0 : worthOf(plants, plant, tilesToPlant(world, animal, plant));
      if (worth <= bestWorth) continue;
      best = plant;
      bestWorth = worth;
    }
  }
  return best;
}
