/** Sight under reflexes: a ball, which takes in all the living of the kinds asked for. */
import { SPECIES_KEYS } from "../../../content/species.ts";
import { MAX_FOUND, searchAround, type Search } from "../../land/grid.ts";
import { scramble } from "../../core/maths.ts";
import { NO_ROW } from "../../core/table.ts";
import type { World } from "../../world.ts";
import { heightOf } from "../height.ts";

/** Scratch: it carries nothing from one look to the next. */
const search: Search = { x: 0.5, y: 0.5, minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5, turn: 0 };

const MOST_SIGHTED = MAX_FOUND * SPECIES_KEYS.length;

/** What the last look saw: each one's row, and its offset from the animal that looked. */
export const sighted = {
  rows: new Int32Array(MOST_SIGHTED),
  x: new Float64Array(MOST_SIGHTED),
  y: new Float64Array(MOST_SIGHTED),
  z: new Float64Array(MOST_SIGHTED),
};

export function searchFrom({ animals, tick }: World, animal: number, tiles: number): Search {
  search.x = animals.x[animal];
  search.y = animals.y[animal];
  search.turn = scramble(tick + animal) & 0xffff;
  return searchAround(search, tiles);
}

/** Fills `sighted`, and says how many it saw. */
export function lookFor(world: World, animal: number, kinds: readonly number[], tiles: number): number {
  const { animals, animalGrid } = world;
  const { found, foundX, foundY } = animalGrid;
  const limit = tiles * tiles;
  let seen = 0;
  searchFrom(world, animal, tiles);
  for (let each = 0; each < kinds.length; each++) {
    for (let at = 0, count = animalGrid.search(search, kinds[each]); at < count; at++) {
      const flatSquared = foundX[at] * foundX[at] + foundY[at] * foundY[at];
      if (flatSquared > limit || animals.health[found[at]] === 0 || found[at] === animal) continue;
      const up = heightOf(world, found[at]) - heightOf(world, animal);
      if (flatSquared + up * up > limit) continue;
      sighted.rows[seen] = found[at];
      sighted.x[seen] = foundX[at];
      sighted.y[seen] = foundY[at];
      sighted.z[seen++] = up;
    }
  }
  return seen;
}

/** Any one of its prey within this distance, each as likely as another; or NO_ROW. */
export function pickPrey(world: World, animal: number, tiles: number): number {
  const count = lookFor(world, animal, world.kinds[world.animals.kind[animal]].preyKinds, tiles);
  let picked = NO_ROW;
  for (let at = 0; at < count; at++) if (world.random.behaviour.below(at + 1) === 0) picked = sighted.rows[at];
  return picked;
}
