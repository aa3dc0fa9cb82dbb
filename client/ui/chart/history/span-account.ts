/** The account of one span: a subject's gains and losses, a sentence that sums them up, and the acts that led to it. */
import { SPECIES_KEYS } from "../../../../shared/content/species.ts";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import type { ChronicleEntry } from "../../../../shared/protocol/chronicle.ts";
import { capitalise, countOf, formatPercent } from "../../common/words.ts";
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
  const born = gains.find(({ key }) => key === "born")?.total ?? 0;
  if (losses.length > 0) {
    const { key, label, total } = leadingLoss(losses);
    const share = total / sumOf(losses);
    const fate = label.toLowerCase().replace(/^(killed|removed)/, "were $1");
    sentences.push(`Of those lost, ${share === 1 ? "all" : formatPercent(share)} ${fate}.`);
    // All must grow old, so such a fall is a want of births.
    if (born === 0) sentences.push("None was born.");
    else if (key === "age" && after < before) sentences.push(`Only ${countOf(born, "was", "were")} born.`);
  }
  if (isAnimal(subject) && span.from < annals.days[0])
    sentences.push(`Births and deaths are on record only from day ${formatDay(annals.days[0])}.`);
  return { sentence: sentences.join(" "), gains, losses };
}

type Loss = Pick<Account["losses"][number], "key" | "label" | "total">;

function sumOf(losses: readonly Loss[]): number {
  return losses.reduce((sum, { total }) => sum + total, 0);
}

/** Several hunters count as one cause where that puts them first, as the chronicle counts them. */
function leadingLoss(losses: readonly Loss[]): Loss {
  const kills = losses.filter(({ key }) => key === "eaten" || SPECIES_KEYS.some((hunter) => hunter === key));
  const [first] = losses;
  if (kills.includes(first) || sumOf(kills) < first.total) return first;
  return { key: "eaten", label: "Killed by hunters", total: sumOf(kills) };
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
  const firstDay = Math.min(sinceDay, ...near.map(({ tick }) => Math.floor(tick / TICKS_PER_DAY)));
  return { sinceDay: firstDay, acts: near.sort((one, other) => distance(one) - distance(other)) };
}
