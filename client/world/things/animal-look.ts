/** How an animal's state and genes decide the way that it is drawn. */
import { EAR_LENGTHS, FIGURES, type Pose } from "../../../assets/catalogue.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import { clamp, rampColour } from "../maths.ts";
import type { BadgeName } from "../sprites/art.ts";

const PALEST_SPEED = 0.7;
const DARKEST_SPEED = 1.8;

/** The size of body that the art is drawn for. */
const DRAWN_SIZE = 1.2;

/** In the air a bird is anchored at its middle, which is this far above its feet. */
export const AIR_LIFT_PX = 10;

export const POSE_FRAME_MS: Record<Pose, number> = { rest: 900, walk: 130, run: 75, eat: 220, drink: 300, dead: 1000 };

export function coatOf(kind: number, speed: number): number {
  return rampColour(SPECIES[kind].look.coats, (speed - PALEST_SPEED) / (DARKEST_SPEED - PALEST_SPEED));
}

export function isDyed(kind: number): boolean {
  return FIGURES[SPECIES[kind].look.figure].isDyed;
}

/** Founders share their senses about evenly, so the steps lie close to a half. */
export function earsOf({ hearing }: AnimalView): number {
  return clamp(Math.floor((hearing - 0.5) * 6 + EAR_LENGTHS / 2), 0, EAR_LENGTHS - 1);
}

/** A little less than in proportion, so that the newborn can still be seen. */
export function bodyScaleOf({ size }: AnimalView): number {
  return 0.15 + (0.85 * size) / DRAWN_SIZE;
}

/** Far out, animals are drawn larger than life. */
export function farScale(zoom: number): number {
  return Math.max(1, (0.7 / zoom) ** 0.6);
}

export function poseOf({ state, flags }: AnimalView): Pose {
  if (state === State.dead) return "dead";
  if (flags & AnimalFlag.moving) return flags & AnimalFlag.running ? "run" : "walk";
  if (state === State.drink) return "drink";
  return state === State.eat ? "eat" : "rest";
}

/** The one thing most worth saying about a living animal. */
export function cueOf({ state, flags, kind }: AnimalView): BadgeName | null {
  if (flags & AnimalFlag.justBit) return "cue/attack";
  if (state === State.flee) return "cue/flee";
  if (flags & AnimalFlag.justMated) return "cue/mating";
  if (state === State.drink) return "cue/drink";
  if (state === State.eat) return SPECIES[kind].eatsPlants ? "cue/graze" : "cue/feast";
  return flags & AnimalFlag.pregnant ? "cue/pregnant" : null;
}
