/** The powers over water. A new pond drowns the plants under it, and animals scramble out to its bank. */
import { State } from "../../content/states.ts";
import type { Act } from "../../protocol/acts.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { removeAnimal } from "../animals/death.ts";
import { flies } from "../animals/height.ts";
import { forgetRoutes } from "../animals/routes.ts";
import { clamp, length } from "../core/maths.ts";
import { isOpenAt, NO_SIDE, wetSide } from "../land/land.ts";
import { findTileNear, randomPlaceOnTile } from "../land/places.ts";
import { BANK_TILES, digPond, fillPond, isAllRock } from "../land/ponds.ts";
import { centreX, centreY, NO_TILE } from "../land/topology.ts";
import { removePlant } from "../plants/growth.ts";
import { markGroundChanged } from "../view/ground.ts";
import type { World } from "../world.ts";

/** An animal that finds no land this far past the pond's edge is lost, and counted as removed. */
const SCRAMBLE_TILES = 32;

export function addWater(world: World, act: Act): number {
  const { land, plants, animals } = world;
  refuseOnRock(world, act);
  const flooded = digPond(land, act, act.radius);
  for (let plant = plants.count - 1; plant >= 0; plant--) {
    if (!isOpenAt(land, plants.x[plant], plants.y[plant])) removePlant(world, plant);
  }
  const bankFor = new Map<number, number>();
  for (let animal = animals.count - 1; animal >= 0; animal--) {
    if (!flies(world, animal) && !isOpenAt(land, animals.x[animal], animals.y[animal]))
      scrambleOut(world, animal, act, bankFor);
  }
  moveFloodedShores(world, act.radius + SCRAMBLE_TILES);
  afterEdit(world, act);
  return flooded;
}

export function refuseOnRock({ land }: World, act: Act): void {
  if (isAllRock(land, act, act.radius)) throw new Refusal("A pond cannot be dug in bare rock. Try on lower ground.");
}

/** An animal remembers a pond, not a tile: when the pond grows over its shore, it remembers the new edge. */
function moveFloodedShores({ animals, land, topology }: World, searchTiles: number): void {
  const { shore } = animals;
  const moved = new Map<number, number>();
  for (let animal = 0; animal < animals.count; animal++) {
    const old = shore[animal];
    if (old === NO_TILE || land.open[old] === 1) continue;
    const place = { x: centreX(topology, old), y: centreY(topology, old) };
    shore[animal] = moved.get(old) ?? findTileNear(land, place, searchTiles, (tile) => wetSide(land, tile) !== NO_SIDE);
    moved.set(old, shore[animal]);
  }
}

export function removeWater(world: World, act: Act): number {
  const dried = fillPond(world.land, act, act.radius);
  if (dried > 0) afterEdit(world, act);
  return dried;
}

export function afterEdit(world: World, act: Pick<Act, "x" | "y" | "radius">): void {
  forgetRoutes(world);
  markGroundChanged(world, act, act.radius + BANK_TILES);
}

/** `bankFor` remembers, for each tile on the pond's edge, the open tile found from it. */
function scrambleOut(world: World, animal: number, pond: Act, bankFor: Map<number, number>): void {
  const { animals, land, topology } = world;
  const { x, y } = animals;
  const outX = topology.offsetX(pond.x, pond.y, x[animal], y[animal]);
  const outY = topology.offsetY(pond.x, pond.y, x[animal], y[animal]);
  const scale = pond.radius / Math.max(length(outX, outY), 1e-9);
  const edge = {
    x: clamp(pond.x + outX * scale, 0, topology.width - 1),
    y: clamp(pond.y + outY * scale, 0, topology.height - 1),
  };
  const edgeTile = topology.tileAt(edge.x, edge.y);
  const searchTiles = pond.radius + SCRAMBLE_TILES;
  const bank = bankFor.get(edgeTile) ?? findTileNear(land, edge, searchTiles, (tile) => land.open[tile] === 1);
  bankFor.set(edgeTile, bank);
  if (bank === NO_TILE || animals.state[animal] === State.dead) {
    removeAnimal(world, animal);
    return;
  }
  const place = randomPlaceOnTile(land, bank, world.random.arrivals);
  x[animal] = place.x;
  y[animal] = place.y;
  // A meal or a drink cannot go on from across a pond.
  if (animals.state[animal] === State.eat || animals.state[animal] === State.drink) {
    animals.state[animal] = State.idle;
    animals.idleTicksLeft[animal] = 0;
  }
}
