/** Day numbers along the foot of a chart. */
import type { ScaleLinear } from "d3-scale";
import type { VNode } from "preact";
import { formatCount } from "../../common/words.ts";

export type Axis = ScaleLinear<number, number>;

const PX_PER_TICK = 90;
/** A number that near an end of the axis would be cut off. */
const END_PX = 16;

export function dayTicks(x: Axis): number[] {
  const [left, right] = x.range();
  return x.ticks(Math.max(2, (right - left) / PX_PER_TICK)).filter(Number.isInteger);
}

export function DayAxis({ x, y }: { x: Axis; y: number }): VNode {
  const [left, right] = x.range();
  return (
    <g class="axis">
      {dayTicks(x).map((day, index) => (
        <text
          key={day}
          x={x(day)}
          y={y}
          text-anchor={x(day) < left + 2 * END_PX ? "start" : x(day) > right - END_PX ? "end" : "middle"}
        >
          {index === 0 && "day "}
          {formatCount(day)}
        </text>
      ))}
    </g>
  );
}
