/** An animal's haunts: the ground round its home or, in a pack, round its leader. */
import { tankSize } from "../animals/body.ts";
import type { Kind } from "../animals/kinds.ts";
import { NO_ROW, rowOf } from "../core/table.ts";
import { distance } from "../land/topology.ts";
import type { World } from "../world.ts";

/** As a share of the least distance between homes, so neighbours' ground overlaps a little. */
const HAUNT_SHARE = 0.6;
const PACK_TILES = 8;
const NEEDY = 0.2;

export function hauntTiles({ territoryTiles }: Kind): number {
  return HAUNT_SHARE * territoryTiles;
}

export function homeOf({ animals, homes }: World, animal: number): number {
  return rowOf(homes, animals.home[animal]);
}

export function tilesToHome({ animals, homes, topology }: World, animal: number, home: number): number {
  return distance(topology, animals.x[animal], animals.y[animal], homes.x[home], homes.y[home]);
}

/** The female who leads its pack, which may be itself; or NO_ROW. */
export function leaderOf(world: World, animal: number): number {
  const { animals, homes, kinds } = world;
  const home = kinds[animals.kind[animal]].ways.howlTiles > 0 ? homeOf(world, animal) : NO_ROW;
  return home === NO_ROW ? NO_ROW : rowOf(animals, homes.mother[home]);
}

/** The homeless keep on, so that they come to new ground. */
function turnsBack(
  { animals: { x, y, headingX, headingY }, topology }: World,
  animal: number,
  toX: number,
  toY: number,
): boolean {
  const offsetX = topology.offsetX(x[animal], y[animal], toX, toY);
  return offsetX * headingX[animal] + topology.offsetY(x[animal], y[animal], toX, toY) * headingY[animal] < 0;
}

/** Whether going there would take it out of its haunts, or further out. In real need, it goes where it must. */
export function strays(world: World, animal: number, toX: number, toY: number): boolean {
  const { animals, homes, kinds, topology } = world;
  const home = homeOf(world, animal);
  if (home === NO_ROW) return kinds[animals.kind[animal]].isWild && turnsBack(world, animal, toX, toY);
  if (Math.min(animals.food[animal], animals.water[animal]) < NEEDY * tankSize(animals.size[animal])) return false;
  const leader = leaderOf(world, animal);
  const follows = leader !== NO_ROW && leader !== animal;
  const x = follows ? animals.goalX[leader] : homes.x[home];
  const y = follows ? animals.goalY[leader] : homes.y[home];
  const tiles = distance(topology, x, y, toX, toY);
  const limit = follows ? PACK_TILES : hauntTiles(kinds[animals.kind[animal]]);
  return tiles > limit && tiles > distance(topology, x, y, animals.x[animal], animals.y[animal]);
}
