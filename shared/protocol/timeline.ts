/** A world's past: how a moment of it is named, and what its timeline shows. docs/what-if.md describes both. */
import { z } from "zod";
import { MAX_WORLD_NAME_LENGTH } from "../content/limits.ts";
import { TICKS_PER_DAY } from "../content/time.ts";
import type { Act } from "./acts.ts";
import { cleanName } from "./names.ts";
import { parseOrRefuse } from "./parse.ts";
import { Refusal } from "./refusal.ts";

/** With nothing given, it is the present. */
export interface Moment {
  /** Each rewind or repair starts a new branch. Left out, it is the one that the world is on. */
  branch?: number;
  /** After this many ticks, and whatever was done then. Left out, it is the end of the branch. */
  tick?: number;
  /** In place of `tick`: just before the stroke with this id. */
  before?: number;
  /** As it would have been without this stroke, and without all that the same player did later. */
  without?: number;
}

/** One drag of a brush, one click, or one change of rules. */
export interface Stroke {
  id: number;
  tick: number;
  lastTick: number;
  memberId: string;
  name: string;
  /** "added 12 wolves". */
  text: string;
  /** Null for a change of rules. */
  act: Pick<Act, "power" | "target"> | null;
  hasChangedNothing: boolean;
  /** Whether the moment before it can be reached, and whether it is recent enough to be struck out. */
  isReachable: boolean;
  canBeStruck: boolean;
}

/** What a rewind or a repair left behind. */
export interface Future {
  branch: number;
  /** Where it parts from the branch that the world is on, and where it ends. */
  fromTick: number;
  toTick: number;
  cause: "rewind" | "repair";
  /** Who left it. */
  name: string;
  /** The latest of those that are not on the live branch. */
  strokes: Stroke[];
}

export interface TickSpan {
  fromTick: number;
  toTick: number;
}

export interface Timeline {
  branch: number;
  isLive: boolean;
  /** Where the branch ends. */
  tick: number;
  /** Every tick in these can be reached. Oldest first, as are the strokes and the futures. */
  reachable: TickSpan[];
  strokes: Stroke[];
  futures: Future[];
}

export interface ForkOrigin {
  /** Null to those who may not know it: the id of a private world is an invitation. */
  id: string | null;
  name: string;
  tick: number;
}

/** On a still copy of a moment, which is what somebody who looks at the past is shown. */
export interface PastFacts {
  worldId: string;
  moment: Moment & { branch: number };
  /** Without some strokes: how many acts were struck out, and how many of other players' could then not be done. */
  struck: number;
  lost: number;
}

/** The answer to a rewind or a repair. */
export interface Branching {
  tick: number;
  branch: number;
  /** Going to the end of this one undoes it. */
  leftBranch: number;
}

export const MAX_TIMELINE_STROKES = 200;
export const MAX_FUTURE_STROKES = 10;

const whole = (what: string): z.ZodOptional<z.ZodInt> => z.int(what).min(0).optional();

const MOMENT_FIELDS = {
  branch: whole("the number of a branch in the timeline"),
  day: z.number("a number of days, from 0").min(0).max(1e9).optional(),
  tick: whole("a whole number of ticks, from 0"),
  before: whole("the id of a stroke in the timeline"),
  without: whole("the id of a stroke in the timeline"),
};
const MOMENT_SHAPE = "an object with optionally one of day, tick and before, and a branch";

const momentSchema = z.strictObject(MOMENT_FIELDS, MOMENT_SHAPE);
const forkSchema = z.strictObject(
  {
    ...MOMENT_FIELDS,
    name: z.string(`text of at most ${MAX_WORLD_NAME_LENGTH} characters`).max(MAX_WORLD_NAME_LENGTH).optional(),
  },
  `${MOMENT_SHAPE} and a name`,
);

function momentOf({ branch, day, tick, before, without }: z.infer<typeof momentSchema>): Moment {
  if ([day, tick, before].filter((given) => given !== undefined).length > 1)
    throw new Refusal("Name a moment by only one of day, tick and before.");
  if (before !== undefined && without !== undefined) throw new Refusal("Give either before or without, not both.");
  return { branch, tick: day === undefined ? tick : Math.round(day * TICKS_PER_DAY), before, without };
}

export function parseMoment(input: unknown): Moment {
  return momentOf(parseOrRefuse(momentSchema, input, "A moment"));
}

/** The name is empty if none was given. */
export function parseForkRequest(input: unknown): { moment: Moment; name: string } {
  const { name = "", ...fields } = parseOrRefuse(forkSchema, input, "A fork");
  return { moment: momentOf(fields), name: cleanName(name, MAX_WORLD_NAME_LENGTH) };
}

/** For the query of an address. What is not a number stays as it is, to be refused by name. */
export function numbersIn(query: object): Record<string, unknown> {
  const isNumber = (value: unknown): boolean => typeof value === "string" && /^\d+(\.\d+)?$/.test(value);
  return Object.fromEntries(Object.entries(query).map(([name, text]) => [name, isNumber(text) ? Number(text) : text]));
}

/** The reachable tick that is nearest. */
export function nearestReachable(reachable: readonly TickSpan[], tick: number): number | undefined {
  const candidates = reachable.map(({ fromTick, toTick }) => Math.max(fromTick, Math.min(toTick, tick)));
  return candidates.sort((one, other) => Math.abs(one - tick) - Math.abs(other - tick))[0];
}

/** "day 12", or "day 12.5". */
export function describeTick(tick: number): string {
  return `day ${Math.floor((10 * tick) / TICKS_PER_DAY) / 10}`;
}
