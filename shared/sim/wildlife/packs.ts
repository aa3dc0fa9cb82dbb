/** Packs. A howl gathers the pack and sends strangers away, and one wolf's chase becomes its fellows'. */
import { State } from "../../content/states.ts";
import { TICKS_PER_HOUR } from "../../content/time.ts";
import { setGoal, tryGoal } from "../animals/behaviour/goals.ts";
import { isHungry } from "../animals/body.ts";
import { CHASE_TILES } from "../animals/distances.ts";
import { length } from "../core/maths.ts";
import { NO_REF } from "../core/table.ts";
import type { World } from "../world.ts";
import { around } from "./neighbours.ts";

const HOWL_TICKS = 3 * TICKS_PER_HOUR;
const CHORUS_TILES = 10;
const RETREAT_TILES = 13;

function isFree(state: number): boolean {
  return state === State.wander || state === State.idle || state === State.searchWorld;
}

export function howl(world: World, leader: number): void {
  const { animals, animalGrid, kinds } = world;
  const { state, home, x, y, idleTicksLeft } = animals;
  const { found, foundX, foundY } = animalGrid;
  const { howlTiles } = kinds[animals.kind[leader]].ways;
  idleTicksLeft[leader] = HOWL_TICKS;
  for (
    let at = 0, count = animalGrid.search(around(world, leader, howlTiles), animals.kind[leader]);
    at < count;
    at++
  ) {
    const hearer = found[at];
    const tiles = length(foundX[at], foundY[at]);
    if (tiles > howlTiles || !isFree(state[hearer])) continue;
    const isFellow = home[hearer] === home[leader];
    if (isFellow && tiles <= CHORUS_TILES) {
      state[hearer] = State.howl;
      idleTicksLeft[hearer] = HOWL_TICKS;
      setGoal(world, hearer, x[hearer], y[hearer]);
      continue;
    }
    const away = isFellow ? -1 : RETREAT_TILES / Math.max(1, tiles);
    if (tryGoal(world, hearer, x[hearer] + away * foundX[at], y[hearer] + away * foundY[at]))
      state[hearer] = State.searchWorld;
  }
}

/** Its hungry fellows learn of its prey, and so share the chase and the meal. */
export function rallyPack(world: World, hunter: number): void {
  const { animals, animalGrid, kinds } = world;
  const { kind, state, home, prey } = animals;
  if (kinds[kind[hunter]].ways.howlTiles === 0 || home[hunter] === NO_REF) return;
  for (let at = 0, count = animalGrid.search(around(world, hunter, CHASE_TILES), kind[hunter]); at < count; at++) {
    const fellow = animalGrid.found[at];
    if (home[fellow] === home[hunter] && isFree(state[fellow]) && isHungry(animals, fellow))
      prey[fellow] = prey[hunter];
  }
}
