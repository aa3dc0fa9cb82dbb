/** A gaze is what one animal can sense just now: a box straight ahead that it sees, and a circle that it hears. */
import type { Species } from "../../../content/species.ts";
import { scramble } from "../../core/maths.ts";
import type { Search } from "../../land/grid.ts";
import type { World } from "../../world.ts";
import { rangeOf } from "../range.ts";

export interface Gaze extends Search {
  headingX: number;
  headingY: number;
  visionLength: number;
  visionHalfWidth: number;
  hearingSquared: number;
  range: number;
}

export function createGaze(): Gaze {
  const search = { x: 0.5, y: 0.5, minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5, turn: 0 };
  return {
    ...search,
    headingX: 0.5,
    headingY: 0.5,
    visionLength: 0.5,
    visionHalfWidth: 0.5,
    hearingSquared: 0.5,
    range: 0,
  };
}

/** The two senses share one budget. */
export function visionLength({ visionLengthTiles }: Species, visionShare: number): number {
  return visionLengthTiles * visionShare;
}

export function hearingRadius({ hearingRadiusTiles }: Species, visionShare: number): number {
  return hearingRadiusTiles * (1 - visionShare);
}

/** Also sets the gaze's search box, to just hold both senses. */
export function aimGaze(world: World, animal: number, gaze: Gaze): void {
  const { animals, kinds, tick } = world;
  const kind = kinds[animals.kind[animal]];
  const x = (gaze.x = animals.x[animal]);
  const y = (gaze.y = animals.y[animal]);
  const headingX = (gaze.headingX = animals.headingX[animal]);
  const headingY = (gaze.headingY = animals.headingY[animal]);
  const ahead = (gaze.visionLength = visionLength(kind, animals.visionShare[animal]));
  const aside = (gaze.visionHalfWidth = kind.visionWidthTiles / 2);
  const heard = hearingRadius(kind, animals.visionShare[animal]);
  gaze.hearingSquared = heard * heard;
  gaze.range = rangeOf(world, animal);
  gaze.turn = scramble(tick + animal) & 0xffff;
  gaze.minX = x + Math.min(-heard, Math.min(0, headingX * ahead) - Math.abs(headingY) * aside);
  gaze.maxX = x + Math.max(heard, Math.max(0, headingX * ahead) + Math.abs(headingY) * aside);
  gaze.minY = y + Math.min(-heard, Math.min(0, headingY * ahead) - Math.abs(headingX) * aside);
  gaze.maxY = y + Math.max(heard, Math.max(0, headingY * ahead) + Math.abs(headingX) * aside);
}

export function sees(gaze: Gaze, offsetX: number, offsetY: number): boolean {
  const ahead = offsetX * gaze.headingX + offsetY * gaze.headingY;
  const aside = offsetX * gaze.headingY - offsetY * gaze.headingX;
  return ahead >= 0 && ahead <= gaze.visionLength && Math.abs(aside) <= gaze.visionHalfWidth;
}

export function seesOrHears(gaze: Gaze, offsetX: number, offsetY: number): boolean {
  return offsetX * offsetX + offsetY * offsetY <= gaze.hearingSquared || sees(gaze, offsetX, offsetY);
}
