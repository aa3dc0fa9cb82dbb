/** What to show between hunts and births: newcomers, one animal at its business, or a stretch of land. */
import { SPECIES, SPECIES_KEYS } from "../../../shared/content/species.ts";
import { STATE_KEYS, type StateKey } from "../../../shared/content/states.ts";
import type { WorldEvent } from "../../../shared/protocol/census.ts";
import type { AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import type { Point } from "../world-view.ts";
import { isAlive, type Field } from "./field.ts";
import { closeUp, type Story } from "./story.ts";

export type Immigration = Extract<WorldEvent, { type: "immigration" }>;

const ARRIVAL_TILES = 16;
const LANDSCAPE_TILES = 26;

const DOINGS: Record<StateKey, string> = {
  wander: "is wandering",
  idle: "is resting",
  searchWorld: "is searching for food or water",
  pursueFood: "is off to graze",
  pursueWater: "is off to the water",
  hunt: "is after a meal",
  eat: "is eating",
  drink: "is drinking",
  pursueMate: "is courting",
  birth: "is giving birth",
  flee: "is running from danger",
  dead: "has died",
  goHome: "is going home",
  shelter: "is safe at home",
  howl: "is howling",
};
const DOINGS_ALOFT: Partial<Record<StateKey, string>> = { wander: "is soaring", idle: "is hovering" };
/** States can change faster than anyone reads. */
const CAPTION_TICKS = 15;

export function portraitStory(first: Field, animalAtFirst: AnimalView): Story {
  const describe = ({ state, altitude }: AnimalView): string => {
    const key = STATE_KEYS[state];
    return `${first.titleOf(animalAtFirst)} ${(altitude > 0 && DOINGS_ALOFT[key]) || DOINGS[key]}`;
  };
  let captionTick = first.now.tick;
  return {
    kind: "portrait",
    shot: closeUp(animalAtFirst, describe(animalAtFirst)),
    follow({ byId, now }) {
      const animal = byId.get(animalAtFirst.id);
      if (!animal) return true;
      const mayChange = now.tick - captionTick >= CAPTION_TICKS || !isAlive(animal);
      const caption = mayChange ? describe(animal) : this.shot.caption;
      if (caption !== this.shot.caption) captionTick = now.tick;
      this.shot = closeUp(animal, caption);
      return !isAlive(animal);
    },
  };
}

export function arrivalStory({ species, x, y }: Immigration): Story {
  const kind = SPECIES_KEYS.indexOf(species);
  const caption = `New ${SPECIES[kind].plural} are finding their way in`;
  return {
    kind: "arrival",
    shot: { place: { x, y }, radiusTiles: ARRIVAL_TILES, caption },
    follow(field) {
      const { place } = this.shot;
      const band = field.now.animals.filter(
        (each) => each.kind === kind && field.tilesBetween(each, place) < ARRIVAL_TILES,
      );
      const mean = (of: (each: Point) => number): number => band.reduce((sum, each) => sum + of(each), 0) / band.length;
      const middle = { x: place.x + mean((each) => field.eastOf(place, each)), y: mean((each) => each.y) };
      if (band.length > 0) this.shot = { ...this.shot, place: middle };
      return false;
    },
  };
}

export function landscapeStory(first: Field, place: Point): Story {
  const caption = describeLand(first, place);
  return {
    kind: "landscape",
    shot: { place, radiusTiles: LANDSCAPE_TILES, caption },
    follow(field) {
      // Who is in view changes too often to say. Life that begins or ends altogether does not.
      if ((field.now.animalDots.length === 0) !== (this.shot.caption === NO_ANIMALS)) {
        this.shot = { ...this.shot, caption: describeLand(field, place) };
      }
      return false;
    },
  };
}

const NO_ANIMALS = "No animals live in this world just now";

function describeLand(field: Field, place: Point): string {
  const { animalDots } = field.now;
  if (animalDots.length === 0) return NO_ANIMALS;
  const kinds = new Set(
    animalDots.filter((dot) => field.tilesBetween(dot, place) < LANDSCAPE_TILES).map(({ kind }) => kind),
  );
  const plurals = SPECIES.filter((_species, kind) => kinds.has(kind)).map(({ plural }) => plural);
  if (plurals.length === 0) return "A quiet corner";
  return plurals.length === 1
    ? `Where the ${plurals[0]} live`
    : `Where ${plurals.slice(0, -1).join(", ")} and ${plurals.at(-1)} meet`;
}
