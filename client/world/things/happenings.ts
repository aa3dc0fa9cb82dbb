/** What an animal has just done, as told by two views of it. */
import { SPECIES } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";

function isBusy({ state, flags }: AnimalView, activity: number): boolean {
  return state === activity && !(flags & AnimalFlag.moving);
}

/** Each happens when its test begins to hold. */
const ONSETS = {
  bit: ({ flags }) => (flags & AnimalFlag.justBit) > 0,
  mated: ({ flags }) => (flags & AnimalFlag.justMated) > 0,
  conceived: ({ flags }) => (flags & AnimalFlag.pregnant) > 0 && !(flags & AnimalFlag.justMated),
  alarmed: ({ flags }) => (flags & AnimalFlag.justRaisedAlarm) > 0,
  fled: ({ state }) => state === State.flee,
  howled: ({ state }) => state === State.howl,
  hid: ({ state }) => state === State.shelter,
  emerged: ({ state }) => state !== State.shelter,
  drank: (view) => isBusy(view, State.drink),
  grazed: (view) => isBusy(view, State.eat) && SPECIES[view.kind].eatsPlants,
  feasted: (view) => isBusy(view, State.eat) && !SPECIES[view.kind].eatsPlants,
} satisfies Record<string, (view: AnimalView) => boolean>;
type Onset = keyof typeof ONSETS;
const ONSET_KEYS = Object.keys(ONSETS) as Onset[];

export type Happening = Onset | "added" | "born" | "removed" | "dived" | "died";

export function happeningsBetween(before: AnimalView, after: AnimalView): Happening[] {
  if (after.state === State.dead) return before.state === State.dead ? [] : ["died"];
  return ONSET_KEYS.filter((key) => ONSETS[key](after) && !ONSETS[key](before));
}
