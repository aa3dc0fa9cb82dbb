/** Why a number rose or fell, as far as the ledger can tell. What players did is never passed off as nature. */
import { LOSS_WORDS } from "../../protocol/fate-words.ts";
import { countOf, formatCount, formatPercent } from "../../protocol/words.ts";
import { lossesBetween, type Mark } from "./marks.ts";

/** Players are named once they account for this much of a change. */
const PLAYERS_SHARE = 0.1;

export function explainFall(from: Mark, to: Mark): string {
  const { total, removed, leadingCause, leadingCount } = lossesBetween(from, to);
  const fate = LOSS_WORDS[leadingCause].many;
  const share = leadingCount / total;
  const cause =
    share > 0.5
      ? `${share === 1 ? "All that were lost" : "Most"} ${fate}.`
      : `Of those lost, ${formatPercent(share)} ${fate}.`;
  // All must grow old, so such a fall is a want of births.
  const births = leadingCause === "age" ? describeBirths(to.born - from.born) : "";
  const didPlayersHelp = leadingCause !== "removed" && removed >= (from.count - to.count) * PLAYERS_SHARE;
  return [cause, births, didPlayersHelp && `Players removed ${formatCount(removed)}.`].filter(Boolean).join(" ");
}

function describeBirths(born: number): string {
  return born === 0 ? "None was born." : `Only ${countOf(born, "was", "were")} born.`;
}

/** Empty when births did it. */
export function explainRise(from: Mark, to: Mark): string {
  const added = to.added - from.added;
  return added > 0 && added >= (to.count - from.count) * PLAYERS_SHARE ? `Players added ${formatCount(added)}.` : "";
}
