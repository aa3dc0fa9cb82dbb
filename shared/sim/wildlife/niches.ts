/** Niches: each hunter finds its prey in its own way, at its own hours. Any of them takes a carcass. */
import { State } from "../../content/states.ts";
import { FULL_STAMINA } from "../animals/body.ts";
import { hasMeat } from "../animals/death.ts";
import { CHASE_TILES, tilesBetween } from "../animals/distances.ts";
import { canGetTo } from "../animals/range.ts";
import { sees, seesOrHears, type Gaze } from "../animals/senses/gaze.ts";
import { clamp } from "../core/maths.ts";
import { NO_ROW, rowOf } from "../core/table.ts";
import type { World } from "../world.ts";
import { isUnderLeaves, visibilityOf } from "./coats.ts";

/** A courser expects to gain on its prey by this share of its own pace. */
const USUAL_GAIN = 1 / 3;
/** Even the fleetest prey is worth a try from close by, and the lame are seen from only so far. */
const EASE = { least: 0.3, most: 1.6 };

/** How fast it would gain on this one, as a multiple of the usual. */
function easeOf({ animals: { kind, speed, vigour }, kinds }: World, hunter: number, prey: number): number {
  const hunterPace = speed[hunter] * kinds[kind[hunter]].runFactor;
  const preyPace = speed[prey] * vigour[prey] * kinds[kind[prey]].runFactor;
  return clamp((1 - preyPace / hunterPace) / USUAL_GAIN, EASE.least, EASE.most);
}

/** The share of the usual distance from which this hunter goes for it; 0 if it would not. */
function plainnessOf(world: World, hunter: number, prey: number): number {
  const { animals, kinds } = world;
  if (animals.state[prey] === State.dead) return hasMeat(animals, prey) ? 1 : 0;
  const { findsPreyBy, chasesYoung, singlesOutSlow } = kinds[animals.kind[hunter]].ways;
  const canChase =
    animals.state[hunter] === State.hunt || (animals.stamina[hunter] === FULL_STAMINA && animals.drowsy[hunter] === 0);
  if (!canChase || animals.state[prey] === State.shelter) return 0;
  // A cub can catch nothing else.
  if (!chasesYoung && animals.childDaysLeft[prey] > 1 && animals.childDaysLeft[hunter] === 0) return 0;
  if (findsPreyBy === "sightFromAbove" && isUnderLeaves(world, prey)) return 0;
  return (findsPreyBy === "ear" ? 1 : visibilityOf(world, prey)) * (singlesOutSlow ? easeOf(world, hunter, prey) : 1);
}

/** It picks whichever seems nearest, and what is well hidden or hard to catch seems far. */
export function pickPrey(world: World, hunter: number, gaze: Gaze, preyKind: number): void {
  const { animals, animalGrid, land } = world;
  const { found, foundX, foundY } = animalGrid;
  const current = rowOf(animals, animals.prey[hunter]);
  const plainness = current === NO_ROW ? 0 : plainnessOf(world, hunter, current);
  let nearest = plainness === 0 ? CHASE_TILES : Math.min(CHASE_TILES, tilesBetween(world, hunter, current) / plainness);
  for (let at = 0, count = animalGrid.search(gaze, preyKind); at < count; at++) {
    const prey = found[at];
    const squared = foundX[at] * foundX[at] + foundY[at] * foundY[at];
    if (squared >= CHASE_TILES * CHASE_TILES) continue;
    if (!(animals.state[prey] === State.dead ? sees : seesOrHears)(gaze, foundX[at], foundY[at])) continue;
    const share = plainnessOf(world, hunter, prey);
    if (Math.sqrt(squared) >= nearest * share || !canGetTo(land, gaze.range, animals.x[prey], animals.y[prey]))
      continue;
    animals.prey[hunter] = animals.ref[prey];
    nearest = Math.sqrt(squared) / share;
  }
}
