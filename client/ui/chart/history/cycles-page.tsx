/** The phase plane: an eater's number against its food's. A cycle shows as a loop. */
import { scaleLinear } from "d3-scale";
import { curveCatmullRom, line } from "d3-shape";
import type { TargetedMouseEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { Choices } from "../../common/choices.tsx";
import { capitalise } from "../../common/words.ts";
import { isAnimal } from "../lanes.ts";
import { lookOf } from "../line-looks.ts";
import type { Axis } from "./day-axis.tsx";
import { feedingsOf, type Feeding } from "./feeding.ts";
import { indexesOver } from "./past.ts";
import { formatAmount, formatDay, type StudyProps } from "./study.ts";
import { swingAt, swingsOf } from "./swings.ts";
import { useSize } from "./use-size.ts";

const MARGIN = { left: 52, right: 18, top: 26, bottom: 42 };
/** The path fades with age in this many stretches, each of which ends in an arrowhead. */
const STRETCHES = 16;
const LEAST_SPAN = 0.3;

const keyOf = ({ food, eater }: Feeding): string => `${food.subject} ${eater.subject}`;

/** The loop fills the plane, unless it is so small that it is only noise. */
function reachOf(values: readonly number[]): number[] {
  const high = Math.max(...values) || 1;
  return [Math.min(...values, high * (1 - LEAST_SPAN)), high];
}

export function CyclesPage({ study }: StudyProps): VNode {
  const feedings = feedingsOf(study.past.series);
  const hunts = feedings.filter(({ food }) => isAnimal(food.subject));
  const [chosen, choose] = useState("");
  const feeding =
    feedings.find((each) => keyOf(each) === chosen) ??
    hunts.find(({ eater }) => eater === study.focus) ??
    hunts.at(0) ??
    feedings.at(0);
  if (!feeding) return <p class="standby">A cycle takes two: something to eat, and an animal that eats it.</p>;
  const [food, eater] = [feeding.food, feeding.eater].map(({ subject }) => lookOf(subject).name);
  const choices = feedings.map((each) => {
    const { name, Icon } = lookOf(each.eater.subject);
    return { key: keyOf(each), label: `${capitalise(name)} and ${lookOf(each.food.subject).name}`, Icon };
  });
  return (
    <>
      <Choices label="Which pair" choices={choices} chosen={keyOf(feeding)} onChoose={choose} />
      <PhasePlane study={study} feeding={feeding} />
      <p class="quiet">
        Each point is a day, and older days are fainter. An anticlockwise loop is a cycle: plenty of {food}, then more{" "}
        {eater}, then a shortage of {food}, then fewer {eater}.
      </p>
    </>
  );
}

function PhasePlane({ study, feeding: { food, eater } }: StudyProps & { feeding: Feeding }): VNode {
  const { past, inView, span, pick } = study;
  const { ref, width, height } = useSize();
  const [first, last] = indexesOver(past.days, inView);
  const reach = (values: number[]): number[] => reachOf(values.slice(first, last + 1));
  const x = scaleLinear(reach(food.values), [MARGIN.left, width - MARGIN.right]).nice();
  const foot = height - MARGIN.bottom;
  const y = scaleLinear(reach(eater.values), [foot, MARGIN.top]).nice();
  const points = past.days.map((_, at): [number, number] => [x(food.values[at]), y(eater.values[at])]);
  const pathOf = (from: number, to: number): string =>
    line().curve(curveCatmullRom).digits(1)(points.slice(from, to + 1)) ?? "";
  const step = Math.max(1, Math.ceil((last - first) / STRETCHES));
  const starts = Array.from({ length: Math.ceil((last - first) / step) }, (_, index) => first + index * step);
  const [across, up] = [lookOf(food.subject), lookOf(eater.subject)];
  const ticksOf = (axis: Axis, count: number): number[] =>
    axis.ticks(count).filter((tick) => food.subject === "grass" || Number.isInteger(tick));

  function onClick({ clientX, clientY, currentTarget }: TargetedMouseEvent<SVGSVGElement>): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    const distances = points
      .slice(first, last + 1)
      .map(([px, py]) => Math.hypot(px + left - clientX, py + top - clientY));
    const day = past.days[first + distances.indexOf(Math.min(...distances))];
    pick(food.subject, swingAt(swingsOf(past.days, food.values), day, 0) ?? null);
  }

  const end = (at: number, look: string): VNode => (
    <g class={look} transform={`translate(${points[at].join(" ")})`}>
      <circle r={5} />
      <text y={-10} text-anchor={points[at][0] > width - 50 ? "end" : "middle"}>
        day {formatDay(past.days[at])}
      </text>
    </g>
  );

  return (
    <div ref={ref} class="figure phase-plane">
      {width > 0 && (
        <svg
          width={width}
          height={height}
          role="img"
          aria-label={`The number of ${up.name} against that of ${across.name}, day by day`}
          onClick={onClick}
        >
          <marker id="phase-arrow" markerUnits="userSpaceOnUse" orient="auto" overflow="visible">
            <path d="M3 0-6 4.5v-9z" fill={up.colour} />
          </marker>
          <g class="axis">
            {ticksOf(x, width / 110).map((tick) => (
              <g key={tick}>
                <path class="rule" d={`M${x(tick)} ${MARGIN.top}V${foot}`} />
                <text x={x(tick)} y={foot + 16} text-anchor="middle">
                  {formatAmount(food.subject, tick)}
                </text>
              </g>
            ))}
            {y
              .ticks(height / 80)
              .filter(Number.isInteger)
              .map((tick) => (
                <g key={tick}>
                  <path class="rule" d={`M${MARGIN.left} ${y(tick)}H${width - MARGIN.right}`} />
                  <text x={MARGIN.left - 8} y={y(tick) + 4} text-anchor="end">
                    {formatAmount(eater.subject, tick)}
                  </text>
                </g>
              ))}
          </g>
          <text class="axis-name" x={2} y={13} fill={up.colour}>
            ↑ {capitalise(up.name)}
          </text>
          <text class="axis-name" x={width - MARGIN.right} y={height - 6} text-anchor="end" fill={across.colour}>
            {capitalise(across.name)} →
          </text>
          {starts.map((start, index) => (
            <path
              key={index}
              class="trail"
              d={pathOf(start, Math.min(last, start + step))}
              stroke={up.colour}
              opacity={0.2 + (0.8 * (index + 1)) / starts.length}
              marker-end="url(#phase-arrow)"
            />
          ))}
          {span && <path class="trail picked" d={pathOf(...indexesOver(past.days, span))} />}
          {end(first, "trail-start")}
          {end(last, "trail-end")}
        </svg>
      )}
    </div>
  );
}
