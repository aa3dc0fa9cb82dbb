/** How an animal's state and genes decide the way that it is drawn. */
import { EAR_LENGTHS, FIGURES, type Pose } from "../../../assets/catalogue.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import type { FigureKey } from "../../../shared/content/species/record.ts";
import { State } from "../../../shared/content/states.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import { clamp, rampColour } from "../maths.ts";
import type { BadgeName } from "../sprites/art.ts";

const PALEST_SPEED = 0.7;
const DARKEST_SPEED = 1.8;

/** By the coat gene, from black to white. Founders are at 0.4. */
const INHERITED_COATS: Record<FigureKey, readonly number[]> = {
  rabbit: [0x4c4246, 0x86593e, 0xcc9058, 0xecca96, 0xf8eedc, 0xffffff],
  wolf: [0x50525c, 0x868c9c, 0xb8bfcc, 0xdadde4, 0xf0f2f4, 0xffffff],
  fox: [0x55404a, 0xb8441f, 0xf77f30, 0xffb058, 0xffe2b4, 0xffffff],
  hawk: [0x46363a, 0x7c4c32, 0xb47a4a, 0xdcb482, 0xf3e6d0, 0xffffff],
};

/** A body of this size is drawn at the art's own scale. */
const DRAWN_SIZE = 0.95;

/** An animal counts as this much nearer than it is, so that the herbs it stands among do not hide it. */
export const ABOVE_HERBS_TILES = 1.5;

const SETTLING_MS = 1100;

/** In the air a bird is anchored at its middle, which is this far above its feet. */
export const AIR_LIFT_PX = 10;

// prettier-ignore
export const POSE_FRAME_MS: Record<Pose, number> = { rest: 900, walk: 130, run: 75, eat: 220, drink: 300, lie: 1100, call: 380, dead: 1000 };

/** Where coats are not inherited, the colour is free to show speed. */
export function coatOf({ kind, speed, coat }: Pick<AnimalView, "kind" | "speed" | "coat">): number {
  const { coats, figure } = SPECIES[kind].look;
  if (coat !== null) return rampColour(INHERITED_COATS[figure], coat);
  return rampColour(coats, (speed - PALEST_SPEED) / (DARKEST_SPEED - PALEST_SPEED));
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

/** `stateMs` is how long it has been in its state. */
export function poseOf({ state, flags, kind }: AnimalView, stateMs = 0): Pose {
  if (state === State.dead) return "dead";
  if (flags & AnimalFlag.moving) return flags & AnimalFlag.running ? "run" : "walk";
  if (state === State.howl || flags & AnimalFlag.justRaisedAlarm) return "call";
  if (state === State.birth) return "lie";
  if (state === State.drink) return "drink";
  if (state === State.eat) return "eat";
  if (state !== State.idle || stateMs < SETTLING_MS) return "rest";
  // One that gives alarms sits up to look round before it dares lie down.
  return SPECIES[kind].ways.alarmTiles > 0 && stateMs < 2 * SETTLING_MS ? "call" : "lie";
}

/** The one thing most worth saying about a living animal. */
export function cueOf({ state, flags, kind }: AnimalView): BadgeName | null {
  if (state === State.shelter) return null;
  if (flags & AnimalFlag.justBit) return "cue/attack";
  if (flags & AnimalFlag.justRaisedAlarm) return "cue/alarm";
  if (state === State.flee) return "cue/flee";
  if (flags & AnimalFlag.justMated) return "cue/mating";
  if (state === State.howl) return "cue/howl";
  // It is in these two states on its last few steps as well.
  const hasArrived = !(flags & AnimalFlag.moving);
  if (state === State.drink && hasArrived) return "cue/drink";
  if (state === State.eat && hasArrived) return SPECIES[kind].eatsPlants ? "cue/graze" : "cue/feast";
  return flags & AnimalFlag.pregnant ? "cue/pregnant" : null;
}
