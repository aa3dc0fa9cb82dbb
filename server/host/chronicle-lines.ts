/** Which of a chronicle's entries belong to one line of a world's history, up to one moment of it. */
import type { ChronicleEntry, ChronicleKind } from "../../shared/protocol/chronicle.ts";
import type { ActReport } from "../../shared/protocol/messages.ts";
import { holdsMark, type Stretch } from "../store/branches.ts";
import type { LogEntry } from "../store/records.ts";

/** A rewind undoes none of these. */
export const TIMELESS_KINDS: readonly ChronicleKind[] = ["founding", "people", "storage"];

export function isToldOn(line: readonly Stretch[], entry: ChronicleEntry): boolean {
  const { kind, branch = 0, logSerial = 0, tick, deed } = entry;
  // A line that has forgotten its oldest branches still has their story.
  if (TIMELESS_KINDS.includes(kind) || branch < line[0].branch) return true;
  return holdsMark(line, { branch, tick: deed?.lastTick ?? tick, logSerial });
}

/** One entry can tell of several dabs. These are the dabs on a line whose entry runs on past its end. */
export function untoldActs(
  line: readonly Stretch[],
  chronicle: readonly ChronicleEntry[],
  log: readonly LogEntry[],
): ActReport[] {
  const told = chronicle.filter((entry) => isToldOn(line, entry));
  const tells = (
    { deed, logSerial = 0 }: ChronicleEntry,
    serial: number,
    { power, target, playerName }: ActReport,
  ): boolean =>
    deed !== undefined &&
    serial >= (deed.firstLogSerial ?? Infinity) &&
    serial <= logSerial &&
    deed.key.startsWith(`${power} ${target}`) &&
    deed.key.endsWith(` ${playerName}`);
  const last = line.at(-1);
  const cut = chronicle.filter((entry) => entry.deed && (entry.branch ?? 0) === last?.branch && !told.includes(entry));
  return log.flatMap((entry) => {
    const report = reportOf(entry);
    const isOnLine = last !== undefined && entry.serial <= last.lastLogSerial;
    return report && isOnLine && cut.some((each) => tells(each, entry.serial, report)) ? [report] : [];
  });
}

/** Null for a change of rules. */
export function reportOf({ deed, tick, changed = 0, memberId, name }: LogEntry): ActReport | null {
  return deed.type === "rules" ? null : { ...deed.act, changed, tick, playerId: memberId, playerName: name };
}
