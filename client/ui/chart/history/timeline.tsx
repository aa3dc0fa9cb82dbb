/** Lanes over one axis of days, with people's acts marked. A click or a key picks a dip, and a drag picks any span. */
import { scaleLinear } from "d3-scale";
import { Hand } from "lucide-preact";
import type { TargetedKeyboardEvent, TargetedPointerEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import type { ChronicleEntry } from "../../../../shared/protocol/chronicle.ts";
import { capitalise } from "../../common/words.ts";
import type { Span } from "../history-opening.ts";
import { lookOf } from "../line-looks.ts";
import { DayAxis, dayTicks, type Axis } from "./day-axis.tsx";
import { indexAt, type Series } from "./past.ts";
import { formatDay, type StudyProps } from "./study.ts";
import { nextDip, swingAt, swingsOf } from "./swings.ts";
import { useSize } from "./use-size.ts";
import "./timeline.css";

export interface LaneDrawing {
  picture: VNode;
  /** What the top of the lane stands for. */
  top: string;
  /** Beside its name, for the day pointed at or else the last in view. */
  reading: (day: number) => string;
}

interface TimelineProps extends StudyProps {
  label: string;
  lanes: readonly Series[];
  drawLane: (series: Series, x: Axis, heightPx: number) => LaneDrawing;
}

const ACTS_PX = 22;
const AXIS_PX = 20;
const LANE_HEAD_PX = 22;
const LEAST_LANE_PX = 62;
/** A click this near the bottom of a dip means that dip, and a drag this short is a click. */
const SLACK_PX = 8;
const ACT_MARK_PX = 16;

export function Timeline({ study, label, lanes, drawLane }: TimelineProps): VNode {
  const { past, acts, focus, inView, pick } = study;
  const { ref, width, height } = useSize();
  const [pointed, setPointed] = useState<number | null>(null);
  const [grip, setGrip] = useState<{ day: number; lane: Series } | null>(null);
  const x = scaleLinear([inView.from, Math.max(inView.to, inView.from + 1)], [0, width]);
  const lanePx = (height - ACTS_PX - AXIS_PX) / lanes.length;
  const foot = height - AXIS_PX;
  const isDrag = grip !== null && pointed !== null && Math.abs(x(pointed) - x(grip.day)) > SLACK_PX;
  const span: Span | null = isDrag
    ? { from: Math.min(grip.day, pointed), to: Math.max(grip.day, pointed) }
    : study.span;
  const marks = acts
    .map((act) => ({ act, at: x(act.tick / TICKS_PER_DAY) }))
    .filter(({ at }) => at >= 0 && at <= width + 1);
  const pointedAct =
    pointed === null ? undefined : marks.findLast(({ at }) => Math.abs(at - x(pointed)) < SLACK_PX)?.act;

  function placeOf({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>): {
    day: number;
    lane: Series;
  } {
    const { left, top } = currentTarget.getBoundingClientRect();
    const lane = Math.max(0, Math.min(lanes.length - 1, Math.floor((clientY - top - ACTS_PX) / lanePx)));
    return { day: Math.max(inView.from, Math.min(inView.to, x.invert(clientX - left))), lane: lanes[lane] };
  }

  function release(event: TargetedPointerEvent<HTMLElement>): void {
    if (grip) {
      const { subject, values } = grip.lane;
      const slackDays = x.invert(SLACK_PX) - x.invert(0);
      pick(subject, isDrag ? span : (swingAt(swingsOf(past.days, values), grip.day, slackDays) ?? null));
    }
    setGrip(null);
    if (event.pointerType !== "mouse") setPointed(null);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = event.key === "ArrowRight" || event.key === "ArrowDown" ? 1 : -1;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight")
      pick(focus.subject, nextDip(swingsOf(past.days, focus.values), study.span, step) ?? study.span);
    else if (event.key === "ArrowUp" || event.key === "ArrowDown")
      pick(lanes[(lanes.indexOf(focus) + step + lanes.length) % lanes.length].subject, study.span);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={ref}
      class="timeline"
      style={{ minHeight: `${ACTS_PX + AXIS_PX + lanes.length * LEAST_LANE_PX}px` }}
      role="application"
      tabIndex={0}
      aria-label={`${label} Left and right go from dip to dip, and up and down change the row.`}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setGrip(placeOf(event));
        setPointed(placeOf(event).day);
      }}
      onPointerMove={(event) => setPointed(placeOf(event).day)}
      onPointerUp={release}
      onPointerCancel={() => setGrip(null)}
      onPointerLeave={() => setPointed(null)}
    >
      {width > 0 && (
        <svg width={width} height={height} aria-hidden="true">
          {dayTicks(x).map((day) => (
            <path key={day} class="rule" d={`M${x(day)} ${ACTS_PX}V${foot}`} />
          ))}
          {span && (
            <rect
              class="picked"
              x={x(span.from)}
              y={ACTS_PX}
              width={Math.max(2, x(span.to) - x(span.from))}
              height={foot - ACTS_PX}
            />
          )}
          {marks.map(({ act, at }) => (
            <path key={act.id} class="act-line" d={`M${at} ${ACTS_PX - 3}V${foot}`} />
          ))}
          {lanes.map((series, index) => (
            <Lane
              key={series.subject}
              series={series}
              isFocus={series === focus}
              drawing={drawLane(series, x, lanePx - LANE_HEAD_PX)}
              day={pointed ?? inView.to}
              box={{ top: ACTS_PX + index * lanePx, width, height: lanePx }}
            />
          ))}
          <ActMarks marks={marks} width={width} />
          <DayAxis x={x} y={height - 5} />
          {pointed !== null && <path class="pointer" d={`M${x(pointed)} ${ACTS_PX}V${foot}`} />}
        </svg>
      )}
      {pointed !== null && (
        <p class="pointed-day" style={{ "--at": x(pointed) / width }}>
          Day {formatDay(past.days[indexAt(past.days, pointed)])}
          {pointedAct && `: ${pointedAct.text}`}
        </p>
      )}
    </div>
  );
}

interface LaneProps {
  series: Series;
  isFocus: boolean;
  drawing: LaneDrawing;
  day: number;
  box: { top: number; width: number; height: number };
}

function Lane({ series, isFocus, drawing, day, box: { top, width, height } }: LaneProps): VNode {
  const { name, Icon, colour } = lookOf(series.subject);
  return (
    <g class="lane" data-focus={isFocus} transform={`translate(0 ${top})`} style={{ color: colour }}>
      <g transform={`translate(0 ${LANE_HEAD_PX})`}>{drawing.picture}</g>
      <path class="base" d={`M0 ${height}H${width}`} />
      <Icon size={16} x={2} y={4} />
      <text x={23} y={17}>
        <tspan class="lane-name">{capitalise(name)}</tspan>
        <tspan dx={7} class="lane-reading">
          {drawing.reading(day)}
        </tspan>
      </text>
      <text class="lane-top" x={width - 2} y={17} text-anchor="end">
        {drawing.top}
      </text>
    </g>
  );
}

/** Acts that are too close to tell apart share a hand. */
function ActMarks({ marks, width }: { marks: { act: ChronicleEntry; at: number }[]; width: number }): VNode {
  const spaced: number[] = [];
  for (const { at } of marks) if (at - (spaced.at(-1) ?? -Infinity) >= ACT_MARK_PX) spaced.push(at);
  return (
    <g class="act-marks">
      {spaced.map((at) => (
        <Hand key={at} size={14} x={Math.max(0, Math.min(width - 14, at - 7))} y={3} />
      ))}
    </g>
  );
}
