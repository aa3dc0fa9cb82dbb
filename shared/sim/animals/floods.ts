/** What becomes of living things when water or rock takes the ground from under them. */
import { State } from "../../content/states.ts";
import { clamp, length, type Point } from "../core/maths.ts";
import { depthOf, footingOf, isOpenAt, markEdited, NO_SIDE, SURVEYED, wetSide } from "../land/land.ts";
import { findTileNear, randomPlaceOnTile } from "../land/places.ts";
import { centreX, centreY, NO_TILE } from "../land/topology.ts";
import { removePlant } from "../plants/growth.ts";
import type { World } from "../world.ts";
import { removeAnimal } from "./death.ts";
import { forgetRoutes } from "./routes.ts";
import { Route } from "./table.ts";

/** A walker that finds no footing this near, or this near the edge of a brush, is lost and counted as removed. */
const SCRAMBLE_TILES = 32;
const FIRST_LOOK_TILES = 6;

interface Brush extends Point {
  radius: number;
}

/** Plants die there, and walkers scramble out. It removes rows. */
export function clearClosedGround(world: World, brush?: Brush): void {
  const { land, plants, animals, kinds, waters } = world;
  if (!waters.hasClosedGround) return;
  waters.hasClosedGround = false;
  for (let plant = plants.count - 1; plant >= 0; plant--) {
    if (!isOpenAt(land, plants.x[plant], plants.y[plant])) removePlant(world, plant);
  }
  const search = rememberSearches(world, (tile) => land.open[tile] === 1);
  for (let animal = animals.count - 1; animal >= 0; animal--) {
    const place = { x: animals.x[animal], y: animals.y[animal] };
    if (kinds[animals.kind[animal]].flight !== null || isOpenAt(land, place.x, place.y)) continue;
    const near = findTileNear(land, place, FIRST_LOOK_TILES, (tile) => land.open[tile] === 1);
    scrambleTo(world, animal, near === NO_TILE ? search(brush ? edgeOf(world, brush, place) : place) : near);
  }
}

/** Many ask from the same tile. */
function rememberSearches({ land, topology }: World, test: (tile: number) => boolean): (from: Point) => number {
  const found = new Map<number, number>();
  return (from) => {
    const start = topology.tileAt(from.x, from.y);
    const tile = found.get(start) ?? findTileNear(land, from, SCRAMBLE_TILES, test);
    found.set(start, tile);
    return tile;
  };
}

function edgeOf({ topology }: World, brush: Brush, { x, y }: Point): Point {
  const outX = topology.offsetX(brush.x, brush.y, x, y) || 1e-6;
  const outY = topology.offsetY(brush.x, brush.y, x, y);
  const scale = Math.max(1, brush.radius / length(outX, outY));
  const edge = { x: brush.x + outX * scale, y: brush.y + outY * scale };
  if (topology.tileAt(edge.x, edge.y) !== NO_TILE) return edge;
  return { x: clamp(edge.x, 0, topology.width - 1), y: clamp(edge.y, 0, topology.height - 1) };
}

function scrambleTo(world: World, animal: number, bank: number): void {
  const { animals, land } = world;
  if (bank === NO_TILE || animals.state[animal] === State.dead) {
    removeAnimal(world, animal);
    return;
  }
  const place = randomPlaceOnTile(land, bank, world.random.arrivals);
  animals.x[animal] = place.x;
  animals.y[animal] = place.y;
  animals.route[animal] = Route.unplanned;
  // A meal or a drink cannot go on from across a pond.
  if (animals.state[animal] === State.eat || animals.state[animal] === State.drink) {
    animals.state[animal] = State.idle;
    animals.idleTicksLeft[animal] = 0;
  }
}

/** Has the land surveyed again, if any footing has changed. Moving water waits hours for this; an act does not. */
export function catchUpWithWater(world: World): void {
  const { land, waters } = world;
  const changed = [...waters.unsurveyed].filter((tile) => footingOf(land, tile) !== (land.footing[tile] & SURVEYED));
  waters.unsurveyed.clear();
  if (changed.length === 0) return;
  for (const tile of changed) markEdited(land, tile);
  moveFloodedShores(world);
  forgetRoutes(world);
}

/** An animal remembers a pond, not a tile: when the pond grows over its shore, it remembers the new edge. */
function moveFloodedShores(world: World): void {
  const { animals, land, topology } = world;
  const { shore } = animals;
  const search = rememberSearches(world, (tile) => depthOf(land, tile) === 0 && wetSide(land, tile) !== NO_SIDE);
  for (let animal = 0; animal < animals.count; animal++) {
    const old = shore[animal];
    if (old === NO_TILE || land.open[old] === 1) continue;
    shore[animal] = search({ x: centreX(topology, old), y: centreY(topology, old) });
  }
}
