/** "While you were away": the days that passed, how the numbers moved, and the weightiest entries. */
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { IconButton } from "../common/icon-button.tsx";
import { targetsIn } from "../common/residents.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { countOf, formatCount, nounAfter } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import type { AwayReport } from "./away-report.ts";
import { EntryRow } from "./entry-row.tsx";
import "./away-card.css";

const TITLE = "While you were away";

export function AwayCard({ session }: SessionProps): VNode | null {
  const { awayReport, journal } = session;
  const report = awayReport.value;
  if (!report) return null;
  const { days, entries, untoldCount } = report;

  function readOn(): void {
    journal.value = "chronicle";
    awayReport.value = null;
  }

  return (
    <section class="panel away" aria-label={TITLE}>
      <header>
        <h2>{TITLE}</h2>
        <p class="quiet">{days === 0 ? "Less than a day" : countOf(days, "day")} passed</p>
        <IconButton icon={X} label="Dismiss" onClick={() => (awayReport.value = null)} />
      </header>
      <Numbers report={report} />
      {entries.length > 0 && (
        <ul>
          {entries.map((entry) => (
            <EntryRow key={entry.id} session={session} entry={entry} dated />
          ))}
        </ul>
      )}
      {untoldCount > 0 && (
        <button type="button" class="button small" onClick={readOn}>
          Read {formatCount(untoldCount)} more
        </button>
      )}
    </section>
  );
}

function Numbers({ report: { before, after } }: { report: AwayReport }): VNode {
  return (
    <ul class="away-numbers">
      {targetsIn([before, after]).map((target) => {
        const key = target === "plant" ? "plants" : target;
        const [then, now] = [before[key] ?? 0, after[key]];
        const Icon = TARGET_ICONS[target];
        return (
          <li key={key}>
            <Icon size={18} color={TARGET_COLOURS[target]} />
            <span>
              <strong>{formatCount(now)}</strong> <span class="screen-reader-only">{nounAfter(now, target)},</span>
            </span>
            <span class="quiet">
              {now === then ? "as before" : `${now > then ? "up" : "down"} from ${formatCount(then)}`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
