/** What a home and the hour add to the state machine's facts. */
import { State } from "../../content/states.ts";
import { Fact } from "../animals/behaviour/transitions.ts";
import { altitudeOf } from "../animals/height.ts";
import { NO_ROW } from "../core/table.ts";
import type { World } from "../world.ts";
import { hauntTiles, homeOf, leaderOf, tilesToHome } from "./haunts.ts";
import { localHourOf } from "./hours.ts";

const DOOR_TILES = 1;
/** From further off, it rests where it is. */
const BEDTIME_TILES = 10;
/** As a multiple of its haunts. */
const STRAYED = 1.4;
const HOWLING_HOUR = 20;

const NEEDS = Fact.hungry | Fact.thirsty | Fact.due;

export function wildFacts(world: World, animal: number, facts: number): number {
  const { animals, kinds } = world;
  const state = animals.state[animal];
  const kind = kinds[animals.kind[animal]];
  const isDrowsy = animals.drowsy[animal] === 1;
  // A hunter sleeps on its hunger, unless a meal is already in view.
  if (isDrowsy && !kind.eatsPlants && (facts & Fact.hasPrey) === 0) facts &= ~Fact.hungry;
  if (isDrowsy && (facts & NEEDS) === 0) {
    if (state === State.idle || state === State.shelter) facts &= ~Fact.done;
    else if (state === State.wander || state === State.searchWorld) facts |= Fact.done;
  }
  const home = homeOf(world, animal);
  if (home === NO_ROW) {
    if (!isDrowsy && animals.childDaysLeft[animal] === 0) facts |= Fact.roving;
    return state === State.shelter ? facts | Fact.done : facts;
  }
  const tiles = tilesToHome(world, animal, home);
  if (tiles <= DOOR_TILES && altitudeOf(world, animal) <= DOOR_TILES) facts |= Fact.atDoor;
  if (state === State.goHome || (isDrowsy && tiles < BEDTIME_TILES) || tiles > STRAYED * hauntTiles(kind))
    facts |= Fact.homeCalls;
  const leads = leaderOf(world, animal) === animal;
  return leads && Math.floor(localHourOf(world, animal)) === HOWLING_HOUR ? facts | Fact.howlDue : facts;
}
