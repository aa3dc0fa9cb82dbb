/** How much a viewer is shown of a crowd: its places less finely, and of a vast one only a part. */
import { SPECIES } from "../../shared/content/species.ts";
import { ANIMAL_BYTES, ANIMAL_LAYOUT, kindAt, roughen } from "../../shared/protocol/layouts/animals.ts";
import { readId } from "../../shared/protocol/layouts/position.ts";
import { sortRecords } from "../../shared/protocol/layouts/record-changes.ts";
import { scramble } from "../../shared/sim/index.ts";

/** With more animals than this in view, a place is given to a 32nd of a tile, an 8th, and a quarter. */
const ROUGHNESS = [
  { over: 0, droppedBits: 2 },
  { over: 1500, droppedBits: 4 },
  { over: 5000, droppedBits: 5 },
];
/** Of one kind, so that a plague of rabbits hides no wolf. */
export const MOST_SHOWN_OF_A_KIND = 8000;
/** Each step of thinning keeps this share. */
const KEPT_SHARE = 0.75;
/** A crowd must shrink well below a limit before it is shown more fully, or it would flicker. */
const EASING_SHARE = 0.85;

export interface Detail {
  droppedBits: number;
  /** Steps, by kind. */
  thinning: readonly number[];
}

export const FULL_DETAIL: Detail = { droppedBits: 0, thinning: SPECIES.map(() => 0) };

export function countKinds(animals: Uint8Array): number[] {
  const counts = SPECIES.map(() => 0);
  for (let start = 0; start < animals.length; start += ANIMAL_BYTES) counts[kindAt(animals, start)]++;
  return counts;
}

/** `counts` are by kind. A paused world is shown exactly as it stands, but for the thinning. */
export function detailFor(counts: readonly number[], isPaused: boolean, before: Detail): Detail {
  const total = counts.reduce((sum, count) => sum + count);
  const bitsFor = (count: number): number => ROUGHNESS.findLast(({ over }) => count > over)?.droppedBits ?? 0;
  const stepsFor = (count: number): number =>
    count <= MOST_SHOWN_OF_A_KIND ? 0 : Math.ceil(Math.log(MOST_SHOWN_OF_A_KIND / count) / Math.log(KEPT_SHARE));
  const ease = (levelFor: (count: number) => number, count: number, last: number): number =>
    Math.max(levelFor(count), Math.min(last, levelFor(count / EASING_SHARE)));
  return {
    droppedBits: isPaused ? 0 : ease(bitsFor, total, before.droppedBits),
    thinning: counts.map((count, kind) => ease(stepsFor, count, before.thinning[kind])),
  };
}

/** In the order of their ids. Thinning goes by id, so the same ones stay in sight, and it spares `sparedId`. */
export function showAnimals(
  animals: Uint8Array,
  { droppedBits, thinning }: Detail,
  sparedId: number | null,
): Uint8Array {
  const bars = thinning.map((steps) => KEPT_SHARE ** steps * 2 ** 32);
  const shown = sortRecords(ANIMAL_LAYOUT, animals, (start) => {
    const id = readId(animals, start);
    return scramble(id) < bars[kindAt(animals, start)] || id === sparedId;
  });
  roughen(shown, droppedBits);
  return shown;
}
