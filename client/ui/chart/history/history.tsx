/** A world's whole history: five pages of charts, beside the account of whatever span is picked on them. */
import { ChartLine, Dna, Orbit, Skull, Waypoints } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readAnnals } from "../../../net/index.ts";
import { Choices, type Choice } from "../../common/choices.tsx";
import { Standby } from "../../common/large-dialog.tsx";
import { usePolled } from "../../common/use-polled.ts";
import type { SessionProps } from "../../play/session.ts";
import type { HistoryOpening, HistoryPage, Span } from "../history-opening.ts";
import { isAnimal } from "../lanes.ts";
import { CyclesPage } from "./cycles-page.tsx";
import { DeathsPage } from "./deaths-page.tsx";
import { NumbersPage } from "./numbers-page.tsx";
import { pastOf, snapSpan, wholeSpan, type Past } from "./past.ts";
import { SpanReport } from "./span-report.tsx";
import type { Study } from "./study.ts";
import { swingAt, swingsOf } from "./swings.ts";
import { TraitsPage } from "./traits-page.tsx";
import { WebPage } from "./web-page.tsx";
import "./history.css";

const REFRESH_MS = 5000;

const PAGES: Choice<HistoryPage>[] = [
  { key: "numbers", label: "Numbers", Icon: ChartLine },
  { key: "deaths", label: "Deaths", Icon: Skull },
  { key: "traits", label: "Traits", Icon: Dna },
  { key: "cycles", label: "Cycles", Icon: Orbit },
  { key: "web", label: "Food web", Icon: Waypoints },
];

/** How many days may be in view, where the world is older than that. */
const REACHES = [1000, 300, 100];

type HistoryProps = SessionProps & { opening: HistoryOpening };

export function History({ session, opening }: HistoryProps): VNode {
  const { link } = session;
  const { answer, trouble } = usePolled(() => readAnnals(link.info.id), REFRESH_MS, opening);
  const past = useMemo(() => answer && pastOf(answer, link.history.peek()), [answer]);
  if (!past) return <Standby trouble={trouble && `${trouble} Trying again…`} />;
  if (past.series.length === 0)
    return <p class="standby">Nothing has lived here yet. Once something does, its story is charted here.</p>;
  return <Pages session={session} opening={opening} past={past} trouble={trouble} />;
}

function Pages({
  session: { link },
  opening,
  past,
  trouble,
}: HistoryProps & { past: Past; trouble: string | null }): VNode {
  const { days, series } = past;
  const [page, setPage] = useState(opening.page ?? "numbers");
  const [reach, setReach] = useState("Infinity");
  const [subject, setSubject] = useState(opening.subject);
  const focus =
    series.find((each) => each.subject === subject) ?? series.find((each) => isAnimal(each.subject)) ?? series[0];
  const [picked, setPicked] = useState<Span | null>(
    () =>
      opening.span ??
      (opening.day === undefined ? null : (swingAt(swingsOf(days, focus.values), opening.day, 2) ?? null)),
  );
  const span = picked && snapSpan(days, picked);
  const whole = wholeSpan(days);
  const study: Study = {
    past,
    acts: link.chronicle.value.filter(({ kind }) => kind === "act" || kind === "rules"),
    focus,
    span,
    inView: snapSpan(days, viewOf(whole, span, Number(reach))),
    pick(next, nextSpan) {
      setSubject(next);
      setPicked(nextSpan);
    },
  };
  const reaches = REACHES.filter((each) => each < whole.to - whole.from).map((each) => ({
    key: String(each),
    label: `${each.toLocaleString("en-GB")} days`,
  }));

  return (
    <div class="history">
      <nav aria-label="Charts">
        <Choices label="Which chart" look="page" choices={PAGES} chosen={page} onChoose={setPage} />
        {page !== "traits" && reaches.length > 0 && (
          <Choices
            label="Days in view"
            choices={[{ key: "Infinity", label: "Whole life" }, ...reaches]}
            chosen={reach}
            onChoose={setReach}
          />
        )}
      </nav>
      {trouble && (
        <p class="quiet" role="alert">
          These charts have stopped. {trouble}
        </p>
      )}
      <div class="history-body" data-page={page}>
        <div class="history-page">
          {page === "numbers" && <NumbersPage study={study} />}
          {page === "deaths" && <DeathsPage study={study} />}
          {page === "traits" && <TraitsPage study={study} link={link} gene={opening.gene} />}
          {page === "cycles" && <CyclesPage study={study} />}
          {page === "web" && <WebPage study={study} />}
        </div>
        {page !== "traits" && <SpanReport study={study} />}
      </div>
    </div>
  );
}

/** The latest days, or if the picked span begins before those, the days about it. */
function viewOf(whole: Span, span: Span | null, reachDays: number): Span {
  const latest = { from: Math.max(whole.from, whole.to - reachDays), to: whole.to };
  if (!span || span.from >= latest.from) return latest;
  const from = Math.max(whole.from, span.from - reachDays / 3);
  return { from, to: from + reachDays };
}
