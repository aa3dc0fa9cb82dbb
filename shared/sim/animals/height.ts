/** How high an animal is. A walker is always on the ground; only a flier has a height of its own. */
import { ceilingOf, floorAt, floorOf } from "../land/sky.ts";
import { findTileNear } from "../land/places.ts";
import { centreX, centreY, NO_TILE } from "../land/topology.ts";
import { State } from "../../content/states.ts";
import type { World } from "../world.ts";
import { removeAnimal } from "./death.ts";
import { Route } from "./table.ts";

/** A flier that finds no sky this near, when a peak rises through it, is lost and counted as removed. */
const ESCAPE_TILES = 96;
/** Under an open sky, nothing else would stop a flier drifting ever higher. */
export const HIGHEST_ROAM_TILES = 27;

export function flies({ animals, kinds }: World, animal: number): boolean {
  return kinds[animals.kind[animal]].flight !== null;
}

export function surfaceAt({ land, topology }: World, x: number, y: number): number {
  const tile = topology.tileAt(x, y);
  return land.elevation[tile] + land.water[tile];
}

/** On the scale of the land's elevation. */
export function heightOf(world: World, animal: number): number {
  const { x, y, z } = world.animals;
  return flies(world, animal) ? z[animal] : surfaceAt(world, x[animal], y[animal]);
}

/** Above the ground or the water. */
export function altitudeOf(world: World, animal: number): number {
  const { x, y, z } = world.animals;
  return flies(world, animal) ? z[animal] - surfaceAt(world, x[animal], y[animal]) : 0;
}

/** Land and water rise under fliers, and the dead fall. This follows every act and every tick, and may remove rows. */
export function keepFliersInSky(world: World): void {
  const { animals, kinds, land } = world;
  const { kind, state, x, y, z } = animals;
  for (let animal = animals.count - 1; animal >= 0; animal--) {
    if (kinds[kind[animal]].flight === null) continue;
    const floor = floorAt(land, x[animal], y[animal]);
    if (floor === Infinity) leavePeak(world, animal);
    else if (z[animal] < floor || state[animal] === State.dead) z[animal] = floor;
  }
}

function leavePeak(world: World, animal: number): void {
  const { animals, land, topology } = world;
  const place = { x: animals.x[animal], y: animals.y[animal] };
  const isDead = animals.state[animal] === State.dead;
  const tile = isDead ? NO_TILE : findTileNear(land, place, ESCAPE_TILES, (each) => floorOf(land, each) < Infinity);
  if (tile === NO_TILE) {
    removeAnimal(world, animal);
    return;
  }
  animals.x[animal] = centreX(topology, tile);
  animals.y[animal] = centreY(topology, tile);
  animals.z[animal] = ceilingOf(land);
  animals.route[animal] = Route.unplanned;
}
