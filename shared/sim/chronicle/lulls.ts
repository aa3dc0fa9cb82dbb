/** What to say in a lull: a plain account of one species since it was last in the news, so that a calm world is not mute. */
import { LOSS_WORDS } from "../../protocol/fate-words.ts";
import { capitalise, countOf, formatCount } from "../../protocol/words.ts";
import { livingRows } from "../view/census.ts";
import type { World } from "../world.ts";
import { lossesBetween, type Mark, type Story } from "./marks.ts";

export const LULL_DAYS = 10;

/** Fewer lives than this, begun and ended, are not worth a sum. */
const MIN_TURNOVER = 10;

/** Takes turns between the species' births and deaths, and its family tree. */
export function tellLull(world: World, kind: number, from: Mark, now: Mark, turn: number): Story {
  const text = (turn % 2 === 0 && tellTurnover(world, kind, from, now)) || tellFamily(world, kind, now);
  return { kind: "census", weight: 1, text };
}

function tellTurnover({ kinds }: World, kind: number, from: Mark, now: Mark): string | null {
  const { name, plural } = kinds[kind];
  const { total, leadingCause, leadingCount } = lossesBetween(from, now);
  const born = now.born - from.born;
  if (born + total < MIN_TURNOVER) return null;
  const births = born === 0 ? `no ${name} was` : countOf(born, `${name} was`, `${plural} were`);
  const fate = LOSS_WORDS[leadingCause][leadingCount === 1 ? "one" : "many"];
  const losses =
    leadingCount === total
      ? `${total === 0 ? "none" : formatCount(total)} ${total === 0 ? "died" : fate}`
      : `${formatCount(total)} were lost, of which ${formatCount(leadingCount)} ${fate}`;
  return `In the last ${countOf(now.day - from.day, "day")} ${births} born and ${losses}.`;
}

function tellFamily(world: World, kind: number, { count }: Mark): string {
  const { animals, kinds, rules } = world;
  const { name, plural } = kinds[kind];
  const rows = livingRows(world, kind);
  if (count === 1) return `One ${name} lives on alone.`;
  const females = rows.filter((row) => animals.female[row] === 1).length;
  const number = `${capitalise(plural)} number ${formatCount(count)}`;
  if (rules.breeding === "sexual" && (females === 0 || females === count))
    return `${number}, and all are ${females === 0 ? "male" : "female"}.`;
  const generations = rows.reduce((most, row) => Math.max(most, animals.generation[row]), 0);
  return generations > 1
    ? `${number}. Their longest family line runs to ${formatCount(generations)} generations.`
    : `${number}, and none of them was born here.`;
}
