/** The account of one span: a subject's gains and losses, a sentence that sums them up, and the acts that led to it. */
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import type { ChronicleEntry } from "../../../../shared/protocol/chronicle.ts";
import { capitalise, formatPercent } from "../../common/words.ts";
import type { Span } from "../history-opening.ts";
import { isAnimal } from "../lanes.ts";
import { lookOf } from "../line-looks.ts";
import { gainsOf, lossesOf, totalOver, type Flow } from "./flows.ts";
import { indexesOver, type Past, type Series } from "./past.ts";
import { formatAmount, formatDay } from "./study.ts";

/** An act this long before a span may still have caused it. */
const LEAD_DAYS = 30;

export interface Account {
  sentence: string;
  /** Both have the largest first, and none that is empty. */
  gains: (Flow & { total: number })[];
  losses: (Flow & { total: number })[];
}

export function accountFor({ days, annals }: Past, { subject, values }: Series, span: Span): Account {
  const [gains, losses] = [gainsOf, lossesOf].map((flowsOf) =>
    (isAnimal(subject) ? flowsOf(annals, subject) : [])
      .map((flow) => ({ ...flow, total: totalOver(annals, flow.steps, span) }))
      .filter(({ total }) => total > 0)
      .sort((one, other) => other.total - one.total),
  );
  const [before, after] = indexesOver(days, span).map((at) => values[at]);
  const [from, to] = [before, after].map((value) => formatAmount(subject, value));
  const change = from === to ? `began and ended at ${to}` : `${after < before ? "fell" : "rose"} from ${from} to ${to}`;
  const sentences = [`${capitalise(lookOf(subject).name)} ${change}.`];
  if (losses.length > 0) {
    const [{ label, total }] = losses;
    const share = total / losses.reduce((sum, loss) => sum + loss.total, 0);
    const fate = label.toLowerCase().replace(/^(killed|removed)/, "were $1");
    sentences.push(`Of those lost, ${share === 1 ? "all" : formatPercent(share)} ${fate}.`);
  }
  if (losses.length > 0 && !gains.some(({ key }) => key === "born")) sentences.push("None was born.");
  if (isAnimal(subject) && span.from < annals.days[0])
    sentences.push(`Births and deaths are on record only from day ${formatDay(annals.days[0])}.`);
  return { sentence: sentences.join(" "), gains, losses };
}

/** Those in the span and shortly before it, the nearest to its start first. With none, the last that came earlier. */
export function actsBefore(
  acts: readonly ChronicleEntry[],
  { from, to }: Span,
): { sinceDay: number; acts: ChronicleEntry[] } {
  const dayOf = ({ tick, deed }: ChronicleEntry): number => (deed?.lastTick ?? tick) / TICKS_PER_DAY;
  const begun = acts.filter(({ tick }) => tick / TICKS_PER_DAY <= to);
  const sinceDay = Math.max(0, Math.min(from - LEAD_DAYS, Math.floor(Math.max(0, ...begun.map(dayOf)))));
  const distance = ({ tick }: ChronicleEntry): number => Math.abs(tick / TICKS_PER_DAY - from);
  const near = begun.filter((act) => dayOf(act) >= sinceDay);
  return { sinceDay, acts: near.sort((one, other) => distance(one) - distance(other)) };
}
