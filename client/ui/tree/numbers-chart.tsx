/** One lineage's numbers over its life. */
import { scaleLinear } from "d3-scale";
import { area, curveMonotoneX } from "d3-shape";
import type { VNode } from "preact";
import type { LineageView } from "../../../shared/protocol/flora/tree.ts";
import { countOf, formatCount } from "../common/words.ts";
import { lifeOf } from "./layout.ts";

const [WIDTH, HEIGHT] = [320, 84];
const PLOT = { left: 40, right: WIDTH - 4, top: 7, bottom: HEIGHT - 17 };

export function NumbersChart({
  lineage,
  today,
  colour,
}: {
  lineage: LineageView;
  today: number;
  colour: string;
}): VNode {
  const life = lifeOf(lineage, today);
  const [[firstDay, first], [lastDay, last]] = [life[0], life[life.length - 1]];
  const xOf = scaleLinear([Math.min(firstDay, lastDay - 1), lastDay], [PLOT.left, PLOT.right]);
  const yOf = scaleLinear([0, Math.max(2, ...life.map(([, plants]) => plants))], [PLOT.bottom, PLOT.top]);
  const shape = area<[number, number]>()
    .x(([day]) => xOf(day))
    .y0(PLOT.bottom)
    .y1(([, plants]) => yOf(plants))
    .curve(curveMonotoneX);
  const [from, to] = [firstDay, lastDay].map((day) => `day ${formatCount(day)}`);
  const label = `From ${countOf(first, "plant")} on ${from} to ${formatCount(last)} on ${to}.`;
  return (
    <svg
      class="numbers-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={label}
      style={{ color: colour }}
    >
      {yOf
        .ticks(3)
        .filter(Number.isInteger)
        .map((plants) => (
          <g key={plants} transform={`translate(0 ${yOf(plants)})`}>
            <line x1={PLOT.left} x2={PLOT.right} />
            <text x={PLOT.left - 5} y={4} text-anchor="end">
              {formatCount(plants)}
            </text>
          </g>
        ))}
      <path d={shape(life) ?? ""} fill="currentColor" opacity={0.25} />
      <path d={shape.lineY1()(life) ?? ""} fill="none" stroke="currentColor" stroke-width={1.75} />
      <circle cx={PLOT.right} cy={yOf(last)} r={2.5} fill="currentColor" />
      <text x={PLOT.left} y={HEIGHT - 3}>
        {from}
      </text>
      <text x={PLOT.right} y={HEIGHT - 3} text-anchor="end">
        {to}
      </text>
    </svg>
  );
}
