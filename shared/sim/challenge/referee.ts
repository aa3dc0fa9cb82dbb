/** Opens a challenge, keeps players to its powers, and says when it is won or lost. It never touches the biology. */
import type { Challenge } from "../../content/challenges.ts";
import { SERVED_WORLD_LIMITS } from "../../content/limits.ts";
import { isSpecies } from "../../content/powers.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { ChronicleNote } from "../../protocol/chronicle.ts";
import type { Deed } from "../../protocol/deeds.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { findPreset } from "../../protocol/rules.ts";
import { describePowers, findChallenge, type Scorecard } from "../../protocol/scorecard.ts";
import { amountOf, pluralOf } from "../../protocol/words.ts";
import { createWorld } from "../create.ts";
import { countToAdd } from "../powers/life.ts";
import { changeRules } from "../powers/rules.ts";
import type { World } from "../world.ts";
import { readGauge } from "./gauges.ts";

export function openChallenge(challenge: Challenge): { world: World; scorecard: Scorecard } {
  const { name, preset, seed, rules, upheaval, goal } = challenge;
  const world = createWorld({ preset: findPreset(preset), seed, rules, limits: SERVED_WORLD_LIMITS });
  if (upheaval) changeRules(world, upheaval);
  const readings = [readGauge(world, goal.gauge)];
  return { world, scorecard: { challenge: name, readings, heldDays: 0, added: {}, outcome: null } };
}

export function checkDeed(scorecard: Scorecard, deed: Deed): void {
  if (scorecard.outcome !== null) return;
  if (deed.type === "rules") throw new Refusal("The rules stay as they are until the challenge is decided.");
  const challenge = findChallenge(scorecard.challenge);
  const { act } = deed;
  const { target } = act;
  const allowed = challenge.powers.find((each) => each.power === act.power && each.target === target);
  if (!allowed) throw new Refusal(`This challenge allows only ${describePowers(challenge)}.`);
  if (allowed.most === undefined || !(target === "plant" || isSpecies(target))) return;
  const left = allowed.most - (scorecard.added[target] ?? 0);
  if (left <= 0) throw new Refusal(`You have used all ${allowed.most} ${pluralOf(target)} of this challenge.`);
  if (countToAdd(act, target) > left)
    throw new Refusal(`This challenge has only ${amountOf(left, target)} left. Use a smaller brush.`);
}

export function noteDeed({ added, outcome }: Scorecard, deed: Deed, changed: number): void {
  if (outcome !== null || deed.type === "rules" || deed.act.power !== "add") return;
  added[deed.act.target] = (added[deed.act.target] ?? 0) + changed;
}

/** Call it after every tick. */
export function judgeTick(scorecard: Scorecard, world: World): ChronicleNote[] {
  if (scorecard.outcome !== null || world.tick % TICKS_PER_DAY !== 0) return [];
  const { title, goal, lastDay } = findChallenge(scorecard.challenge);
  const reading = readGauge(world, goal.gauge);
  scorecard.readings.push(reading);
  scorecard.heldDays = reading !== null && reading >= goal.atLeast ? scorecard.heldDays + 1 : 0;
  const daysLeft = lastDay - world.tick / TICKS_PER_DAY;
  if (scorecard.heldDays >= goal.forDays) scorecard.outcome = "won";
  else if (scorecard.heldDays + daysLeft < goal.forDays) scorecard.outcome = "lost";
  else return [];
  return [
    { tick: world.tick, kind: "challenge", weight: 3, text: `The challenge “${title}” is ${scorecard.outcome}.` },
  ];
}
