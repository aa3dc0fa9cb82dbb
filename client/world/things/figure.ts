/** What is remembered about how an animal was drawn. */
import { State } from "../../../shared/content/states.ts";
import type { AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import { hash } from "../maths.ts";
import type { BadgeName, Sprite } from "../sprites/art.ts";
import { coatOf, cueOf } from "./animal-look.ts";
import type { Drawn } from "./hit-test.ts";

export interface Figure extends Drawn {
  facesLeft: boolean;
  facesAway: boolean;
  /** In the air, in radians: these ease after the track's own. */
  bearing: number;
  pitch: number;
  /** Its own clock, which stops with the world, and what that read when its state began. */
  clockMs: number;
  state: number;
  stateSinceMs: number;
  /** From 0 to 1: how far it is into its home, and how far out of sight there. */
  settled: number;
  hidden: number;
  seat: number;
  /** From 0 to 1: how far it is behind leaves. */
  veiled: number;
  /** Its body's place among this frame's standing sprites. */
  stamp: number;
  coat: number;
  /** What it has had to say since it last changed, and what is showing. */
  latestCue: BadgeName | null;
  shownCue: BadgeName | null;
  cueMs: number;
}

export function newFigure(view: AnimalView, sprite: Sprite, seat: number | undefined): Figure {
  const { id, state, headingX, headingY } = view;
  const clockMs = hash(id, 0, 31) * 4000;
  const isHome = state === State.shelter;
  return {
    id,
    x: 0,
    y: 0,
    sprite,
    scale: 1,
    isCentred: false,
    facesLeft: false,
    facesAway: false,
    bearing: Math.atan2(headingY, headingX),
    pitch: 0,
    coat: coatOf(view),
    clockMs,
    state,
    stateSinceMs: clockMs,
    settled: Number(isHome),
    hidden: Number(isHome && seat === undefined),
    seat: seat ?? 0,
    veiled: 0,
    stamp: 0,
    latestCue: state === State.dead ? "cue/death" : cueOf(view),
    shownCue: null,
    cueMs: -Infinity,
  };
}
