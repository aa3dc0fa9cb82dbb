/** Where on the whole map something is likely to happen, judged from the overview's dots. */
import { SPECIES } from "../../../shared/content/species.ts";
import { chunkAt } from "../../../shared/protocol/chunks.ts";
import type { Dot } from "../../../shared/protocol/layouts/dots.ts";
import { clamp } from "../maths.ts";
import type { Point } from "../world-view.ts";
import type { Field, Setting } from "./field.ts";

export interface Haunt extends Point {
  chunk: number;
  promise: number;
}

/** Chunks asked for besides those on screen. Each costs the server its packing and the player its bytes. */
const SCOUTED_CHUNKS = 6;
/** A place this far off is worth half as much. */
const HALF_WORTH_TILES = 50;
const SUBJECT_ROOM_TILES = 16;
const GOLDEN_ANGLE = 2.4;

/** The middle of the life in each chunk that has any. Hunters among prey promise most. */
export function hauntsOf({ world, now }: Field): Haunt[] {
  const byChunk = new Map<number, Dot[]>();
  for (const dot of now.animalDots.length > 0 ? now.animalDots : now.plantDots) {
    const chunk = chunkAt(world, dot.x, dot.y);
    const dots = byChunk.get(chunk) ?? [];
    dots.push(dot);
    byChunk.set(chunk, dots);
  }
  return Array.from(byChunk, ([chunk, dots]) => {
    const hunters = dots.filter(({ kind }) => SPECIES[kind].prey.length > 0).length;
    const mean = (axis: keyof Point): number => dots.reduce((sum, dot) => sum + dot[axis], 0) / dots.length;
    return { chunk, x: mean("x"), y: mean("y"), promise: Math.sqrt(dots.length - hunters + 0.2) * (1 + hunters) };
  });
}

export function chunksToScout(field: Field, from: Point, onScreen: readonly number[]): number[] {
  const worth = (haunt: Haunt): number =>
    haunt.promise / (1 + (field.tilesBetween(haunt, from) / HALF_WORTH_TILES) ** 2);
  return hauntsOf(field)
    .filter(({ chunk }) => !onScreen.includes(chunk))
    .toSorted((one, other) => worth(other) - worth(one))
    .slice(0, SCOUTED_CHUNKS)
    .map(({ chunk }) => chunk);
}

/** The chunks that a subject is in or could run into, wherever the camera has got to. */
export function chunksRound(size: Setting, { x, y }: Point): number[] {
  const sides = [-SUBJECT_ROOM_TILES, SUBJECT_ROOM_TILES];
  return sides.flatMap((dx) =>
    sides.map((dy) =>
      chunkAt(size, clamp(size.projection.wrap(x + dx), 0, size.width - 1), clamp(y + dy, 0, size.height - 1)),
    ),
  );
}

/** For a world with nothing in it: points round its middle that never repeat. */
export function tourStop({ world: { width, height } }: Field, stop: number): Point {
  const angle = stop * GOLDEN_ANGLE;
  return { x: width * (0.5 + 0.15 * Math.cos(angle)), y: height * (0.5 + 0.15 * Math.sin(angle)) };
}
