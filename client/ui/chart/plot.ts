/** Draws lanes, one above another, with uPlot. */
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { isDaily, type ChartData, type Line } from "./lanes.ts";
import { lookOf } from "./line-looks.ts";

export interface Plot {
  draw(data: ChartData, markedDays: readonly number[]): void;
  destroy(): void;
}

/** The share of a lane's height left empty above and below its lines. */
const LANE_MARGIN = 0.12;
/** A new world's lines grow into this much room, instead of filling the width from the first hour. */
const MIN_SPAN_DAYS = 3;

/** Later data must have the same lanes and lines as the first. `onPoint` gets the index of the day pointed at. */
export function createPlot(parent: HTMLElement, first: ChartData, onPoint: (index: number | null) => void): Plot {
  let data = first;
  let marks: readonly number[] = [];
  const size = (): { width: number; height: number } => ({ width: parent.clientWidth, height: parent.clientHeight });

  const scales: uPlot.Scales = {
    x: { time: false, range: () => dayRange(data.days) },
    ...Object.fromEntries(first.lanes.map((_lane, lane) => [`lane${lane}`, { range: () => laneRange(data, lane) }])),
  };
  const plot = new uPlot(
    {
      ...size(),
      scales,
      padding: [0, 4, 0, 1],
      pxAlign: false,
      legend: { show: false },
      axes: [{ show: false }, { show: false }],
      cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
      series: [
        {},
        ...first.lanes.flatMap(({ lines }, lane) =>
          lines.map((line) => seriesOf(line, lane, () => data.lanes[lane].min)),
        ),
      ],
      hooks: {
        draw: [(self): void => drawMarks(self, marks)],
        setCursor: [({ cursor }): void => onPoint(cursor.idx ?? null)],
      },
    },
    columnsOf(first),
    parent,
  );
  const observer = new ResizeObserver(() => plot.setSize(size()));
  observer.observe(parent);

  return {
    draw(next: ChartData, markedDays: readonly number[]): void {
      data = next;
      marks = markedDays;
      plot.setData(columnsOf(next));
    },
    destroy(): void {
      observer.disconnect();
      plot.destroy();
    },
  };
}

function columnsOf({ days, lanes }: ChartData): uPlot.AlignedData {
  return [days, ...lanes.flatMap(({ lines }) => lines.map(({ values }) => values))];
}

function dayRange(days: number[]): [number, number] {
  const start = days.at(0) ?? 0;
  return [start, Math.max(days.at(-1) ?? 0, start + MIN_SPAN_DAYS)];
}

/** A scale spans the whole plot, so it is stretched until the lane's own range covers just the lane. */
function laneRange({ lanes }: ChartData, lane: number): [number, number] {
  const { min, max } = lanes[lane];
  const laneSpan = (max - min) / (1 - 2 * LANE_MARGIN);
  const bottom = min - laneSpan * (LANE_MARGIN + lanes.length - 1 - lane);
  return [bottom, bottom + laneSpan * lanes.length];
}

function seriesOf({ subject, style }: Line, lane: number, floor: () => number): uPlot.Series {
  const { colour } = lookOf(subject);
  const scale = `lane${lane}`;
  if (style === "shaded") {
    return { scale, width: 0, fill: `${colour}38`, fillTo: floor, spanGaps: true, points: { show: false } };
  }
  return {
    scale,
    stroke: colour,
    width: 1.75,
    spanGaps: isDaily(subject),
    // A dot on the newest value, which is all there is to see in a world paused at its start.
    points: { show: false, size: 5, width: 0, fill: colour, filter: (self) => [self.data[0].length - 1] },
  };
}

function drawMarks(plot: uPlot, days: readonly number[]): void {
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.lineWidth = uPlot.pxRatio;
  ctx.setLineDash([2 * uPlot.pxRatio, 3 * uPlot.pxRatio]);
  for (const [index, day] of days.entries()) {
    const x = Math.round(plot.valToPos(day, "x", true)) + 0.5;
    ctx.strokeStyle = index === days.length - 1 ? "#ffd166" : "#ffd16666";
    ctx.beginPath();
    ctx.moveTo(x, bbox.top);
    ctx.lineTo(x, bbox.top + bbox.height);
    ctx.stroke();
  }
  ctx.restore();
}
