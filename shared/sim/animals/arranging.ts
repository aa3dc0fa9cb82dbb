/**
 * In a world too large for the processor's caches, the animals' rows are put in order of species and place each day, so
 * that each animal reads much the same memory as the one before. Turns run either way from a random row, so none gains.
 */
import { reorderRows } from "../core/reordering.ts";
import type { World } from "../world.ts";

export const ARRANGED_FROM_ANIMALS = 4096;
export const ARRANGED_FROM_TILES = 400 * 400;

export function arrangeAnimals({ animals, animalGrid, size }: World): void {
  if (animals.count < ARRANGED_FROM_ANIMALS || size.width * size.height < ARRANGED_FROM_TILES) return;
  animalGrid.fill(animals.count, animals.x, animals.y, animals.kind);
  reorderRows(animals, animalGrid.order.subarray(0, animals.count));
}
