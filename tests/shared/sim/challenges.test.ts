import { expect, test } from "vitest";
import { CHALLENGES } from "../../../shared/content/challenges.ts";
import { parseLiveRules, parseRules, SERVED_CEILINGS } from "../../../shared/protocol/rules.ts";
import { IDLE, playChallenge, SCRIPTS } from "../../support/challengers.ts";

test.each(CHALLENGES)("in $name a scripted player wins, and an idle one loses", ({ name, goal }) => {
  const { outcome, readings } = playChallenge(name, SCRIPTS[name]).scorecard;
  expect(outcome).toBe("won");
  expect(Math.min(...readings.slice(-goal.forDays))).toBeGreaterThanOrEqual(goal.atLeast);
  expect(playChallenge(name, IDLE).scorecard.outcome).toBe("lost");
});

test.each(CHALLENGES)("$name has rules that a player could have set", ({ rules, upheaval = {} }) => {
  expect(parseRules(rules, SERVED_CEILINGS)).toEqual(rules);
  expect(parseLiveRules(upheaval)).toEqual(upheaval);
});
