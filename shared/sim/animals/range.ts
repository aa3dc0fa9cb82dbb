/** An animal's range is all that it could get to: a walker's is the region that it stands in, and a flier's the sky. */
import { regionAt, type Land } from "../land/land.ts";
import { floorAt } from "../land/sky.ts";
import type { World } from "../world.ts";
import { flies } from "./height.ts";

const SKY = -1;

export function rangeOf(world: World, animal: number): number {
  return flies(world, animal) ? SKY : regionAt(world.land, world.animals.x[animal], world.animals.y[animal]);
}

export function canGetTo(land: Land, range: number, x: number, y: number): boolean {
  return range === SKY ? floorAt(land, x, y) < Infinity : regionAt(land, x, y) === range;
}

export function canGetAt(world: World, animal: number, other: number): boolean {
  return canGetTo(world.land, rangeOf(world, animal), world.animals.x[other], world.animals.y[other]);
}
