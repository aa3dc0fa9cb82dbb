/** How many there have been of everything. Each lane runs from zero to its own peak. */
import { scaleLinear } from "d3-scale";
import { area } from "d3-shape";
import type { VNode } from "preact";
import type { Axis } from "./day-axis.tsx";
import { indexAt, indexesOver, type Series } from "./past.ts";
import { formatAmount, type StudyProps } from "./study.ts";
import { Timeline, type LaneDrawing } from "./timeline.tsx";

export function NumbersPage({ study }: StudyProps): VNode {
  const { past, inView } = study;
  const [first, last] = indexesOver(past.days, inView);

  function drawLane({ subject, values }: Series, x: Axis, heightPx: number): LaneDrawing {
    const shown = values.slice(first, last + 1);
    const peak = Math.max(...shown);
    const y = scaleLinear([0, peak || 1], [heightPx, 1]);
    const shape = area<number>((_, at) => x(past.days[first + at]), heightPx, y).digits(1);
    return {
      top: `peak ${formatAmount(subject, peak)}`,
      reading: (day) => formatAmount(subject, values[indexAt(past.days, day)]),
      picture: (
        <>
          <path class="area" d={shape(shown) ?? ""} />
          <path class="line" d={shape.lineY1()(shown) ?? ""} />
        </>
      ),
    };
  }

  return <Timeline study={study} label="Numbers over time." lanes={past.series} drawLane={drawLane} />;
}
