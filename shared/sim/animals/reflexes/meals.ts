/** Meals under reflexes: each is taken whole, in passing, and is worth a fixed amount of energy. */
import { DeathCause, PlantStage } from "../../../content/states.ts";
import { length } from "../../core/maths.ts";
import { NO_ROW } from "../../core/table.ts";
import { forageIn, grazeLeaves } from "../../flora/forage.ts";
import { plotAt } from "../../flora/plots.ts";
import { cropGrass } from "../../plants/grass.ts";
import { grazePlant } from "../../plants/growth.ts";
import type { World } from "../../world.ts";
import { BITE_CUE_TICKS } from "../behaviour/actions.ts";
import { FULL_HEALTH, harm } from "../body.ts";
import { reachTiles } from "../distances.ts";
import { reachesGrass } from "../grazing.ts";
import { altitudeOf } from "../height.ts";
import { pickPrey, searchFrom } from "./sight.ts";

/** One energy reserve has no limit. Nothing here branches on the grass, so the processor can fetch many tiles at once. */
export function grazeInPassing(world: World, start: number, stride: number): void {
  const { animals, kinds, land, rules } = world;
  const { kind, health, food, x, y, count } = animals;
  const energy = rules["grass.energy"];
  for (let turn = 0, animal = start; turn < count; turn++) {
    animal += animal + stride < count ? stride : stride - count;
    const { eatsPlants, flight } = kinds[kind[animal]];
    if (eatsPlants && health[animal] > 0 && (flight === null || reachesGrass(world, animal)))
      food[animal] += energy * cropGrass(land, x[animal], y[animal]);
  }
}

/** Says whether it caught one. */
export function catchPrey(world: World, animal: number): boolean {
  const { animals, rules } = world;
  const prey = pickPrey(world, animal, reachTiles(world, animal));
  if (prey === NO_ROW) return false;
  harm(animals, prey, FULL_HEALTH, DeathCause.eaten);
  animals.food[animal] += rules["reflexes.preyEnergy"];
  animals.biteCueTicksLeft[animal] = BITE_CUE_TICKS;
  return true;
}

/** The example has only grass, but players bring plants. A bite of one is as good as a patch. */
export function nibblePlant(world: World, animal: number): void {
  const { animals, plants, plantGrid, rules } = world;
  const { found, foundX, foundY } = plantGrid;
  const reach = reachTiles(world, animal);
  if (altitudeOf(world, animal) > reach) return;
  if (rules.flora === "evolving") {
    const plant = forageIn(world, plotAt(world.flora, animals.x[animal], animals.y[animal]));
    if (plant !== NO_ROW) animals.food[animal] += grazeLeaves(world, plant, rules["grass.energy"], animal);
    return;
  }
  for (let at = 0, count = plantGrid.search(searchFrom(world, animal, reach), 0); at < count; at++) {
    if (plants.stage[found[at]] !== PlantStage.mature || length(foundX[at], foundY[at]) > reach) continue;
    animals.food[animal] += grazePlant(world, found[at], rules["grass.energy"]);
    return;
  }
}
