/** How far an animal is from things, and how far it reaches. */
import { centreX, centreY, distance } from "../land/topology.ts";
import type { World } from "../world.ts";

/** A chase, for the hunter and the hunted alike, ends beyond this distance. */
export const CHASE_TILES = 15;

export function tilesBetween({ animals: { x, y }, topology }: World, one: number, other: number): number {
  return distance(topology, x[one], y[one], x[other], y[other]);
}

export function tilesToPlant({ animals: { x, y }, plants, topology }: World, animal: number, plant: number): number {
  return distance(topology, x[animal], y[animal], plants.x[plant], plants.y[plant]);
}

export function tilesToGoal({ animals: { x, y, goalX, goalY }, topology }: World, animal: number): number {
  return distance(topology, x[animal], y[animal], goalX[animal], goalY[animal]);
}

export function tilesToShore({ animals: { x, y, shore }, topology }: World, animal: number): number {
  return distance(topology, x[animal], y[animal], centreX(topology, shore[animal]), centreY(topology, shore[animal]));
}

export function reachTiles({ animals, kinds }: World, animal: number): number {
  return kinds[animals.kind[animal]].reach * animals.size[animal];
}
