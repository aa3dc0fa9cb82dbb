/** The chronicle's entries, newest first, under their days. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Scroller } from "../common/scroller.tsx";
import { formatCount } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { groupByDay, siftEntries, type ChronicleFilter } from "./entries.ts";
import { EntryRow } from "./entry-row.tsx";

const PAGE_ENTRIES = 40;

const FILTERS: { filter: ChronicleFilter; label: string; whenEmpty: string }[] = [
  { filter: "all", label: "All", whenEmpty: "Nothing has happened yet." },
  { filter: "big", label: "Big events", whenEmpty: "Nothing big has happened yet." },
  { filter: "nature", label: "Nature only", whenEmpty: "Nothing has happened by itself yet." },
];

export function Chronicle({ session }: SessionProps): VNode {
  const chosen = useSignal(FILTERS[0]);
  const shownCount = useSignal(PAGE_ENTRIES);
  const entries = siftEntries(session.link.chronicle.value, chosen.value.filter);

  return (
    <>
      <div class="chronicle-filters" role="group" aria-label="Which entries">
        {FILTERS.map((choice) => (
          <button
            key={choice.filter}
            type="button"
            class="button bare small"
            aria-pressed={choice === chosen.value}
            onClick={() => (chosen.value = choice)}
          >
            {choice.label}
          </button>
        ))}
      </div>
      <Scroller key={chosen.value.filter} label="Chronicle entries" role="group">
        {entries.length === 0 && <p class="quiet">{chosen.value.whenEmpty}</p>}
        {groupByDay(entries.slice(0, shownCount.value)).map(({ day, entries: ofDay }) => (
          <div key={day} class="chronicle-day">
            <h2 class="quiet">Day {formatCount(day)}</h2>
            <ul>
              {ofDay.map((entry) => (
                <EntryRow key={entry.id} session={session} entry={entry} />
              ))}
            </ul>
          </div>
        ))}
        {entries.length > shownCount.value && (
          <button type="button" class="button small" onClick={() => (shownCount.value += PAGE_ENTRIES)}>
            Older entries
          </button>
        )}
      </Scroller>
    </>
  );
}
