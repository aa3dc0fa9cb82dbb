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
  phaseMs: number;
  coat: number;
  /** What it has had to say since it last changed, and what is showing. */
  latestCue: BadgeName | null;
  shownCue: BadgeName | null;
  cueMs: number;
}

export function newFigure(view: AnimalView, sprite: Sprite): Figure {
  const { id, state, kind, speed, headingX, headingY } = view;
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
    coat: coatOf(kind, speed),
    phaseMs: hash(id, 0, 31) * 4000,
    latestCue: state === State.dead ? "cue/death" : cueOf(view),
    shownCue: null,
    cueMs: -Infinity,
  };
}
