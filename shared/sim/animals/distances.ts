/** How far an animal is from things, and how far it reaches. */
import { length } from "../core/maths.ts";
import { centreX, centreY, distance } from "../land/topology.ts";
import type { World } from "../world.ts";
import { altitudeOf, flies, heightOf } from "./height.ts";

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

export function isNearGoal({ animals, topology }: World, animal: number, tiles: number): boolean {
  const x = animals.x[animal];
  const y = animals.y[animal];
  const goalX = animals.goalX[animal];
  const goalY = animals.goalY[animal];
  const across = topology.offsetX(x, y, goalX, goalY);
  const down = topology.offsetY(x, y, goalX, goalY);
  return across * across + down * down <= tiles * tiles;
}

export function tilesToShore({ animals: { x, y, shore }, topology }: World, animal: number): number {
  return distance(topology, x[animal], y[animal], centreX(topology, shore[animal]), centreY(topology, shore[animal]));
}

export function reachTiles({ animals, kinds }: World, animal: number): number {
  return kinds[animals.kind[animal]].reach * animals.size[animal];
}

/** `tiles` is how far off the thing is on the map. Height counts only for a flier, or for what flies. */
function reaches(world: World, animal: number, tiles: number, drop: number): boolean {
  return (drop === 0 ? tiles : length(tiles, drop)) <= reachTiles(world, animal);
}

export function reachesAnimal(world: World, animal: number, other: number): boolean {
  const drop = flies(world, animal) || flies(world, other) ? heightOf(world, animal) - heightOf(world, other) : 0;
  return reaches(world, animal, tilesBetween(world, animal, other), drop);
}

export function reachesGround(world: World, animal: number, tiles: number): boolean {
  return reaches(world, animal, tiles, altitudeOf(world, animal));
}
