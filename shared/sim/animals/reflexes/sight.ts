/** Sight under reflexes: a ball, which takes in all the living of the kinds asked for. */
import { searchAround, type Search } from "../../land/grid.ts";
import { scramble } from "../../core/maths.ts";
import { NO_ROW } from "../../core/table.ts";
import type { World } from "../../world.ts";
import { heightOf } from "../height.ts";

/** Scratch: it carries nothing from one look to the next. */
const search: Search = { x: 0.5, y: 0.5, minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5, turn: 0 };

export function searchFrom({ animals, tick }: World, animal: number, tiles: number): Search {
  search.x = animals.x[animal];
  search.y = animals.y[animal];
  search.turn = scramble(tick + animal) & 0xffff;
  return searchAround(search, tiles);
}

/** Visits each with its offset from the animal that looks. */
export function forEachWithin(
  world: World,
  animal: number,
  kinds: readonly number[],
  tiles: number,
  visit: (other: number, x: number, y: number, z: number) => void,
): void {
  const { animals, animalGrid } = world;
  const { found, foundX, foundY } = animalGrid;
  searchFrom(world, animal, tiles);
  for (const kind of kinds) {
    for (let at = 0, count = animalGrid.search(search, kind); at < count; at++) {
      const flatSquared = foundX[at] * foundX[at] + foundY[at] * foundY[at];
      if (flatSquared > tiles * tiles || animals.health[found[at]] === 0 || found[at] === animal) continue;
      const up = heightOf(world, found[at]) - heightOf(world, animal);
      if (flatSquared + up * up <= tiles * tiles) visit(found[at], foundX[at], foundY[at], up);
    }
  }
}

/** Any one of its prey within this distance, each as likely as another; or NO_ROW. */
export function pickPrey(world: World, animal: number, tiles: number): number {
  let picked = NO_ROW;
  let seen = 0;
  forEachWithin(world, animal, world.kinds[world.animals.kind[animal]].preyKinds, tiles, (prey) => {
    if (world.random.behaviour.below(++seen) === 0) picked = prey;
  });
  return picked;
}
