/** A world's past on one list of days: its annals, and its census for plants and for the days before they began. */
import { SPECIES_KEYS } from "../../../../shared/content/species.ts";
import type { Annals } from "../../../../shared/protocol/annals.ts";
import type { Census } from "../../../../shared/protocol/census.ts";
import type { Span } from "../history-opening.ts";
import type { Subject } from "../lanes.ts";

export interface Series {
  subject: Subject;
  /** One for each day. */
  values: number[];
}

export interface Past {
  /** They rise. */
  days: number[];
  /** What grows, and then each species that the world has had. */
  series: Series[];
  annals: Annals;
}

export function pastOf(annals: Annals, history: readonly Census[]): Past {
  const earlier = history.filter(({ day }) => day < annals.days[0]);
  const days = [...new Set([...earlier.map(({ day }) => day), ...annals.days])];
  const censusDays = history.map(({ day }) => day);
  const censuses = days.map((day) => history.at(indexAt(censusDays, day)));
  const places = new Map(annals.days.map((day, index) => [day, index]));
  const series: Series[] = [
    { subject: "grass", values: censuses.map((census) => census?.grass ?? 0) },
    { subject: "plant", values: censuses.map((census) => census?.plants ?? 0) },
    ...SPECIES_KEYS.map((subject) => ({
      subject,
      values: days.map((day, index) => {
        const place = places.get(day);
        return place === undefined
          ? earlier[index].species[subject].count
          : (annals.species[subject]?.count[place] ?? 0);
      }),
    })),
  ];
  const isKnown = ({ subject, values }: Series): boolean => values.some(Boolean) || subject in annals.species;
  return { days, series: series.filter(isKnown), annals };
}

/** The last of the days that is no later, or else the first. */
export function indexAt(days: readonly number[], day: number): number {
  return Math.max(
    0,
    days.findLastIndex((each) => each <= day),
  );
}

/** The places of the narrowest run of days that holds the span. */
export function indexesOver(days: readonly number[], { from, to }: Span): [number, number] {
  const last = days.findIndex((day) => day >= to);
  return [indexAt(days, from), last < 0 ? days.length - 1 : last];
}

/** Widened to days that are on record. */
export function snapSpan(days: readonly number[], span: Span): Span {
  const [first, last] = indexesOver(days, span);
  return { from: days[first], to: days[last] };
}

export function wholeSpan(days: readonly number[]): Span {
  return { from: days[0], to: days[days.length - 1] };
}
