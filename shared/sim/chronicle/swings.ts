/** Booms and crashes: a large change from the highest or lowest midnight since the last one was told. */
import type { Species } from "../../content/species.ts";
import { capitalise, countOf, formatCount } from "../../protocol/words.ts";
import { explainFall, explainRise } from "./causes.ts";
import type { Mark, Story } from "./marks.ts";

/** The larger number must be this many times the smaller, and this many more. */
const MIN_RATIO = 1.6;
const MIN_DIFFERENCE = 12;
/** A swing that goes on the same way is told again only when it has gone this much further. */
const MIN_RATIO_AGAIN = 2;
/** Quicker than this, it is called a boom or a crash. */
const SUDDEN_DAYS = 15;
/** Slower than this, it is a new swing and not the last one going on. */
const GOING_ON_DAYS = 30;
const REST_DAYS = 6;

export interface Swings {
  high: Mark;
  low: Mark;
  lastTold: { kind: "boom" | "crash"; day: number } | null;
}

export function startSwings(mark: Mark): Swings {
  return { high: mark, low: mark, lastTold: null };
}

export function watchSwings(swings: Swings, species: Species, now: Mark): Story | null {
  if (now.count >= swings.high.count) swings.high = now;
  if (now.count <= swings.low.count) swings.low = now;
  const { high, low, lastTold } = swings;
  if (lastTold && now.day - lastTold.day < REST_DAYS) return null;

  const goesOn = (kind: "boom" | "crash", from: Mark): boolean =>
    lastTold?.kind === kind && from.day === lastTold.day && now.day - from.day <= GOING_ON_DAYS;
  const isLarge = (more: Mark, fewer: Mark, isAgain: boolean): boolean =>
    more.count >= fewer.count * (isAgain ? MIN_RATIO_AGAIN : MIN_RATIO) && more.count - fewer.count >= MIN_DIFFERENCE;
  const hasFallen = isLarge(high, now, goesOn("crash", high));
  if (!hasFallen && !isLarge(now, low, goesOn("boom", low))) return null;

  const [kind, from] = hasFallen ? (["crash", high] as const) : (["boom", low] as const);
  const days = now.day - from.day;
  const [sudden, slow, still] = hasFallen
    ? ["have crashed", "have dwindled", "are still falling,"]
    : [lastTold?.kind === "crash" ? "have bounced back" : "have boomed", "have climbed", "are still rising,"];
  const verb = goesOn(kind, from) ? still : days <= SUDDEN_DAYS ? sudden : slow;
  const change = `from ${formatCount(from.count)} to ${formatCount(now.count)} in ${countOf(days, "day")}`;
  const cause = hasFallen ? explainFall(from, now) : explainRise(from, now);
  Object.assign(swings, { high: now, low: now, lastTold: { kind, day: now.day } });
  return {
    kind,
    weight: 2,
    text: `${capitalise(species.plural)} ${verb} ${change}. ${cause}`.trim(),
    sinceDay: from.day,
  };
}
