/** What the history's dialog can be opened at. */
import type { GeneKey } from "../../../shared/content/genes.ts";
import type { Subject } from "./lanes.ts";

export type HistoryPage = "numbers" | "deaths" | "traits" | "cycles" | "web";

/** In days. */
export interface Span {
  from: number;
  to: number;
}

export interface HistoryOpening {
  page?: HistoryPage;
  subject?: Subject;
  gene?: GeneKey;
  span?: Span;
  /** Without a span, the subject's fall or rise about this day. */
  day?: number;
}
