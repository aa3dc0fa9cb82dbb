/** Where an animal is going, and whom it has in mind. Places are given the short way round from where it stands. */
import { State } from "../../content/states.ts";
import type { AnimalInspection, Regard } from "../../protocol/inspection.ts";
import { Gait, Route, ROUTE_CORNERS } from "../animals/table.ts";
import type { Point } from "../core/maths.ts";
import { NO_ROW, rowOf } from "../core/table.ts";
import { centreX, centreY } from "../land/topology.ts";
import type { World } from "../world.ts";

const REGARDS: readonly { as: Regard; states: readonly number[] }[] = [
  { as: "enemy", states: [State.flee] },
  { as: "prey", states: [State.hunt] },
  { as: "mate", states: [State.pursueMate] },
];

export function seenFrom({ animals, topology }: World, animal: number, toX: number, toY: number): Point {
  const [x, y] = [animals.x[animal], animals.y[animal]];
  return { x: x + topology.offsetX(x, y, toX, toY), y: y + topology.offsetY(x, y, toX, toY) };
}

/** The corners that it has planned, and then its goal. */
export function routeOf(world: World, animal: number): Point[] {
  const { animals, topology } = world;
  if (animals.gait[animal] === Gait.stand || animals.route[animal] === Route.failed) return [];
  const left = animals.route[animal] === Route.cornered ? animals.cornersLeft[animal] : 0;
  const corners = [...animals.corners.subarray(animal * ROUTE_CORNERS, animal * ROUTE_CORNERS + left)].reverse();
  return [
    ...corners.map((tile) => seenFrom(world, animal, centreX(topology, tile), centreY(topology, tile))),
    seenFrom(world, animal, animals.goalX[animal], animals.goalY[animal]),
  ];
}

export function regardOf(world: World, animal: number): AnimalInspection["regard"] {
  const { animals } = world;
  const as = REGARDS.find(({ states }) => states.includes(animals.state[animal]))?.as;
  const other = as ? rowOf(animals, animals[as][animal]) : NO_ROW;
  if (!as || other === NO_ROW) return null;
  return { as, id: animals.id[other], ...seenFrom(world, animal, animals.x[other], animals.y[other]) };
}
