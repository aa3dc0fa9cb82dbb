/** Where an animal that lives by reflexes goes next. */
import { State } from "../../../content/states.ts";
import { length } from "../../core/maths.ts";
import { NO_REF, NO_ROW } from "../../core/table.ts";
import { regionAt } from "../../land/land.ts";
import { ceilingOf, floorAt, isInSky, type Place } from "../../land/sky.ts";
import type { World } from "../../world.ts";
import { setGoal } from "../behaviour/goals.ts";
import { flies, heightOf, HIGHEST_ROAM_TILES, surfaceAt } from "../height.ts";
import { lookFor, pickPrey, sighted } from "./sight.ts";

const CLIMB_AFTER_KILL_TILES = 7;
const GOAL_TRIES = 16;
/** An enemy this near gives no direction. */
const ON_TOP_SQUARED = 1e-12;

function aim(world: World, animal: number, state: number, { x, y, z }: Place): void {
  const { animals } = world;
  animals.state[animal] = state;
  setGoal(world, animal, x, y);
  animals.goalZ[animal] = z;
}

function placeOf(world: World, animal: number): Place {
  return { x: world.animals.x[animal], y: world.animals.y[animal], z: heightOf(world, animal) };
}

/** Any place in the ball that it can get to is as likely as another. If it finds none, it looks again next tick. */
function aimNear(world: World, animal: number, state: number, centre: Place, tiles: number): void {
  const { animals, land } = world;
  const random = world.random.behaviour;
  const isFlier = flies(world, animal);
  const region = regionAt(land, animals.x[animal], animals.y[animal]);
  for (let tries = 0; tries < GOAL_TRIES; tries++) {
    const x = centre.x + random.between(-tiles, tiles);
    const y = centre.y + random.between(-tiles, tiles);
    if (!isFlier && regionAt(land, x, y) !== region) continue;
    const z = isFlier ? centre.z + random.between(-tiles, tiles) : surfaceAt(world, x, y);
    if (isFlier && (!isInSky(land, x, y, z) || z > floorAt(land, x, y) + HIGHEST_ROAM_TILES)) continue;
    if (length(length(x - centre.x, y - centre.y), z - centre.z) > tiles) continue;
    aim(world, animal, state, { x, y, z });
    return;
  }
  aim(world, animal, State.idle, placeOf(world, animal));
}

function sightOf({ animals, kinds }: World, animal: number): number {
  return kinds[animals.kind[animal]].reflexes.sightTiles;
}

export function roam(world: World, animal: number): void {
  aimNear(world, animal, State.wander, placeOf(world, animal), sightOf(world, animal));
}

/** Away from every enemy in sight, each pushing in inverse proportion to its distance. Says whether it saw any. */
export function flee(world: World, animal: number): boolean {
  const { animals, kinds } = world;
  const sight = sightOf(world, animal);
  const away = { x: 0, y: 0, z: 0 };
  let nearestSquared = Infinity;
  animals.enemy[animal] = NO_REF;
  const count = lookFor(world, animal, kinds[animals.kind[animal]].predatorKinds, sight);
  if (count === 0) return false;
  for (let at = 0; at < count; at++) {
    const squared = sighted.x[at] * sighted.x[at] + sighted.y[at] * sighted.y[at] + sighted.z[at] * sighted.z[at];
    if (squared < nearestSquared) animals.enemy[animal] = animals.ref[sighted.rows[at]];
    nearestSquared = Math.min(nearestSquared, squared);
    if (squared < ON_TOP_SQUARED) continue;
    away.x -= sighted.x[at] / squared;
    away.y -= sighted.y[at] / squared;
    away.z -= sighted.z[at] / squared;
  }

  const { x, y, z } = placeOf(world, animal);
  const push = length(length(away.x, away.y), away.z);
  const ahead = push > 0 ? sight / 2 / push : 0;
  const centre = { x: x + away.x * ahead, y: y + away.y * ahead, z: z + away.z * ahead };
  aimNear(world, animal, State.flee, centre, push > 0 ? sight / 2 : sight);
  // With no way out on that side, it goes anywhere.
  return animals.state[animal] === State.flee;
}

/** To where any one of its prey in sight is now. Says whether it saw one. */
export function stalk(world: World, animal: number): boolean {
  const prey = pickPrey(world, animal, sightOf(world, animal));
  world.animals.prey[animal] = prey === NO_ROW ? NO_REF : world.animals.ref[prey];
  if (prey !== NO_ROW) aim(world, animal, State.hunt, placeOf(world, prey));
  return prey !== NO_ROW;
}

export function climb(world: World, animal: number): void {
  const { x, y, z } = placeOf(world, animal);
  aim(world, animal, State.wander, { x, y, z: Math.min(ceilingOf(world.land), z + CLIMB_AFTER_KILL_TILES) });
}
