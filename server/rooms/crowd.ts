/** How much a viewer is shown of a crowd: its places less finely, and of a vast one only a part. */
import { SPECIES } from "../../shared/content/species.ts";
import { ANIMAL_BYTES, ANIMAL_LAYOUT, kindAt, roughen } from "../../shared/protocol/layouts/animals.ts";
import { readId } from "../../shared/protocol/layouts/position.ts";
import { sortRecords } from "../../shared/protocol/layouts/record-changes.ts";
import { scramble } from "../../shared/sim/index.ts";

/** Of the animals in view. */
export const MOST_SHOWN_FINELY = 1500;
/** Of one kind, so that a plague of rabbits hides no wolf. */
export const MOST_SHOWN_OF_A_KIND = 8000;
/** Each step of thinning keeps this share. */
const KEPT_SHARE = 0.75;
/** A crowd must shrink well below a limit before it is shown more fully, or it would flicker. */
const EASING_SHARE = 0.85;

export interface Detail {
  isRough: boolean;
  /** Steps, by kind. */
  thinning: readonly number[];
}

export const FULL_DETAIL: Detail = { isRough: false, thinning: SPECIES.map(() => 0) };

export function countKinds(animals: Uint8Array): number[] {
  const counts = SPECIES.map(() => 0);
  for (let start = 0; start < animals.length; start += ANIMAL_BYTES) counts[kindAt(animals, start)]++;
  return counts;
}

/** `counts` are by kind. A paused world is shown exactly as it stands, but for the thinning. */
export function detailFor(counts: readonly number[], isPaused: boolean, before: Detail): Detail {
  const total = counts.reduce((sum, count) => sum + count);
  const stepsTo = (count: number, most: number): number =>
    count <= most ? 0 : Math.ceil(Math.log(most / count) / Math.log(KEPT_SHARE));
  return {
    isRough: !isPaused && total > MOST_SHOWN_FINELY * (before.isRough ? EASING_SHARE : 1),
    thinning: counts.map((count, kind) => {
      const eased = Math.min(before.thinning[kind], stepsTo(count, MOST_SHOWN_OF_A_KIND * EASING_SHARE));
      return Math.max(eased, stepsTo(count, MOST_SHOWN_OF_A_KIND));
    }),
  };
}

/** In the order of their ids. Thinning goes by id, so the same ones stay in sight, and it spares `sparedId`. */
export function showAnimals(animals: Uint8Array, { isRough, thinning }: Detail, sparedId: number | null): Uint8Array {
  const bars = thinning.map((steps) => KEPT_SHARE ** steps * 2 ** 32);
  const shown = sortRecords(ANIMAL_LAYOUT, animals, (start) => {
    const id = readId(animals, start);
    return scramble(id) < bars[kindAt(animals, start)] || id === sparedId;
  });
  if (isRough) roughen(shown);
  return shown;
}
