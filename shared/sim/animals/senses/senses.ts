/** The senses. Animals take turns to look and listen, a third of them each tick. */
import { State } from "../../../content/states.ts";
import type { World } from "../../world.ts";
import { isContent, isHungry } from "../body.ts";
import { isFertile } from "../breeding.ts";
import { isWildUnder } from "../kinds.ts";
import { aimGaze, createGaze } from "./gaze.ts";
import { noticeEnemies, noticeMates, noticePrey } from "./notice-animals.ts";
import { noticeForage, noticePlants, noticeWater } from "./notice-land.ts";

export const SENSE_PERIOD_TICKS = 3;
/** Plants and water hold still, so they need only half the attention. */
export const LAND_PERIOD_TICKS = 2 * SENSE_PERIOD_TICKS;
export const CALL_PERIOD_TICKS = 5 * SENSE_PERIOD_TICKS;

/** Scratch: it carries nothing from one animal to the next. */
const gaze = createGaze();

export function indexLife(world: World): void {
  const { animals, homes, plants } = world;
  if (isWildUnder(world.rules)) world.homeGrid.fill(homes.count, homes.x, homes.y, homes.kind);
  world.animalGrid.fill(animals.count, animals.x, animals.y, animals.kind);
  if (!world.plantsIndexed && world.rules.flora === "fixed") world.plantGrid.fill(plants.count, plants.x, plants.y);
  world.plantsIndexed = true;
}

export function useSenses(world: World): void {
  const { animals, kinds, tick } = world;
  const { id, kind, state, childDaysLeft } = animals;
  for (let animal = 0; animal < animals.count; animal++) {
    if ((id[animal] + tick) % SENSE_PERIOD_TICKS !== 0 || state[animal] === State.dead) continue;
    const { eatsPlants, predatorKinds, preyKinds, mateCallTiles } = kinds[kind[animal]];
    aimGaze(world, animal, gaze);
    for (const enemyKind of predatorKinds) noticeEnemies(world, animal, gaze, enemyKind);
    if (state[animal] !== State.eat && isHungry(animals, animal)) {
      for (const preyKind of preyKinds) noticePrey(world, animal, gaze, preyKind);
    }
    if ((id[animal] + tick) % LAND_PERIOD_TICKS === 0) {
      if (eatsPlants) (world.rules.flora === "fixed" ? noticePlants : noticeForage)(world, animal, gaze);
      if (state[animal] !== State.drink) noticeWater(world, animal, gaze);
    }
    if (childDaysLeft[animal] > 0 || !isFertile(animals, animal) || world.rules.breeding === "clonal") continue;
    noticeMates(world, animal, gaze, 0);
    if (mateCallTiles > 0 && (id[animal] + tick) % CALL_PERIOD_TICKS === 0 && isContent(animals, animal)) {
      noticeMates(world, animal, gaze, mateCallTiles);
    }
  }
}
