/** A story is something to watch until it ends; its shot is how to show it just now. */
import type { Point } from "../world-view.ts";
import type { Field } from "./field.ts";

export interface Shot {
  place: Point;
  /** How far round the place must be in view. */
  radiusTiles: number;
  caption: string;
  /** The id of the animal that the caption speaks of. */
  subject?: number;
}

export type StoryKind = "hunt" | "birth" | "arrival" | "portrait" | "landscape";

export interface Story {
  kind: StoryKind;
  shot: Shot;
  /** Brings the shot up to date. Returns true once the outcome is known; it is not called again. */
  follow(field: Field): boolean;
}

export const CLOSE_UP_TILES = 7;

export function closeUp({ x, y, id }: Point & { id: number }, caption: string): Shot {
  return { place: { x, y }, radiusTiles: CLOSE_UP_TILES, caption, subject: id };
}
