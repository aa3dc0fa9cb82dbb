/** Collisions, where the rules ask for them: living walkers that overlap are nudged apart. */
import { State } from "../../content/states.ts";
import { length } from "../core/maths.ts";
import { searchAround, type Search } from "../land/grid.ts";
import type { World } from "../world.ts";
import { flies } from "./height.ts";
import { tryStep } from "./walking.ts";

export const BODY_RADIUS_TILES = 0.3;
const TOUCHING_TILES = 2 * BODY_RADIUS_TILES;

export function separateAnimals(world: World): void {
  if (world.rules.collisions === "off") return;
  const { animals, animalGrid, kinds, tick } = world;
  const { x, y, state } = animals;
  const { found, foundX, foundY } = animalGrid;
  const search: Search = { x: 0, y: 0, minX: 0, minY: 0, maxX: 0, maxY: 0, turn: tick & 0xffff };
  // The grid keeps its own copy of the positions, so every push is worked out from where all stood before any.
  animalGrid.fill(animals.count, x, y, animals.kind);
  for (let animal = 0; animal < animals.count; animal++) {
    if (state[animal] === State.dead || state[animal] === State.shelter || flies(world, animal)) continue;
    search.x = x[animal];
    search.y = y[animal];
    searchAround(search, TOUCHING_TILES);
    let pushX = 0;
    let pushY = 0;
    for (let kind = 0; kind < kinds.length; kind++) {
      for (let at = 0, count = animalGrid.search(search, kind); at < count; at++) {
        const tiles = length(foundX[at], foundY[at]);
        if (tiles >= TOUCHING_TILES || found[at] === animal || state[found[at]] === State.dead) continue;
        if (flies(world, found[at]) || state[found[at]] === State.shelter) continue;
        // Littermates start on the very same spot, and part the way that each is facing.
        const share = (TOUCHING_TILES - tiles) / 2;
        pushX += share * (tiles > 0 ? -foundX[at] / tiles : animals.headingX[animal]);
        pushY += share * (tiles > 0 ? -foundY[at] / tiles : animals.headingY[animal]);
      }
    }
    const push = length(pushX, pushY);
    const scale = Math.min(1, BODY_RADIUS_TILES / push);
    if (push > 0) tryStep(world, animal, { x: pushX * scale, y: pushY * scale });
  }
}
