/** Who did what. A deed is one player's run of the same act, told as one entry that grows. */
import { isSpecies, isSpell } from "../../shared/content/powers.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { Act, ActResult } from "../../shared/protocol/acts.ts";
import type { ChronicleEntry } from "../../shared/protocol/chronicle.ts";
import type { ActReport } from "../../shared/protocol/messages.ts";
import { amountOf, countOf, POWER_WORDS } from "../../shared/protocol/words.ts";

const MAX_PAUSE_TICKS = 3 * TICKS_PER_DAY;
/** So that an entry's day stays near the truth, however tireless the player. */
const MAX_DEED_TICKS = 20 * TICKS_PER_DAY;
/** A deed of this many outlasts smaller ones. */
const GREAT_DEED = 100;

function toolOf({ power, target, copyOf }: Act): string {
  return `${power} ${target}${copyOf === undefined ? "" : "-copies"}`;
}

function keyOf(act: ActReport): string {
  return `${toolOf(act)} ${act.playerId} ${act.playerName}`;
}

/** The log does not keep the seat from which an act was done. */
export function isDeedOfName(key: string, act: ActReport): boolean {
  return key.startsWith(`${toolOf(act)} `) && key.endsWith(` ${act.playerName}`);
}

export function continuesDeed({ tick, deed }: ChronicleEntry, act: ActReport): boolean {
  if (deed?.key !== keyOf(act) || act.tick < tick) return false;
  return act.tick - deed.lastTick <= MAX_PAUSE_TICKS && act.tick - tick <= MAX_DEED_TICKS;
}

/** It keeps the time and the place of its first act. */
export function tellDeed(act: ActReport, begun?: ChronicleEntry, logSerial?: number): Omit<ChronicleEntry, "id"> {
  const { target } = act;
  const count = (begun?.deed?.count ?? 0) + act.changed;
  const firstLogSerial = begun ? begun.deed?.firstLogSerial : logSerial;
  return {
    tick: begun?.tick ?? act.tick,
    kind: "act",
    text: `${act.playerName} ${describeAct(act, count)}.`,
    weight: count >= GREAT_DEED ? 2 : 1,
    ...(isSpecies(target) && { species: target }),
    place: begun?.place ?? { x: act.x, y: act.y },
    deed: { key: keyOf(act), count, lastTick: act.tick, ...(firstLogSerial && { firstLogSerial }) },
  };
}

/** "added 12 wolves". `count` is of all its dabs together. */
export function describeAct({ power, target, changed, copyOf }: Act & ActResult, count: number): string {
  if (copyOf !== undefined)
    return `sowed ${count === 1 ? "a copy of a living plant" : `${countOf(count, "copy", "copies")} of living plants`}`;
  if (isSpell(target)) {
    const spells = count === 1 ? `a spell of ${target}` : amountOf(count, target);
    return `${power === "add" ? "called" : "ended"} ${spells}`;
  }
  if (target === "fire") return power === "add" ? "lit a fire" : `put out ${amountOf(count, target)}`;
  const amount = amountOf(count, target);
  if (target !== "water" || power === "pour" || power === "drain") return `${POWER_WORDS[power].done} ${amount}`;
  if (power === "remove") return `filled in ${amount}`;
  // Several dabs may or may not have run together into one pond.
  return count === changed ? `dug a pond of ${countOf(count, "tile")}` : `dug ${amount}`;
}
