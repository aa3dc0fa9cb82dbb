/** What the commons remembers, and the allowances that all visitors draw on. They refill with the world's ticks. */
import type { PowerKey, StockKey } from "../../content/powers.ts";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../../content/time.ts";
import { VISITOR_COSTS } from "../../content/visitors.ts";
import type { Act } from "../../protocol/acts.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { amountOf, countOf, pluralOf } from "../../protocol/words.ts";
import type { World } from "../world.ts";

export interface Pond {
  /** Where it was begun. */
  x: number;
  y: number;
  tiles: number[];
  /** By tile, what digging took away, so that filling it in can put it back. */
  earth: Record<number, number>;
  cover: Record<number, number>;
}

/** Plain data of bounded size, which survives JSON. */
export interface Commons {
  /** How much of each allowance was in use at that tick. */
  drawn: Partial<Record<`${PowerKey} ${StockKey}`, { amount: number; tick: number }>>;
  /** What visitors have put there, oldest first. */
  plantIds: number[];
  ponds: Pond[];
}

/** One visitor's act, and their own budget. */
export interface Visit {
  world: World;
  commons: Commons;
  act: Act & { target: StockKey };
  points: number;
}

export interface Allowance {
  atOnce: number;
  perDay: number;
}

function inUse({ world, commons, act }: Visit, { perDay }: Allowance): number {
  const { amount, tick } = commons.drawn[`${act.power} ${act.target}`] ?? { amount: 0, tick: world.tick };
  return Math.max(0, amount - ((world.tick - tick) * perDay) / TICKS_PER_DAY);
}

export function draw(visit: Visit, allowance: Allowance, amount: number): void {
  const { world, commons, act } = visit;
  commons.drawn[`${act.power} ${act.target}`] = { amount: inUse(visit, allowance) + amount, tick: world.tick };
}

/** How many of those wanted the visitor can pay for and the allowance has left. Fewer than `least` is a refusal. */
export function grant(visit: Visit, allowance: Allowance, wanted: number, least: number): number {
  const { act, points } = visit;
  const amount = amountOf(least, act.target);
  const atOnce = Math.floor(allowance.atOnce);
  if (least > atOnce) {
    throw new Refusal(`Visitors may ${act.power} at most ${amountOf(atOnce, act.target)} at a time here. Try fewer.`);
  }
  const left = allowance.atOnce - inUse(visit, allowance);
  if (left < least) {
    const wait = spanOf(((least - left) / allowance.perDay) * TICKS_PER_DAY);
    const done = `${act.power === "add" ? "added" : "removed"} a lot of ${pluralOf(act.target)}`;
    throw new Refusal(`Visitors have ${done} lately, and the land needs a rest. Try again in ${wait} of world time.`);
  }
  const price = VISITOR_COSTS[act.target];
  if (!(points >= least * price)) {
    const cost = countOf(Math.ceil(least * price), "point");
    throw new Refusal(
      `You need ${cost} to ${act.power} ${amount}. Wait a little: your points come back by themselves.`,
    );
  }
  return Math.floor(Math.min(wanted, left, points / price));
}

/** An act with a count is all or nothing. One without is trimmed. */
export function leastOf({ count }: Act, wanted: number): number {
  return count === undefined ? 1 : wanted;
}

function spanOf(ticks: number): string {
  return ticks > TICKS_PER_DAY
    ? countOf(Math.ceil(ticks / TICKS_PER_DAY), "day")
    : countOf(Math.ceil(ticks / TICKS_PER_HOUR), "hour");
}
