/** How a challenge is going. It is kept with each checkpoint, so a rewind takes it back too. */
import { CHALLENGES, type Challenge } from "../content/challenges.ts";
import type { TargetKey } from "../content/powers.ts";
import { quote, Refusal } from "./refusal.ts";
import { countOf, formatCount, formatPercent, pluralOf, POWER_WORDS } from "./words.ts";

export interface Scorecard {
  challenge: string;
  /** The gauge at the start, and at each midnight until it was decided. Null where there was nothing to measure. */
  readings: (number | null)[];
  /** Midnights in a row, up to the last, at which the goal was met. */
  heldDays: number;
  added: Partial<Record<TargetKey, number>>;
  outcome: "won" | "lost" | null;
}

export function findChallenge(name: string): Challenge {
  const challenge = CHALLENGES.find((each) => each.name === name);
  if (challenge) return challenge;
  throw new Refusal(
    `There is no challenge ${quote(name)}. Use one of ${CHALLENGES.map((each) => each.name).join(", ")}.`,
  );
}

export function formatReading({ goal }: Challenge, value: number): string {
  // Rounded down, so that a goal never looks met before it is.
  return goal.isShare ? formatPercent(Math.floor(100 * value + 1e-9) / 100) : formatCount(value);
}

export function describeGoal(challenge: Challenge): string {
  const { goal, lastDay } = challenge;
  const time =
    goal.forDays === lastDay
      ? `until day ${lastDay}`
      : `for ${countOf(goal.forDays, "day")} in a row, by day ${lastDay}`;
  return `${goal.label}: at least ${formatReading(challenge, goal.atLeast)}, ${time}.`;
}

/** "adding up to 10 wolves and water; removing water". */
export function describePowers({ powers }: Challenge): string {
  const list = new Intl.ListFormat("en-GB");
  const clauses = [...new Set(powers.map(({ power }) => power))].map((power) => {
    const things = powers
      .filter((each) => each.power === power)
      .map(({ target, most }) => `${most ? `up to ${most} ` : ""}${pluralOf(target)}`);
    return `${POWER_WORDS[power].doing} ${list.format(things)}`;
  });
  return clauses.join("; ");
}
