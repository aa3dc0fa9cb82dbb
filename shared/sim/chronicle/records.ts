/** Records: a peak or a trough, told once it has passed, if none like it has been seen for a long while. */
import type { Species } from "../../content/species.ts";
import type { Census } from "../../protocol/census.ts";
import { capitalise, formatCount } from "../../protocol/words.ts";
import { MAX_HISTORY_ENTRIES } from "../view/census.ts";
import type { Mark, Story } from "./marks.ts";

/** A turn has passed once the number has come back by this ratio, and by this many. */
const TURN_RATIO = 1.15;
const TURN_DIFFERENCE = 5;
/** In a younger world, every turn is a record. */
const FIRST_RECORD_DAY = 50;
/** A turn that is no record is still told if it is the first of its size in this long: several of a valley's years. */
const RARE_DAYS = 100;
/** Below this, a turn that is no record is the luck of one litter. */
const MIN_RARE_COUNT = 20;
/** The history is sure to have every day only this far back. */
const UNTHINNED_DAYS = MAX_HISTORY_ENTRIES / 2;

export interface Records {
  /** Of all the midnights before the turn in hand. `fewest` is 0 for a species that has ever been absent. */
  most: number;
  fewest: number;
  /** The furthest point of the present rise or fall. */
  turn: { day: number; count: number; isPeak: boolean; byPlayers: number };
  /** The ledger's counts at the turn before. */
  added: number;
  removed: number;
}

export function startRecords(history: readonly Census[], { key }: Species, now: Mark): Records {
  const counts = [now.count, ...history.map(({ species }) => species[key].count)];
  const turn = { day: now.day, count: now.count, isPeak: true, byPlayers: 0 };
  return { most: Math.max(...counts), fewest: Math.min(...counts), turn, added: now.added, removed: now.lost.removed };
}

export function watchRecords(records: Records, history: readonly Census[], species: Species, now: Mark): Story | null {
  const { count, isPeak } = records.turn;
  const turnAt = (peak: boolean): Records["turn"] => {
    const byPlayers = peak ? now.added - records.added : now.lost.removed - records.removed;
    return { day: now.day, count: now.count, isPeak: peak, byPlayers };
  };
  const [more, fewer] = isPeak ? [count, now.count] : [now.count, count];
  if (more < fewer) records.turn = turnAt(isPeak);
  if (more < fewer * TURN_RATIO || more - fewer < TURN_DIFFERENCE) return null;

  const story = tellTurn(records, history, species);
  records.most = Math.max(records.most, count);
  records.fewest = Math.min(records.fewest, count);
  records.turn = turnAt(!isPeak);
  if (isPeak) records.added = now.added;
  else records.removed = now.lost.removed;
  return story;
}

function tellTurn({ turn, most, fewest }: Records, history: readonly Census[], { key, plural }: Species): Story | null {
  const { day, count, isPeak, byPlayers } = turn;
  const isAsFar = (other: number): boolean => (isPeak ? other >= count : other <= count);
  const lastSeen = history.findLast((census) => census.day < day && isAsFar(census.species[key].count));
  const isRecord = !lastSeen && !isAsFar(isPeak ? most : fewest);
  const days = day - (lastSeen?.day ?? day);
  if (count === 0 || day < FIRST_RECORD_DAY || !(isRecord || (days >= RARE_DAYS && count >= MIN_RARE_COUNT)))
    return null;

  const isSure = (history.at(-1)?.day ?? day) - (day - days) < UNTHINNED_DAYS;
  const span = isRecord ? "on record" : isSure ? `in ${formatCount(days)} days` : "in a very long time";
  const [verb, extreme, deed] = isPeak ? ["peaked at", "most", "added"] : ["sank to", "fewest", "removed"];
  const turned = `${capitalise(plural)} ${verb} ${formatCount(count)} on day ${formatCount(day)}`;
  const players = byPlayers * 10 >= count ? ` Players had ${deed} ${formatCount(byPlayers)}.` : "";
  return { kind: "record", weight: isRecord ? 2 : 1, text: `${turned}, the ${extreme} ${span}.${players}` };
}
