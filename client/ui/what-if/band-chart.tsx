/** One measure over the days of a comparison: each run as a line, and each side as a band. */
import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import type { VNode } from "preact";
import { bandsOf, SIDES, valueIn, type Band, type Measure, type Runs } from "../../../shared/protocol/comparison.ts";
import { geneOf } from "../../../shared/protocol/trait-words.ts";
import { DayAxis } from "../chart/history/day-axis.tsx";
import { useSize } from "../chart/history/use-size.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { capitalise, formatCount, pluralOf } from "../common/words.ts";

const MARGIN_PX = { left: 42, right: 8, top: 8, bottom: 20 };

interface BandChartProps {
  measure: Measure;
  runs: Runs;
  days: number;
  isClear: boolean;
}

export function BandChart({ measure, runs, days, isClear }: BandChartProps): VNode {
  const { ref, width, height } = useSize();
  const { subject, gene } = measure;
  const Icon = TARGET_ICONS[subject];
  const title = gene ? geneOf(gene).label : capitalise(pluralOf(subject));
  const bands = { with: bandsOf(runs.with, measure), without: bandsOf(runs.without, measure) };
  const [least = 0, most = 1] = extent([
    ...SIDES.flatMap((side) => bands[side].flatMap((band) => (band ? [band.low, band.high] : []))),
    ...SIDES.flatMap((side) => runs[side].flatMap((run) => run.flatMap((census) => valueIn(census, measure) ?? []))),
  ]);
  const x = scaleLinear([0, days], [MARGIN_PX.left, width - MARGIN_PX.right]);
  const y = scaleLinear([gene ? least : 0, most], [height - MARGIN_PX.bottom, MARGIN_PX.top]).nice(4);
  const format = gene ? y.tickFormat(4) : formatCount;
  const bandPath = area<Band | null>(
    (_, day) => x(day),
    (band) => y(band?.low ?? 0),
    (band) => y(band?.high ?? 0),
  ).defined((band) => band !== null);
  const linePath = line<number | null>(
    (_, day) => x(day),
    (value) => y(value ?? 0),
  ).defined((value) => value !== null);
  const [withIt, alone] = SIDES.map((side) => {
    const mean = bands[side].at(-1)?.mean;
    return mean === undefined ? "–" : gene ? mean.toFixed(2) : formatCount(mean);
  });

  return (
    <figure class="band-chart" data-clear={isClear}>
      <figcaption>
        <Icon size={17} color={TARGET_COLOURS[subject]} /> <strong>{title}</strong>
        {isClear && <span class="clear-mark">clear effect</span>}
        <span class="quiet">
          <b>{withIt}</b> against {alone}
        </span>
      </figcaption>
      <div ref={ref}>
        {width > 0 && (
          <svg width={width} height={height} aria-hidden="true">
            {y
              .ticks(4)
              .filter((value) => gene || Number.isInteger(value))
              .map((value) => (
                <g key={value} class="axis">
                  <line class="rule" x1={x(0)} x2={x(days)} y1={y(value)} y2={y(value)} />
                  <text x={x(0) - 5} y={y(value) + 4} text-anchor="end">
                    {format(value)}
                  </text>
                </g>
              ))}
            {SIDES.toReversed().map((side) => (
              <g key={side} class={side}>
                {runs[side].length > 1 && <path class="band" d={bandPath(bands[side]) ?? undefined} />}
                {runs[side].map((run, index) => (
                  <path
                    key={index}
                    class="run"
                    d={linePath(run.map((census) => valueIn(census, measure))) ?? undefined}
                  />
                ))}
              </g>
            ))}
            <DayAxis x={x} y={height - 5} />
          </svg>
        )}
      </div>
    </figure>
  );
}
