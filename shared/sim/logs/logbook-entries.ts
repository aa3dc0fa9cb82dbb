/** What a logbook holds, and how that is fitted to a world that has just been loaded. */
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { World } from "../world.ts";
import { firstDeaths } from "./deaths.ts";
import { takeRoll } from "./individuals.ts";
import { markDay, type DayMark, type Reading } from "./overview.ts";
import { dayAt, type Page } from "./page.ts";
import type { RecentPages } from "./recent-pages.ts";

export interface LogbookEntries {
  /** The world when the logs began: at its founding, or at its upload. */
  opening: DayMark;
  /** One for each later midnight that the history keeps. */
  readings: Reading[];
  individuals: RecentPages;
  deaths: RecentPages;
}

/** With the moment that they run up to. */
export interface DatedEntries extends LogbookEntries {
  tick: number;
  deathsEver: number;
}

export function totalDeaths({ ledger }: World): number {
  return ledger.flatMap(({ died, removed }) => [...Object.values(died), removed]).reduce((sum, count) => sum + count);
}

export function openEntries(world: World): LogbookEntries {
  const firstDay = dayAt(world.tick);
  // Even at midnight, a player may have removed some already.
  const mayHaveMissed = world.tick % TICKS_PER_DAY === 0 ? world.ledger.some(({ removed }) => removed > 0) : true;
  return {
    opening: markDay(world),
    readings: [],
    individuals: { firstDay, startsLate: false, pages: [takeRoll(world)] },
    deaths: { firstDay, startsLate: mayHaveMissed, pages: [] },
  };
}

/** Forgets what the world has yet to replay. Null if the world lies outside the time that the entries cover. */
export function rewindEntries(stored: DatedEntries, world: World): LogbookEntries | null {
  const { opening, readings, individuals, deaths } = stored;
  const deathsToCome = stored.deathsEver - totalDeaths(world);
  if (world.tick < opening.tick || world.tick > stored.tick || deathsToCome < 0) return null;
  const today = dayAt(world.tick);
  const fresh = openEntries(world);
  const rolls = individuals.pages.filter(({ day }) => day <= today);
  const earlierDeaths = withoutLast(deaths.pages, deathsToCome);
  return {
    opening,
    readings: readings.filter(({ tick }) => tick <= world.tick),
    individuals: rolls.length > 0 ? { ...individuals, pages: rolls } : fresh.individuals,
    deaths: earlierDeaths && deaths.firstDay <= today ? { ...deaths, pages: earlierDeaths } : fresh.deaths,
  };
}

/** Null if there are not that many. */
function withoutLast(pages: readonly Page[], deaths: number): Page[] | null {
  const kept = [...pages];
  for (let left = deaths; left > 0;) {
    const last = kept.pop();
    if (!last) return null;
    if (last.rows > left) kept.push(firstDeaths(last, last.rows - left));
    left -= last.rows;
  }
  return kept;
}
