/** Cutting a line into its falls and rises, so that a click or a key can pick one. */
import type { Span } from "../history-opening.ts";

export interface Swing extends Span {
  isFall: boolean;
}

/** A line has turned once it has come back by this share of its peak, or of a tenth of its highest ever. */
const TURN_SHARE = 0.2;
const LEAST_PEAK_SHARE = 0.1;

/** In order, each starting where the last ended but for any level stretch between. None for a level line. */
export function swingsOf(days: readonly number[], values: readonly number[]): Swing[] {
  const leastPeak = Math.max(...values) * LEAST_PEAK_SHARE;
  const isTurn = (high: number, low: number): boolean =>
    high > low && high - low >= Math.max(high, leastPeak) * TURN_SHARE;
  const swings: Swing[] = [];
  let [high, low] = [0, 0];
  for (let at = 1; at < values.length; at++) {
    const last = swings.at(-1);
    if (last && (last.isFall ? values[at] < values[low] : values[at] > values[high])) last.to = days[at];
    if (values[at] >= values[high]) high = at;
    if (values[at] <= values[low]) low = at;
    if (last?.to === days[at]) [high, low] = [at, at];
    else if (last?.isFall !== true && isTurn(values[high], values[at])) {
      swings.push({ from: days[high], to: days[at], isFall: true });
      [high, low] = [at, at];
    } else if (last?.isFall !== false && isTurn(values[at], values[low])) {
      swings.push({ from: days[low], to: days[at], isFall: false });
      [high, low] = [at, at];
    }
  }
  return swings;
}

/** The swing that is nearest the day. Within `slackDays` of the bottom of a dip, it is the fall into it. */
export function swingAt(swings: readonly Swing[], day: number, slackDays: number): Swing | undefined {
  const distance = ({ from, to, isFall }: Swing): number =>
    Math.max(from - day, day - to - (isFall ? slackDays : 0), 0);
  return swings
    .toSorted((one, other) => distance(one) - distance(other) || Number(other.isFall) - Number(one.isFall))
    .at(0);
}

/** The next fall after the span, or the last before it. With no span, the first or the latest. */
export function nextDip(swings: readonly Swing[], span: Span | null, step: 1 | -1): Swing | undefined {
  const falls = swings.filter(({ isFall }) => isFall);
  return step > 0
    ? falls.find(({ from }) => from > (span?.from ?? -Infinity))
    : falls.findLast(({ from }) => from < (span?.from ?? Infinity));
}
