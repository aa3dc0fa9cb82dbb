/** One gene's two charts: its mean and spread over time, and its histogram on two days. */
import { scaleLinear } from "d3-scale";
import { area, curveStepAfter, line } from "d3-shape";
import type { VNode } from "preact";
import type { GeneKey } from "../../../../shared/content/genes.ts";
import { traitWords } from "../../../../shared/protocol/trait-words.ts";
import { formatTrait } from "../../inspector/inspector-words.ts";
import { DayAxis } from "./day-axis.tsx";
import { quantileOf, sharesOver, type Spread } from "./spread.ts";
import { formatDay } from "./study.ts";
import { useSize } from "./use-size.ts";

interface TraitChartProps {
  gene: GeneKey;
  binWidth: number;
  /** Oldest first. */
  spreads: Spread[];
  earlier: Spread;
}

const AXIS_PX = 18;
const LABELS_PX = 34;
const LEAST_BINS = 9;

export function TraitOverTime({
  gene,
  binWidth,
  spreads,
  earlier,
  onPick,
}: TraitChartProps & { onPick: (day: number) => void }): VNode {
  const { ref, width, height } = useSize();
  const bands = spreads.map((spread) => ({
    ...spread,
    low: quantileOf(spread, 0.1) * binWidth,
    high: quantileOf(spread, 0.9) * binWidth,
  }));
  const [first, last] = [spreads[0], spreads[spreads.length - 1]];
  const x = scaleLinear([first.day, Math.max(last.day, first.day + 1)], [LABELS_PX, width - 5]);
  const reach = [Math.min(...bands.map(({ low }) => low)), Math.max(...bands.map(({ high }) => high))];
  const y = scaleLinear(reach, [height - AXIS_PX, 6]).nice();
  const band = area<(typeof bands)[number]>(
    ({ day }) => x(day),
    ({ low }) => y(low),
    ({ high }) => y(high),
  );
  const mean = line<Spread>(
    ({ day }) => x(day),
    (spread) => y(spread.mean),
  );
  const label = `The mean went from ${formatTrait(gene, first.mean)} on day ${formatDay(first.day)} to ${formatTrait(gene, last.mean)} on day ${formatDay(last.day)}`;
  return (
    <div ref={ref} class="figure">
      {width > 0 && (
        <svg
          width={width}
          height={height}
          role="img"
          aria-label={label}
          onClick={({ clientX, currentTarget }) =>
            onPick(x.invert(clientX - currentTarget.getBoundingClientRect().left))
          }
        >
          <g class="axis">
            {y.ticks(3).map((tick) => (
              <g key={tick}>
                <path class="rule" d={`M${LABELS_PX} ${y(tick)}H${width}`} />
                <text x={LABELS_PX - 5} y={y(tick) + 4} text-anchor="end">
                  {formatTrait(gene, tick)}
                </text>
              </g>
            ))}
          </g>
          <path class="band" d={band(bands) ?? ""} />
          <path class="mean" d={mean(spreads) ?? ""} />
          <path class="earlier" d={`M${x(earlier.day)} 0V${height - AXIS_PX}`} />
          <circle class="latest" cx={x(last.day)} cy={y(last.mean)} r={3.5} />
          <DayAxis x={x} y={height - 3} />
        </svg>
      )}
    </div>
  );
}

export function Histograms({ gene, binWidth, spreads, earlier }: TraitChartProps): VNode {
  const { ref, width, height } = useSize();
  const latest = spreads[spreads.length - 1];
  const lowest = Math.min(earlier.first, latest.first);
  const highest = Math.max(...[earlier, latest].map(({ first, counts }) => first + counts.length - 1));
  const spare = Math.max(0, Math.ceil((LEAST_BINS - (highest - lowest + 1)) / 2));
  const [first, last] = [Math.max(0, lowest - spare), highest + spare];
  const [before, after] = [earlier, latest].map((spread) => sharesOver(spread, first, last));
  const x = scaleLinear([first, last + 1], [1, width - 1]);
  const y = scaleLinear([0, Math.max(...before, ...after)], [height - AXIS_PX, 6]);
  const outline = line<number>((_, at) => x(first + Math.max(0, at - 1)), y).curve(curveStepAfter);
  const { less, more } = traitWords(gene);
  const range = (spread: Spread): string =>
    [0.1, 0.9].map((share) => formatTrait(gene, quantileOf(spread, share) * binWidth)).join(" to ");
  return (
    <div ref={ref} class="figure">
      {width > 0 && (
        <svg
          width={width}
          height={height}
          role="img"
          aria-label={`Most were from ${range(earlier)} then, and from ${range(latest)} at the last`}
        >
          {after.map((share, at) => (
            <rect
              key={at}
              class="latest"
              x={x(first + at) + 0.5}
              y={y(share)}
              width={Math.max(1, x(1) - x(0) - 1)}
              height={y(0) - y(share)}
              rx={1.5}
            />
          ))}
          <path class="earlier" d={outline([0, ...before, 0]) ?? ""} />
          <g class="axis">
            <text y={height - 3}>← {less}</text>
            <text x={width} y={height - 3} text-anchor="end">
              {more} →
            </text>
          </g>
        </svg>
      )}
    </div>
  );
}
