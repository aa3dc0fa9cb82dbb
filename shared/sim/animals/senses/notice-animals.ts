/** Noticing enemies, prey and mates. Of each an animal keeps one in mind, until it notices a nearer. */
import { State } from "../../../content/states.ts";
import { NO_REF, NO_ROW, rowOf } from "../../core/table.ts";
import { searchAround } from "../../land/grid.ts";
import type { World } from "../../world.ts";
import { FULL_STAMINA } from "../body.ts";
import { isFertile, isReadyToMate } from "../breeding.ts";
import { hasMeat } from "../death.ts";
import { CHASE_TILES, tilesBetween } from "../distances.ts";
import { canGetAt, canGetTo } from "../range.ts";
import { sees, seesOrHears, type Gaze } from "./gaze.ts";

/** Nearer than the distance at which a flight ends, or an animal would start and stop fleeing with every step. */
const ALARM_TILES = 12;

function squaredDistanceToBeat(world: World, animal: number, current: number, limitTiles: number): number {
  const tiles = current === NO_ROW ? limitTiles : Math.min(limitTiles, tilesBetween(world, animal, current));
  return tiles * tiles;
}

export function noticeEnemies(world: World, animal: number, gaze: Gaze, enemyKind: number): void {
  const { animals, animalGrid } = world;
  const { found, foundX, foundY } = animalGrid;
  const count = animalGrid.search(gaze, enemyKind);
  if (count === 0) return;
  let nearestSquared = squaredDistanceToBeat(world, animal, rowOf(animals, animals.enemy[animal]), ALARM_TILES);
  for (let at = 0; at < count; at++) {
    const squared = foundX[at] * foundX[at] + foundY[at] * foundY[at];
    if (squared >= nearestSquared || !seesOrHears(gaze, foundX[at], foundY[at])) continue;
    const enemy = found[at];
    if (animals.state[enemy] === State.dead || !canGetAt(world, enemy, animal)) continue;
    animals.enemy[animal] = animals.ref[enemy];
    nearestSquared = squared;
  }
}

/** A hunter too tired to start a chase has eyes only for corpses, which cannot be heard. */
export function noticePrey(world: World, animal: number, gaze: Gaze, preyKind: number): void {
  const { animals, animalGrid, land } = world;
  const { state, x, y } = animals;
  const { found, foundX, foundY } = animalGrid;
  const canChase = state[animal] === State.hunt || animals.stamina[animal] === FULL_STAMINA;
  const current = rowOf(animals, animals.prey[animal]);
  const isCurrentOfUse = current !== NO_ROW && (canChase || state[current] === State.dead);
  let nearestSquared = squaredDistanceToBeat(world, animal, isCurrentOfUse ? current : NO_ROW, CHASE_TILES);
  for (let at = 0, count = animalGrid.search(gaze, preyKind); at < count; at++) {
    const prey = found[at];
    const squared = foundX[at] * foundX[at] + foundY[at] * foundY[at];
    if (squared >= nearestSquared) continue;
    const isNoticed =
      state[prey] === State.dead
        ? hasMeat(animals, prey) && sees(gaze, foundX[at], foundY[at])
        : canChase && seesOrHears(gaze, foundX[at], foundY[at]);
    if (!isNoticed || !canGetTo(land, gaze.range, x[prey], y[prey])) continue;
    animals.prey[animal] = animals.ref[prey];
    nearestSquared = squared;
  }
}

/** With `callTiles` above 0 it finds mates within that distance, seen or not. That widens the gaze's search box. */
export function noticeMates(world: World, animal: number, gaze: Gaze, callTiles: number): void {
  const { animals, animalGrid, land } = world;
  const { female, x, y } = animals;
  const { found, foundX, foundY } = animalGrid;
  const current = rowOf(animals, animals.mate[animal]);
  if (current === NO_ROW || !isFertile(animals, current)) animals.mate[animal] = NO_REF;
  const rival = current !== NO_ROW && isReadyToMate(animals, current) ? current : NO_ROW;
  let nearestSquared = squaredDistanceToBeat(world, animal, rival, callTiles > 0 ? callTiles : Infinity);
  const count = animalGrid.search(callTiles > 0 ? searchAround(gaze, callTiles) : gaze, animals.kind[animal]);
  for (let at = 0; at < count; at++) {
    const mate = found[at];
    const squared = foundX[at] * foundX[at] + foundY[at] * foundY[at];
    if (squared >= nearestSquared || (callTiles === 0 && !seesOrHears(gaze, foundX[at], foundY[at]))) continue;
    if (female[mate] === female[animal] || !isReadyToMate(animals, mate)) continue;
    if (!canGetTo(land, gaze.range, x[mate], y[mate])) continue;
    animals.mate[animal] = animals.ref[mate];
    nearestSquared = squared;
  }
}
