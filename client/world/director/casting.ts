/** Weighs what could be shown next. Near things beat far ones, and what was shown lately gives way. */
import { SPECIES } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import { TICKS_PER_SECOND } from "../../../shared/content/time.ts";
import type { AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import type { Point } from "../world-view.ts";
import { birthStory, ticksUntilDue } from "./birth.ts";
import { isAlive, isPregnant, type Field } from "./field.ts";
import { huntStory, quarryOf } from "./hunt.ts";
import { landscapeStory, portraitStory } from "./interludes.ts";
import { hauntsOf, tourStop } from "./scouting.ts";
import type { Story, StoryKind } from "./story.ts";

export interface Shown {
  kind: StoryKind;
  place: Point;
  subject: number | undefined;
}

export interface Situation {
  field: Field;
  camera: Point;
  /** The world's speed, as a multiple of 1x. */
  pace: number;
  /** The last few stories, latest first. */
  shown: readonly Shown[];
}

/** Enough for the camera to arrive before the outcome. */
const LEAST_LEAD_SECONDS = 0.8;
const LONGEST_WAIT_SECONDS = 7;
const HALF_WORTH_TILES = 45;
const SAME_PLACE_TILES = 30;
/** In a crowd, only the hunters nearest the camera are looked into. */
const MAX_HUNTERS = 24;

export function castEvent(situation: Situation): Story | null {
  const { field, pace, shown } = situation;
  const offers: { worth: number; tell: () => Story }[] = [];
  const offer = (kind: StoryKind, animal: AnimalView, worth: number, tell: () => Story): void => {
    const run = [...shown, null].findIndex((story) => story?.kind !== kind);
    if (!wasShown(situation, animal)) offers.push({ worth: worth * 0.45 ** run * nearness(situation, animal), tell });
  };

  // The kinds of hunter take turns.
  const lastHunter = field.byId.get(shown.find(({ kind }) => kind === "hunt")?.subject ?? -1);
  const hunters = field.now.animals.filter(({ state }) => state === State.hunt);
  for (const hunter of hunters.toSorted(byNearness(situation)).slice(0, MAX_HUNTERS)) {
    const quarry = quarryOf(field, hunter);
    if (!quarry) continue;
    // One that is already at its quarry's heels would be over before the camera came.
    const worth = Math.min(1, (field.tilesBetween(hunter, quarry) + hunter.altitude) / 8) * 2;
    const isFresh = lastHunter !== undefined && lastHunter.kind !== hunter.kind;
    offer("hunt", hunter, isFresh ? worth * 2 : worth, () => huntStory(field, hunter, quarry));
  }
  for (const mother of field.now.animals.filter(isPregnant)) {
    const seconds = ticksUntilDue(field, mother) / TICKS_PER_SECOND / pace;
    if (seconds < LEAST_LEAD_SECONDS || seconds > LONGEST_WAIT_SECONDS) continue;
    const rarity = SPECIES[mother.kind].prey.length > 0 ? 3 : 1;
    offer("birth", mother, rarity / (1 + Math.abs(seconds - 2.5) / 3), () => birthStory(field, mother));
  }
  return best(offers, ({ worth }) => worth)?.tell() ?? null;
}

/** Hunters come first, since a chase may start while the camera is on one. */
export function castPortrait(situation: Situation): Story | null {
  const { field } = situation;
  const fresh = field.now.animals.filter(
    (animal) => isAlive(animal) && animal.state !== State.shelter && !wasShown(situation, animal),
  );
  const star = best(fresh, (animal) => {
    const isBusy = animal.state !== State.idle && animal.state !== State.wander;
    return (SPECIES[animal.kind].prey.length > 0 ? 3 : 1) * (isBusy ? 2 : 1) * nearness(situation, animal);
  });
  return star ? portraitStory(field, star) : null;
}

export function castLandscape({ field, shown }: Situation, storiesSoFar: number): Story {
  const haunt = best(hauntsOf(field), (each) => {
    const visits = shown.filter(({ place }) => field.tilesBetween(place, each) < SAME_PLACE_TILES).length;
    return each.promise * 0.1 ** visits;
  });
  return landscapeStory(field, haunt ? { x: haunt.x, y: haunt.y } : tourStop(field, storiesSoFar));
}

/** Whether every story remembered was in one neighbourhood. */
export function hasLingered({ field, shown, camera }: Situation, stories: number): boolean {
  return (
    shown.length >= stories && shown.every(({ place }) => field.tilesBetween(place, camera) < 1.5 * SAME_PLACE_TILES)
  );
}

/** An animal that only sat for its portrait may still star in a hunt or a birth. */
function wasShown({ shown }: Situation, { id }: AnimalView): boolean {
  return shown.some(({ subject, kind }, age) => subject === id && (kind !== "portrait" || age > 0));
}

function nearness({ field, camera }: Situation, place: Point): number {
  return 1 / (1 + (field.tilesBetween(camera, place) / HALF_WORTH_TILES) ** 2);
}

function byNearness({ field, camera }: Situation): (one: Point, other: Point) => number {
  return (one, other) => field.tilesBetween(camera, one) - field.tilesBetween(camera, other);
}

function best<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item | undefined {
  const worths = items.map(worthOf);
  return items[worths.reduce((top, worth, index) => (worth > worths[top] ? index : top), 0)];
}
