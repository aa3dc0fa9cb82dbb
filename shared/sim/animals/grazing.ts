/** Where there is grass, a plant eater takes the patch under it as it goes. */
import { cropGrass } from "../plants/grass.ts";
import type { World } from "../world.ts";
import { tankSize } from "./body.ts";
import { altitudeOf } from "./height.ts";

const GRAZING_HEIGHT_TILES = 1;

/** A tank takes a patch only if it has room for it. One energy reserve has no limit. */
export function graze(world: World, animal: number): void {
  const { animals, kinds, land, rules } = world;
  const { eatsPlants, hasReflexes } = kinds[animals.kind[animal]];
  if (!eatsPlants || animals.health[animal] === 0 || altitudeOf(world, animal) > GRAZING_HEIGHT_TILES) return;
  const fed = animals.food[animal] + rules["grass.energy"];
  if (!hasReflexes && fed > tankSize(animals.size[animal])) return;
  if (cropGrass(land, animals.x[animal], animals.y[animal])) animals.food[animal] = fed;
}
