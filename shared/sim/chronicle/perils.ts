/** The warning before a species is lost, with the reason as far as it can be told, and the word when it is safe again. */
import { capitalise, countOf, formatCount } from "../../protocol/words.ts";
import { hasFood } from "../animals/extinction.ts";
import { Pregnancy } from "../animals/table.ts";
import { livingRows } from "../view/census.ts";
import type { World } from "../world.ts";
import { explainFall } from "./causes.ts";
import { lossesBetween, type Mark, type Story } from "./marks.ts";

/** A fall is measured from the highest of this many midnights. */
const RECALLED_DAYS = 30;
/** So few are in danger once they are down to this share of their high. */
const FEW = 10;
const FEW_SHARE = 0.6;
/** Any number is in danger if two more falls like that of the last few days would leave only a pair. */
const PLUNGE_DAYS = 4;
const PAIR = 2;
/** So are a few dozen that are a remnant of their high, and have about halved in those days. */
const REMNANT = { count: 50, share: 0.15, pace: 0.6 };
/** It is safe again when it has risen to both of these, and its lowest day is this far behind it. */
const SAFE_COUNT = 20;
const SAFE_RATIO = 2;
const SAFE_DAYS = 5;
/** A neighbour in the food web is named if its number has changed by this factor. */
const TELLING_RATIO = 1.3;

export interface Peril {
  /** The latest midnights, oldest first. */
  marks: Mark[];
  /** Its lowest midnight since the warning, or null while it is safe. */
  low: Mark | null;
}

export function watchPeril(peril: Peril, world: World, kind: number, now: Mark): Story | null {
  const marks = (peril.marks = [...peril.marks, now].slice(-RECALLED_DAYS));
  const high = marks.reduce((most, mark) => (mark.count >= most.count ? mark : most));
  const pace = now.count / marks[Math.max(0, marks.length - 1 - PLUNGE_DAYS)].count;
  const isFew = now.count <= Math.min(FEW, high.count * FEW_SHARE);
  const isRemnant = pace <= REMNANT.pace && now.count <= Math.min(REMNANT.count, high.count * REMNANT.share);
  const isPlunging = isRemnant || (pace < 1 && now.count * pace * pace <= PAIR);
  const doom = findDoom(world, kind);
  const { plural } = world.kinds[kind];

  if (peril.low) {
    const { low } = peril;
    if (now.count < low.count) peril.low = now;
    const hasRisen = now.count >= Math.max(SAFE_COUNT, low.count * SAFE_RATIO) && now.day - low.day >= SAFE_DAYS;
    if (doom || !hasRisen) return null;
    Object.assign(peril, { marks: [now], low: null });
    const rise = `${formatCount(now.count)}, up from ${formatCount(low.count)} on day ${formatCount(low.day)}`;
    const added = now.added > low.added ? ` Players added ${formatCount(now.added - low.added)}.` : "";
    const text = `${capitalise(plural)} are out of danger: there are ${rise}.${added}`;
    return { kind: "recovery", weight: 2, text, sinceDay: low.day };
  }

  if (!isFew && !isPlunging && !doom) return null;
  peril.low = now;
  const left = `${countOf(now.count, "is", "are")} left, of ${formatCount(high.count)} on day ${formatCount(high.day)}`;
  const fall =
    isFew || isPlunging ? [`Only ${left}.`, explainFall(high, now), explainPressure(world, kind, high, now)] : [];
  const text = [`${capitalise(plural)} may die out.`, ...fall, doom].filter(Boolean).join(" ");
  return { kind: "warning", weight: 3, text, ...(fall.length > 0 && { sinceDay: high.day }) };
}

/** What no luck can mend. Empty if there is none. */
function findDoom(world: World, kind: number): string {
  const { animals, rules } = world;
  if (!hasFood(world, kind)) return "There is nothing for them to eat.";
  const rows = livingRows(world, kind);
  const females = rows.filter((row) => animals.female[row] === 1);
  const canBreed = females.length < rows.length || females.some((row) => animals.pregnancy[row] !== Pregnancy.none);
  if (rules.breeding === "clonal" || (females.length > 0 && canBreed)) return "";
  return rows.length === 1
    ? "The only one has no mate."
    : `All are ${females.length > 0 ? "female" : "male"}, so none can be born.`;
}

/** How their food or their hunters changed over the fall, if that fits what they died of. */
function explainPressure({ kinds, history }: World, kind: number, high: Mark, now: Mark): string {
  const { leadingCause } = lossesBetween(high, now);
  const { preyKinds, predatorKinds, eatsPlants } = kinds[kind];
  // A shortage kills only after some days, so it may have begun before the fall did.
  const days = history.slice(-RECALLED_DAYS);
  const totalsOf = (others: readonly number[]): number[] =>
    days.map(({ species }) => others.reduce((sum, other) => sum + species[kinds[other].key].count, 0));
  const tell = (subject: string, totals: number[], isFall: boolean): string => {
    const to = totals[totals.length - 1];
    const from = isFall ? Math.max(...totals) : Math.min(...totals);
    const isTelling = Math.max(from, to) > Math.min(from, to) * TELLING_RATIO;
    return isTelling
      ? `${subject} have ${isFall ? "fallen" : "risen"} from ${formatCount(from)} to ${formatCount(to)}.`
      : "";
  };
  if (leadingCause === "eaten") return tell("Their hunters", totalsOf(predatorKinds), false);
  if (leadingCause !== "hunger") return "";
  const edible = days.map(({ ediblePlants }) => ediblePlants);
  return eatsPlants ? tell("Plants fit to eat", edible, true) : tell("Their prey", totalsOf(preyKinds), true);
}
