/** Flight: straight where the air is clear, and otherwise by the air router's corners. No stride ends inside the land. */
import { State } from "../../content/states.ts";
import { length } from "../core/maths.ts";
import { NO_ROW, rowOf } from "../core/table.ts";
import { AirRouter, type AirCorners } from "../land/air-router.ts";
import { ceilingOf, depthOfFlight, floorAt, type Place } from "../land/sky.ts";
import { centreX, centreY } from "../land/topology.ts";
import type { World } from "../world.ts";
import { isNearGoal } from "./distances.ts";
import { heightOf } from "./height.ts";
import { balk, nodesWorth, type Pace } from "./routes.ts";
import { Pregnancy, Route, ROUTE_CORNERS } from "./table.ts";

/** The land is a step at each tile's edge. A flier skims over one this high without looking for a way round. */
const SKIM_TILES = 0.6;
/** A point of the sky has 26 neighbours where a tile has 8. */
const LAND_NODES_PER_AIR_NODE = 3;
/** A cruising flier keeps its height until its goal lies this steeply below it, in tiles down for each tile along. */
const DIVE_SLOPE = 0.9;
const CLIMB_PER_TILE = 0.7;
const NEGLIGIBLE_TILES = 1e-3;

/** Scratch: they carry nothing from one flier to the next. */
const from: Place = { x: 0.5, y: 0.5, z: 0.5 };
const to: Place = { x: 0.5, y: 0.5, z: 0.5 };
const wingbeat: Place = { x: 0.5, y: 0.5, z: 0.5 };
const found: AirCorners = { tiles: new Int32Array(ROUTE_CORNERS), layers: new Int32Array(ROUTE_CORNERS) };

/** Takes one stride along its route, and says whether it moved. */
export function fly(world: World, animal: number, { stride, stopsShort }: Pace): boolean {
  const { animals, kinds, land, topology } = world;
  const { route, cornersLeft } = animals;
  const { cruiseTiles } = kinds[animals.kind[animal]];
  // One that does not cruise keeps to the height that it chose, until it is near enough for the ground there to matter.
  if (cruiseTiles > 0 || route[animal] !== Route.straight || isNearGoal(world, animal, 1))
    settleGoalHeight(world, animal);
  from.x = animals.x[animal];
  from.y = animals.y[animal];
  from.z = animals.z[animal];
  to.x = animals.goalX[animal];
  to.y = animals.goalY[animal];
  to.z = animals.goalZ[animal];
  if (route[animal] === Route.unplanned) planFlight(world, animal);
  if (route[animal] === Route.failed) return false;

  const isCornered = route[animal] === Route.cornered;
  if (isCornered) {
    const corner = animal * ROUTE_CORNERS + cornersLeft[animal] - 1;
    to.x = centreX(topology, animals.corners[corner]);
    to.y = centreY(topology, animals.corners[corner]);
    to.z = animals.cornerLayers[corner];
  }
  const offsetX = topology.offsetX(from.x, from.y, to.x, to.y);
  const offsetY = topology.offsetY(from.x, from.y, to.x, to.y);
  const along = length(offsetX, offsetY);
  const wantedZ =
    cruiseTiles > 0 ? Math.min(floorAt(land, from.x, from.y) + cruiseTiles, to.z + along * DIVE_SLOPE) : 0;
  // Whatever is above a clear line is clear too.
  const isCruising = cruiseTiles > 0 && along > stride && wantedZ > from.z + ((to.z - from.z) * stride) / along;
  const offsetZ = isCruising ? Math.min(CLIMB_PER_TILE, (wantedZ - from.z) / stride) * along : to.z - from.z;
  const tiles = length(along, offsetZ);
  const step = Math.min(stride, isCornered ? tiles : tiles - stopsShort);
  if (isCornered && tiles <= stride && --cornersLeft[animal] === 0) route[animal] = Route.unplanned;
  if (step < NEGLIGIBLE_TILES) return false;
  if (along > NEGLIGIBLE_TILES) {
    animals.headingX[animal] = offsetX / along;
    animals.headingY[animal] = offsetY / along;
  }
  wingbeat.x = (offsetX * step) / tiles;
  wingbeat.y = (offsetY * step) / tiles;
  wingbeat.z = (offsetZ * step) / tiles;
  takeStride(world, animal, wingbeat);
  return true;
}

function settleGoalHeight(world: World, animal: number): void {
  const { animals, kinds, land } = world;
  const { cruiseTiles } = kinds[animals.kind[animal]];
  const floor = floorAt(land, animals.goalX[animal], animals.goalY[animal]);
  const height = cruiseTiles > 0 ? heightWanted(world, animal, floor, cruiseTiles) : animals.goalZ[animal];
  animals.goalZ[animal] = Math.min(ceilingOf(land), Math.max(floor, height));
}

/** It cruises unless it has business on the ground, or with another flier. */
function heightWanted(world: World, animal: number, floor: number, cruiseTiles: number): number {
  const { animals } = world;
  const state = animals.state[animal];
  const ref = state === State.hunt ? animals.prey[animal] : animals.mate[animal];
  const other = state === State.hunt || state === State.pursueMate ? rowOf(animals, ref) : NO_ROW;
  if (other !== NO_ROW) return heightOf(world, other);
  const isRoaming = state === State.wander || state === State.searchWorld || state === State.flee;
  return isRoaming && animals.pregnancy[animal] !== Pregnancy.due ? floor + cruiseTiles : floor;
}

function planFlight(world: World, animal: number): void {
  const { animals, land, topology } = world;
  const offsetX = topology.offsetX(from.x, from.y, to.x, to.y);
  const offsetY = topology.offsetY(from.x, from.y, to.x, to.y);
  if (depthOfFlight(land, from, offsetX, offsetY, to.z - from.z) <= SKIM_TILES) {
    animals.route[animal] = Route.straight;
    return;
  }
  if (world.routeNodesLeft <= 0) return;
  const router = (world.airRouter ??= new AirRouter(land));
  const count = router.findRoute(from, to, nodesWorth(length(length(offsetX, offsetY), to.z - from.z)), found);
  world.routeNodesLeft -= router.nodesUsed * LAND_NODES_PER_AIR_NODE;
  for (let corner = 0; corner < count; corner++) {
    animals.corners[animal * ROUTE_CORNERS + corner] = found.tiles[count - 1 - corner];
    animals.cornerLayers[animal * ROUTE_CORNERS + corner] = found.layers[count - 1 - corner];
  }
  animals.cornersLeft[animal] = count;
  animals.route[animal] = count > 0 ? Route.cornered : Route.failed;
  if (count === 0) balk(world, animal);
}

function takeStride({ animals, land, topology }: World, animal: number, { x, y, z }: Place): void {
  if (depthOfFlight(land, from, x, y, z) > SKIM_TILES + NEGLIGIBLE_TILES) {
    // Its goal has moved behind something, or the land has risen: it climbs, and plans again.
    animals.z[animal] = Math.min(ceilingOf(land), from.z + length(length(x, y), z));
    animals.route[animal] = Route.unplanned;
    return;
  }
  to.x = from.x + x;
  to.y = from.y + y;
  if (topology.settle(to)) animals.headingY[animal] *= -1;
  animals.x[animal] = to.x;
  animals.y[animal] = to.y;
  animals.z[animal] = Math.min(ceilingOf(land), Math.max(from.z + z, floorAt(land, to.x, to.y)));
}
