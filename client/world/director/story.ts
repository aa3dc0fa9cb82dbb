/** A story is something to watch until it ends; its shot is how to show it just now. */
import type { AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import type { Place } from "../camera/projection.ts";
import type { Field } from "./field.ts";

export interface Shot {
  place: Place;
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

/** A bird is framed together with its shadow. */
export function closeUp({ x, y, id, altitude }: AnimalView, caption: string): Shot {
  return { place: { x, y, altitude: altitude / 2 }, radiusTiles: CLOSE_UP_TILES + altitude / 2, caption, subject: id };
}
