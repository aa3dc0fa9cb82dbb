/** Players' recent acts, as marks on the chart. The dabs of one stroke make one mark. */
import { isSpell, type PowerKey, type TargetKey } from "../../../shared/content/powers.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { amountOf, POWER_WORDS } from "../../../shared/protocol/words.ts";
import type { AppliedAct } from "../../net/world-link.ts";

export interface ActMark {
  day: number;
  who: string;
  power: PowerKey;
  target: TargetKey;
  changed: number;
  lastDabMs: number;
}

const MAX_MARKS = 12;
const MAX_MS_BETWEEN_DABS = 2000;

/** The marks, with the one that this act made or extended last. */
export function withAct(marks: readonly ActMark[], act: AppliedAct, nowMs: number): readonly ActMark[] {
  const { power, target, changed } = act;
  if (changed === 0) return marks;
  const who = act.isMine ? "you" : act.playerName;
  const previous = marks.findLast((mark) => mark.who === who);
  if (previous?.power === power && previous.target === target && nowMs - previous.lastDabMs <= MAX_MS_BETWEEN_DABS) {
    const extended = { ...previous, changed: previous.changed + changed, lastDabMs: nowMs };
    return [...marks.filter((mark) => mark !== previous), extended];
  }
  return [...marks, { day: act.tick / TICKS_PER_DAY, who, power, target, changed, lastDabMs: nowMs }].slice(-MAX_MARKS);
}

/** "you: +6 wolves", "you: raised land". */
export function describeMark({ who, power, target, changed }: ActMark): string {
  if (power !== "add" && power !== "remove") return `${who}: ${POWER_WORDS[power].done} ${target}`;
  if (isSpell(target)) return `${who}: ${power === "add" ? "called" : "ended"} ${target}`;
  if (target === "fire") return `${who}: ${power === "add" ? "lit" : "put out"} a fire`;
  const what = target === "water" ? "water" : amountOf(changed, target);
  return `${who}: ${power === "add" ? "+" : "−"}${what}`;
}
