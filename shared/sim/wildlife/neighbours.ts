/** Who is near an animal. */
import { searchAround, type Search } from "../land/grid.ts";
import type { World } from "../world.ts";

/** Scratch: it carries nothing from one search to the next. */
const search: Search = { x: 0.5, y: 0.5, minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5, turn: 0 };

export function around({ animals, tick }: World, animal: number, tiles: number): Search {
  search.x = animals.x[animal];
  search.y = animals.y[animal];
  search.turn = (tick + animal) & 0xffff;
  return searchAround(search, tiles);
}
