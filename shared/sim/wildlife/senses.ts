/** The senses of wild animals. They take turns as others do, but look only for what they have a use for. */
import { State } from "../../content/states.ts";
import { isHungry, isThirsty } from "../animals/body.ts";
import { isReadyToMate } from "../animals/breeding.ts";
import { knowsWater } from "../animals/memory.ts";
import { aimGaze, createGaze } from "../animals/senses/gaze.ts";
import { noticeMates } from "../animals/senses/notice-animals.ts";
import { noticeForage, noticePlants, noticeWater } from "../animals/senses/notice-land.ts";
import { CALL_PERIOD_TICKS, LAND_PERIOD_TICKS, SENSE_PERIOD_TICKS } from "../animals/senses/senses.ts";
import { feelGround } from "../animals/wading.ts";
import { NO_ROW, rowOf } from "../core/table.ts";
import type { World } from "../world.ts";
import { pickPrey } from "./niches.ts";
import { startlePrey } from "./wariness.ts";

/** One that has had its drink and knows where the next is gives water only a glance. */
const GLANCE_PERIOD_TICKS = 4 * LAND_PERIOD_TICKS;

const SCENT_TILES = 32;

/** Scratch: it carries nothing from one animal to the next. */
const gaze = createGaze();

export function useWildSenses(world: World): void {
  const { animals, kinds, tick } = world;
  const { id, kind, state } = animals;
  for (let animal = 0; animal < animals.count; animal++) {
    const turn = id[animal] + tick;
    if (turn % SENSE_PERIOD_TICKS !== 0 || state[animal] === State.dead || state[animal] === State.shelter) continue;
    feelGround(world, animal);
    for (const preyKind of kinds[kind[animal]].preyKinds) {
      if (!isHarmless(state[animal])) startlePrey(world, animal, preyKind);
      if (state[animal] === State.eat || !isHungry(animals, animal)) continue;
      aimGaze(world, animal, gaze);
      pickPrey(world, animal, gaze, preyKind);
    }
    if (turn % LAND_PERIOD_TICKS === 0) lookAtLand(world, animal, turn);
    if (turn % CALL_PERIOD_TICKS === 0) seekMate(world, animal);
  }
}

function isHarmless(state: number): boolean {
  return state === State.idle || state === State.eat || state === State.drink || state === State.howl;
}

function lookAtLand(world: World, animal: number, turn: number): void {
  const { animals, kinds, rules } = world;
  const wantsPlants = kinds[animals.kind[animal]].eatsPlants && (rules.flora === "fixed" || isHungry(animals, animal));
  const wantsWater =
    animals.state[animal] !== State.drink &&
    (turn % GLANCE_PERIOD_TICKS === 0 || isThirsty(animals, animal) || !knowsWater(animals, animal));
  if (!wantsPlants && !wantsWater) return;
  aimGaze(world, animal, gaze);
  if (wantsPlants) (rules.flora === "fixed" ? noticePlants : noticeForage)(world, animal, gaze);
  if (wantsWater) noticeWater(world, animal, gaze);
}

/** It is the female who seeks, by scent if her kind has no call. */
function seekMate(world: World, animal: number): void {
  const { animals, kinds, rules } = world;
  if (animals.female[animal] === 0 || !isReadyToMate(animals, animal) || rules.breeding === "clonal") return;
  const { mateCallTiles } = kinds[animals.kind[animal]];
  aimGaze(world, animal, gaze);
  noticeMates(world, animal, gaze, Math.max(mateCallTiles, SCENT_TILES));
  // He comes to meet her.
  const mate = rowOf(animals, animals.mate[animal]);
  if (mate !== NO_ROW) animals.mate[mate] = animals.ref[animal];
}
