/** What each species has died of: deaths a day, stacked by cause, under the line of its births. */
import { scaleLinear } from "d3-scale";
import { curveMonotoneX, line } from "d3-shape";
import type { VNode } from "preact";
import { SPECIES_KEYS } from "../../../../shared/content/species.ts";
import { LOSS_KEYS } from "../../../../shared/content/states.ts";
import { formatCount } from "../../common/words.ts";
import type { Span } from "../history-opening.ts";
import { isAnimal } from "../lanes.ts";
import type { Axis } from "./day-axis.tsx";
import { gainsOf, lossesOf, totalOver, type Flow, type FlowLook } from "./flows.ts";
import type { Series } from "./past.ts";
import type { StudyProps } from "./study.ts";
import { Timeline, type LaneDrawing } from "./timeline.tsx";

const LEAST_BAR_PX = 16;
/** Laid over the colours, each in a square of six pixels. */
const HATCHES = [
  "",
  "M0 6 6 0",
  "M0 3h6",
  "M0 0 6 6",
  "M2 3h2",
  "",
  "M3 0v6",
  "M0 0 6 6M0 6 6 0",
  "M2 3h2M3 2v2",
  "M0 3h6M3 0v6",
];
const CAUSES: readonly string[] = [...SPECIES_KEYS.slice(1), ...LOSS_KEYS];

const fillOf = ({ key }: FlowLook): string => `url(#cause-${key})`;
const formatRate = (rate: number): string => (rate > 0 && rate < 10 ? rate.toFixed(1) : formatCount(rate));

export function DeathsPage({ study }: StudyProps): VNode {
  const { past, inView } = study;
  const { annals } = past;
  const lanes = past.series.filter(({ subject }) => isAnimal(subject));
  const causesOf = ({ subject }: Series): Flow[] =>
    isAnimal(subject) ? lossesOf(annals, subject).filter(({ steps }) => totalOver(annals, steps, inView) > 0) : [];
  const causes = [...new Map(lanes.flatMap(causesOf).map((cause) => [cause.key, cause])).values()];

  function drawLane(series: Series, x: Axis, heightPx: number): LaneDrawing {
    const flows = causesOf(series);
    const births = isAnimal(series.subject) ? (gainsOf(annals, series.subject).at(0)?.steps ?? []) : [];
    const bars = barsOver(annals.days, inView, x.invert(LEAST_BAR_PX) - x.invert(0)).map((bar) => {
      const rateOf = (steps: number[]): number => totalOver(annals, steps, bar) / Math.max(1, bar.to - bar.from);
      const rates = flows.map(({ steps }) => rateOf(steps));
      return { ...bar, rates, died: rates.reduce((sum, rate) => sum + rate, 0), born: rateOf(births) };
    });
    const peak = Math.max(0, ...bars.flatMap(({ died, born }) => [died, born]));
    const y = scaleLinear([0, peak || 1], [heightPx, 1]);
    const stackOf = (cause: number): string =>
      bars
        .map(({ from, to, rates }) => {
          const below = rates.slice(0, cause).reduce((sum, rate) => sum + rate, 0);
          return `M${x(from)} ${y(below)}V${y(below + rates[cause])}H${x(to) - 1}V${y(below)}Z`;
        })
        .join("");
    const birthLine = bars.map(({ from, to, born }): [number, number] => [x((from + to) / 2), y(born)]);
    return {
      top: `peak ${formatRate(peak)}`,
      reading(day) {
        const bar = bars.find(({ to }) => to >= day);
        return bar ? `${formatRate(bar.born)} born, ${formatRate(bar.died)} lost a day` : "";
      },
      picture: (
        <>
          {flows.map((flow, cause) => (
            <path key={flow.key} d={stackOf(cause)} fill={fillOf(flow)} />
          ))}
          <path class="line births" d={line().curve(curveMonotoneX)(birthLine) ?? ""} />
        </>
      ),
    };
  }

  if (lanes.length === 0) return <p class="standby">No animal has lived here yet.</p>;
  return (
    <>
      <ul class="chart-key">
        <li>
          <svg width="16" height="12" aria-hidden="true">
            <path d="M0 6h16" stroke="var(--text)" stroke-width="1.5" />
          </svg>
          Born
        </li>
        {causes.map((cause) => (
          <Cause key={cause.key} cause={cause} />
        ))}
      </ul>
      <Timeline study={study} label="Births, and deaths by cause, over time." lanes={lanes} drawLane={drawLane} />
    </>
  );
}

function Cause({ cause }: { cause: FlowLook }): VNode {
  return (
    <li>
      <svg width="14" height="14" aria-hidden="true">
        <pattern id={`cause-${cause.key}`} width="6" height="6" patternUnits="userSpaceOnUse">
          <rect width="6" height="6" fill={cause.colour} />
          <path d={HATCHES.at(CAUSES.indexOf(cause.key) % HATCHES.length)} stroke="#16292b" stroke-opacity="0.55" />
        </pattern>
        <rect width="14" height="14" rx="3" fill={fillOf(cause)} />
      </svg>
      {cause.label}
    </li>
  );
}

/** Runs of recorded days, each at least so long. What is left over at the end joins the last. */
function barsOver(days: readonly number[], { from, to }: Span, leastDays: number): Span[] {
  const shown = days.filter((day) => day >= from && day <= to);
  const bars: Span[] = [];
  for (const day of shown) {
    const start = bars.at(-1)?.to ?? shown[0];
    if (day - start >= Math.max(1, leastDays)) bars.push({ from: start, to: day });
  }
  return shown.length === 0
    ? []
    : [...bars.slice(0, -1), { from: bars.at(-1)?.from ?? shown[0], to: shown[shown.length - 1] }];
}
