/** What happened in the picked span: who came and went and why, how the others fared, and what people had done. */
import { ChevronLeft, ChevronRight, MoveRight, X } from "lucide-preact";
import type { VNode } from "preact";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import { ENTRY_ICONS } from "../../chronicle/entry-icons.ts";
import { IconButton } from "../../common/icon-button.tsx";
import { capitalise, formatCount } from "../../common/words.ts";
import type { Span } from "../history-opening.ts";
import { lookOf } from "../line-looks.ts";
import type { Flow } from "./flows.ts";
import { indexesOver, type Series } from "./past.ts";
import { accountFor, actsBefore } from "./span-account.ts";
import { describeSpan, formatAmount, formatDay, type StudyProps } from "./study.ts";
import { nextDip, swingsOf } from "./swings.ts";
import "./span-report.css";

const MAX_ACTS_TOLD = 8;

export function SpanReport({ study }: StudyProps): VNode {
  const { past, focus, pick } = study;
  const span = study.span ?? study.inView;
  const { sentence, gains, losses } = accountFor(past, focus, span);
  const most = Math.max(...[...gains, ...losses].map(({ total }) => total));
  const swings = swingsOf(past.days, focus.values);
  const stepper = (step: 1 | -1, label: string): VNode => {
    const dip = nextDip(swings, study.span, step);
    return (
      <IconButton
        icon={step > 0 ? ChevronRight : ChevronLeft}
        label={label}
        denial={dip ? null : `There is no ${label.toLowerCase()}.`}
        onClick={() => dip && pick(focus.subject, dip)}
      />
    );
  };
  return (
    <section class="span-report" aria-label="What happened" tabIndex={0}>
      <header>
        <h3>{describeSpan(span)}</h3>
        {stepper(-1, "Earlier dip")}
        {stepper(1, "Later dip")}
        <IconButton
          icon={X}
          label="Whole span"
          denial={study.span ? null : "No span is picked."}
          onClick={() => pick(focus.subject, null)}
        />
      </header>
      <p class="summary" role="status">
        <span class="screen-reader-only">{describeSpan(span)}. </span>
        {sentence}
      </p>
      {!study.span && <p class="quiet">Click or tap a dip to see why it happened, or drag over any days.</p>}
      {gains.length + losses.length > 0 && (
        <ul class="flows" aria-label="Births and deaths">
          {gains.map((flow) => (
            <FlowRow key={flow.key} flow={flow} sign="+" most={most} />
          ))}
          {losses.map((flow) => (
            <FlowRow key={flow.key} flow={flow} sign="−" most={most} />
          ))}
        </ul>
      )}
      {past.series.length > 1 && <h4 class="quiet">Meanwhile</h4>}
      <ul>
        {past.series.map(
          (series) => series !== focus && <Neighbour key={series.subject} study={study} series={series} span={span} />,
        )}
      </ul>
      <Acts study={study} span={span} />
    </section>
  );
}

function FlowRow({ flow, sign, most }: { flow: Flow & { total: number }; sign: string; most: number }): VNode {
  const { label, Icon, colour, total } = flow;
  return (
    <li style={{ "--colour": colour, "--share": total / most }}>
      <Icon size={15} />
      <span>{label}</span>{" "}
      <strong>
        {sign}
        {formatCount(total)}
      </strong>
    </li>
  );
}

function Neighbour({ study, series: { subject, values }, span }: StudyProps & { series: Series; span: Span }): VNode {
  const { name, Icon, colour } = lookOf(subject);
  const [before, after] = indexesOver(study.past.days, span).map((at) => formatAmount(subject, values[at]));
  return (
    <li>
      <button type="button" class="button bare small neighbour" onClick={() => study.pick(subject, study.span)}>
        <Icon size={15} color={colour} />
        <span>{capitalise(name)}</span> {before} <MoveRight size={13} role="img" aria-label="to" /> {after}
      </button>
    </li>
  );
}

function Acts({ study, span }: StudyProps & { span: Span }): VNode {
  const { sinceDay, acts } = actsBefore(study.acts, span);
  const untold = acts.length - MAX_ACTS_TOLD;
  return (
    <>
      <h4 class="quiet">What people did, from day {formatDay(sinceDay)}</h4>
      {acts.length === 0 && <p class="quiet">No act is on record.</p>}
      <ul>
        {acts.slice(0, MAX_ACTS_TOLD).map(({ id, kind, tick, text }) => {
          const Icon = ENTRY_ICONS[kind];
          return (
            <li key={id} class="entry">
              <Icon size={15} />
              <p>
                {text} <span class="quiet">Day {formatDay(tick / TICKS_PER_DAY)}</span>
              </p>
            </li>
          );
        })}
      </ul>
      {untold > 0 && <p class="quiet">And {formatCount(untold)} more, in the chronicle.</p>}
    </>
  );
}
