/** What there is to tell of a wild animal besides: its home and its fellows, alarms, and how well its coat hides it. */
import { animalName } from "../../content/names.ts";
import { State } from "../../content/states.ts";
import type { HomeInspection } from "../../protocol/inspection.ts";
import { countOf, formatCount } from "../../protocol/words.ts";
import { tilesBetween } from "../animals/distances.ts";
import { NO_ROW, rowOf } from "../core/table.ts";
import { visibilityOf } from "../wildlife/coats.ts";
import { hauntTiles, homeOf } from "../wildlife/haunts.ts";
import type { World } from "../world.ts";
import { livingRows } from "./census.ts";
import { seenFrom } from "./inspect-route.ts";

const MAX_FELLOWS_SHOWN = 24;
/** Shares of the usual distance from which it is seen. */
const WELL_HIDDEN = 0.62;
const PLAIN_TO_SEE = 0.8;

function fellowsOf(world: World, animal: number): number[] {
  const { home, kind } = world.animals;
  return livingRows(world, kind[animal]).filter((other) => other !== animal && home[other] === home[animal]);
}

export function inspectWild(world: World, animal: number): { home: HomeInspection | null; notes: string[] } {
  const { animals, homes, kinds } = world;
  const kind = kinds[animals.kind[animal]];
  if (!kind.isWild || animals.state[animal] === State.dead) return { home: null, notes: [] };
  const home = homeOf(world, animal);
  if (home === NO_ROW) {
    const hasNone = `Has no ${kind.ways.home.name}${animals.female[animal] === 1 ? ", and cannot breed without one" : ""}.`;
    return { home: null, notes: [hasNone, ...describeCover(world, animal)] };
  }
  const fellows = fellowsOf(world, animal);
  return {
    home: {
      ...seenFrom(world, animal, homes.x[home], homes.y[home]),
      reachTiles: hauntTiles(kind),
      fellowIds: fellows.slice(0, MAX_FELLOWS_SHOWN).map((fellow) => animals.id[fellow]),
    },
    notes: [describeHome(world, animal, home, fellows.length), ...describeCover(world, animal)],
  };
}

function describeHome(world: World, animal: number, home: number, others: number): string {
  const { key, ways } = world.kinds[world.animals.kind[animal]];
  const { name, hasOneMother } = ways.home;
  if (others === 0) return `Has its ${name} to itself.`;
  const leader = hasOneMother ? rowOf(world.animals, world.homes.mother[home]) : NO_ROW;
  if (leader === NO_ROW && ways.howlTiles === 0) return `Shares its ${name} with ${countOf(others, "other")}.`;
  const group = `a ${ways.howlTiles > 0 ? "pack" : "family"} of ${formatCount(others + 1)}`;
  if (leader === animal) return `Leads ${group}, and is its only female to breed.`;
  return leader === NO_ROW
    ? `One of ${group}.`
    : `One of ${group}, led by ${animalName(key, world.animals.id[leader], world.seed)}.`;
}

function describeCover(world: World, animal: number): string[] {
  if (world.animals.state[animal] === State.shelter) return [];
  const visibility = visibilityOf(world, animal);
  const how =
    visibility <= WELL_HIDDEN ? "hides it well" : visibility < PLAIN_TO_SEE ? "hides it a little" : "stands out";
  return [`Its coat ${how} here.`];
}

/** For as long as the call rings. Empty if it has neither raised nor heard one. */
export function describeAlarm(world: World, animal: number): string {
  const { animals, kinds, seed } = world;
  const { alarmCueTicksLeft, enemy, kind, state } = animals;
  if (state[animal] !== State.flee) return "";
  if (alarmCueTicksLeft[animal] > 0) return "Raised the alarm.";
  const { key, ways } = kinds[kind[animal]];
  const caller = livingRows(world, kind[animal]).find(
    (other) =>
      alarmCueTicksLeft[other] > 0 &&
      enemy[other] === enemy[animal] &&
      tilesBetween(world, animal, other) <= ways.alarmTiles,
  );
  return caller === undefined ? "" : `Heard ${animalName(key, animals.id[caller], seed)}'s alarm.`;
}
