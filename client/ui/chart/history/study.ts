/** What the reader of the history has picked. Every page shows the same subject and the same span. */
import type { ChronicleEntry } from "../../../../shared/protocol/chronicle.ts";
import { formatCount, formatPercent } from "../../common/words.ts";
import type { Span } from "../history-opening.ts";
import type { Subject } from "../lanes.ts";
import type { Past, Series } from "./past.ts";

export interface Study {
  past: Past;
  /** What people did, oldest first. */
  acts: readonly ChronicleEntry[];
  focus: Series;
  /** Null for none, which stands for all the days in view. */
  span: Span | null;
  inView: Span;
  pick: (subject: Subject, span: Span | null) => void;
}

export interface StudyProps {
  study: Study;
}

export function formatAmount(subject: Subject, value: number): string {
  return subject === "grass" ? formatPercent(value) : formatCount(value);
}

export function formatDay(day: number): string {
  return formatCount(Math.floor(day));
}

export function describeSpan({ from, to }: Span): string {
  return formatDay(from) === formatDay(to) ? `Day ${formatDay(to)}` : `Days ${formatDay(from)} to ${formatDay(to)}`;
}
