/** Walkers in the shallows: they go slowly, and drop everything to get out of water that is rising. */
import { State } from "../../content/states.ts";
import { TICKS_PER_SECOND } from "../../content/time.ts";
import { clamp, length } from "../core/maths.ts";
import { depthOf, Footing } from "../land/land.ts";
import { isLineOpen } from "../land/line.ts";
import { STEP_X, STEP_Y } from "../land/topology.ts";
import { paceInSnow } from "../weather/living.ts";
import type { World } from "../world.ts";
import { Route } from "./table.ts";

/** The share of its pace that a walker loses in the deepest water that it can wade. */
const MOST_DRAG = 0.6;
const LOOK_TILES = [1, 2, 4];

/** Through water or snow. */
export function wadingPace({ animals, land, topology, weather }: World, animal: number): number {
  if (land.wadeDepth === 0 && !weather.map) return 1;
  const tile = topology.tileAt(animals.x[animal], animals.y[animal]);
  return paceInSnow(land, tile) * (land.wadeDepth === 0 ? 1 : 1 - (MOST_DRAG * depthOf(land, tile)) / land.wadeDepth);
}

/** Reading the ground is the dearest part of a stride, so a wild animal does it only in its turn to use its senses. */
export function feelGround(world: World, animal: number): void {
  const { animals, land, topology } = world;
  const tile = topology.tileAt(animals.x[animal], animals.y[animal]);
  const isWet = (land.footing[tile] & (Footing.wet | Footing.rising)) !== 0;
  animals.wading[animal] = Number(isWet);
  animals.drag[animal] = clamp(1 - (isWet ? wadingPace(world, animal) : paceInSnow(land, tile)), 0, 1);
}

/** If the water that it stands in is rising, it runs a stride towards the highest ground in reach. Says whether it did. */
export function runFromFlood(world: World, animal: number): boolean {
  const { animals, kinds, land, topology } = world;
  if (land.wadeDepth === 0) return false;
  const x = animals.x[animal];
  const y = animals.y[animal];
  const here = topology.tileAt(x, y);
  if ((land.footing[here] & Footing.rising) === 0) return false;
  const { flight, runFactor } = kinds[animals.kind[animal]];
  const step = flight === null && animals.state[animal] !== State.dead ? stepUphill(world, here, x, y) : -1;
  if (step < 0) return false;

  const pace = animals.speed[animal] * animals.vigour[animal] * runFactor * wadingPace(world, animal);
  const stride = Math.min(1, pace / TICKS_PER_SECOND);
  const [headingX, headingY] = [STEP_X[step], STEP_Y[step]].map((part) => part / length(STEP_X[step], STEP_Y[step]));
  if (!isLineOpen(land, x, y, headingX * stride, headingY * stride)) return false;
  const landing = { x: x + headingX * stride, y: y + headingY * stride };
  topology.settle(landing);
  animals.x[animal] = landing.x;
  animals.y[animal] = landing.y;
  animals.headingX[animal] = headingX;
  animals.headingY[animal] = headingY;
  animals.route[animal] = Route.unplanned;
  return true;
}

function stepUphill({ land, topology }: World, here: number, x: number, y: number): number {
  let best = -1;
  let highest = land.elevation[here];
  for (const tiles of LOOK_TILES) {
    for (let step = 0; step < STEP_X.length; step++) {
      const [offsetX, offsetY] = [STEP_X[step] * tiles, STEP_Y[step] * tiles];
      if (!isLineOpen(land, x, y, offsetX, offsetY)) continue;
      const height = land.elevation[topology.tileAt(x + offsetX, y + offsetY)];
      if (height <= highest) continue;
      best = step;
      highest = height;
    }
    if (best >= 0) break;
  }
  return best;
}
