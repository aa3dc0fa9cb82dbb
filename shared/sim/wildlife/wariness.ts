/** How prey comes to know of a hunter: by its own senses, or by a neighbour's alarm. */
import { State } from "../../content/states.ts";
import { CHASE_TILES, tilesBetween } from "../animals/distances.ts";
import { canGetAt } from "../animals/range.ts";
import { aimGaze, createGaze, sees } from "../animals/senses/gaze.ts";
import { NO_REF, NO_ROW, rowOf } from "../core/table.ts";
import type { World } from "../world.ts";
import { visibilityOf } from "./coats.ts";
import { around } from "./neighbours.ts";

const ALARM_CUE_TICKS = 8;

/** Scratch: they carry nothing from one hunter to the next. */
const gaze = createGaze();
const startled: number[] = [];

function isOut(state: number): boolean {
  return state !== State.dead && state !== State.shelter;
}

/** Hunters are few, so it is far cheaper to ask who notices each than what each of their prey notices. */
export function startlePrey(world: World, hunter: number, preyKind: number): void {
  const { animals, animalGrid, kinds } = world;
  const { found, foundX, foundY } = animalGrid;
  const heardTiles = kinds[animals.kind[hunter]].ways.noticedWithinTiles;
  const seenTiles = heardTiles * visibilityOf(world, hunter);
  startled.length = 0;
  for (let at = 0, count = animalGrid.search(around(world, hunter, heardTiles), preyKind); at < count; at++) {
    const prey = found[at];
    const squared = foundX[at] * foundX[at] + foundY[at] * foundY[at];
    if (squared > heardTiles * heardTiles || !isOut(animals.state[prey])) continue;
    const enemy = rowOf(animals, animals.enemy[prey]);
    if (enemy === hunter || (enemy !== NO_ROW && tilesBetween(world, prey, enemy) <= Math.sqrt(squared))) continue;
    aimGaze(world, prey, gaze);
    const isSeen = squared <= seenTiles * seenTiles && sees(gaze, -foundX[at], -foundY[at]);
    if (!(isSeen || squared <= gaze.hearingSquared) || !canGetAt(world, hunter, prey)) continue;
    animals.enemy[prey] = animals.ref[hunter];
    if (enemy === NO_ROW) startled.push(prey);
  }
  for (const prey of startled) raiseAlarm(world, prey, hunter);
}

/** Those who hear it flee too, but do not pass it on. */
function raiseAlarm(world: World, caller: number, hunter: number): void {
  const { animals, animalGrid, kinds } = world;
  const { found, foundX, foundY } = animalGrid;
  const { alarmTiles } = kinds[animals.kind[caller]].ways;
  if (alarmTiles === 0) return;
  animals.alarmCueTicksLeft[caller] = ALARM_CUE_TICKS;
  for (
    let at = 0, count = animalGrid.search(around(world, caller, alarmTiles), animals.kind[caller]);
    at < count;
    at++
  ) {
    const hearer = found[at];
    if (foundX[at] * foundX[at] + foundY[at] * foundY[at] > alarmTiles * alarmTiles) continue;
    if (animals.enemy[hearer] !== NO_REF || !isOut(animals.state[hearer])) continue;
    if (tilesBetween(world, hearer, hunter) <= CHASE_TILES) animals.enemy[hearer] = animals.ref[hunter];
  }
}
