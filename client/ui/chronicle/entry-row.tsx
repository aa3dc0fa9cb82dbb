/** One entry of the chronicle. Its button is only ever named "Show", whatever names the text holds. */
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { ChronicleEntry } from "../../../shared/protocol/chronicle.ts";
import { dayOf } from "../clock/clock-words.ts";
import { formatCount } from "../common/words.ts";
import { showEntry, type SessionProps } from "../play/session.ts";
import { canBeShown } from "./entries.ts";
import { ENTRY_ICONS } from "./entry-icons.ts";
import "./entry-row.css";

export function EntryRow({ session, entry, dated }: SessionProps & { entry: ChronicleEntry; dated?: boolean }): VNode {
  const { kind, text, weight, tick } = entry;
  const Icon = ENTRY_ICONS[kind];
  const id = useId();
  return (
    <li class="entry" data-kind={kind} data-weight={weight}>
      <Icon size={16} />
      <p id={id}>
        {text} {dated && <span class="quiet">Day {formatCount(dayOf(tick))}</span>}
      </p>
      {canBeShown(entry) && (
        <button type="button" class="button bare small" aria-describedby={id} onClick={() => showEntry(session, entry)}>
          Show
        </button>
      )}
    </li>
  );
}
