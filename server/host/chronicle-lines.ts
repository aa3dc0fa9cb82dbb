/** Which of a chronicle's entries belong to one line of a world's history, up to one moment of it. */
import type { ChronicleEntry, ChronicleKind } from "../../shared/protocol/chronicle.ts";
import type { ActReport } from "../../shared/protocol/messages.ts";
import { holdsEntry, holdsMark, type Stretch } from "../store/branches.ts";
import type { LogEntry } from "../store/records.ts";
import { isDeedOfName } from "./chronicle-deeds.ts";

/** A rewind undoes none of these. */
export const TIMELESS_KINDS: readonly ChronicleKind[] = ["founding", "people", "storage"];

export function isToldOn(line: readonly Stretch[], entry: ChronicleEntry): boolean {
  const { kind, branch = 0, logSerial = 0, tick, deed, folded } = entry;
  // A line that has forgotten its oldest branches still has their story.
  if (TIMELESS_KINDS.includes(kind) || branch < line[0].branch) return true;
  return holdsMark(line, { branch, tick: (deed ?? folded)?.lastTick ?? tick, logSerial });
}

/** One entry can tell of several dabs. These are the dabs on a line whose entry runs on past its end, or lies off it. */
export function untoldActs(
  line: readonly Stretch[],
  chronicle: readonly ChronicleEntry[],
  log: readonly LogEntry[],
): { report: ActReport; serial: number }[] {
  const deeds = chronicle.filter(({ deed }) => deed);
  const told = deeds.filter((entry) => isToldOn(line, entry));
  const cut = deeds.filter((entry) => !told.includes(entry));
  return log.flatMap((entry) => {
    const { serial } = entry;
    const report = cut.length > 0 && holdsEntry(line, serial) && reportOf(entry);
    if (!report) return [];
    const tellsOfIt = ({ deed, logSerial = 0 }: ChronicleEntry): boolean =>
      serial <= logSerial && serial >= (deed?.firstLogSerial ?? Infinity) && isDeedOfName(deed?.key ?? "", report);
    return cut.some(tellsOfIt) && !told.some(tellsOfIt) ? [{ report, serial }] : [];
  });
}

/** Null for a change of rules. */
export function reportOf({ deed, tick, changed = 0, memberId, name }: LogEntry): ActReport | null {
  return deed.type === "rules" ? null : { ...deed.act, changed, tick, playerId: memberId, playerName: name };
}
