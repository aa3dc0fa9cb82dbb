/** A place's year: bars of precipitation, under a band from the night's temperature to the day's. */
import type { VNode } from "preact";
import { MONTH_NAMES } from "../../../shared/protocol/climate/calendar.ts";
import { formatCount, formatSigned } from "../common/words.ts";
import { describeMonth, describeYear, type MonthlyMeans } from "./climate-words.ts";
import { GRID_STEPS, precipitationAxis, shareOf, temperatureAxis, type Axis } from "./climograph-scales.ts";
import "./climograph.css";

const [WIDTH, HEIGHT] = [280, 138];
const [LEFT, RIGHT, TOP, FOOT] = [26, 254, 20, 120];
const COLUMN = (RIGHT - LEFT) / MONTH_NAMES.length;
const GRID_LINES = Array.from({ length: GRID_STEPS + 1 }, (_, line) => line);

const leftOf = (month: number): number => LEFT + month * COLUMN;
const yOn = (axis: Axis, value: number): number => FOOT - (FOOT - TOP) * shareOf(axis, value);

/** `month` is the present one, from 0. */
export function Climograph({ year, month }: { year: MonthlyMeans; month: number }): VNode {
  const degrees = temperatureAxis([...year.day, ...year.night]);
  const millimetres = precipitationAxis(year.precipitation);
  const [day, night] = [pointsOf(year.day, degrees), pointsOf(year.night, degrees)];
  return (
    <figure class="climograph">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`Climate chart. ${describeYear(year)}`}>
        <rect class="present" x={leftOf(month)} y={TOP} width={COLUMN} height={FOOT - TOP} />
        <rect class="present-tag" x={leftOf(month) + 1} y={FOOT + 2} width={COLUMN - 2} height={15} rx={4} />
        <Axes degrees={degrees} millimetres={millimetres} />
        {year.precipitation.map((fallen, index) => {
          const y = yOn(millimetres, fallen);
          return <rect key={index} class="bar" x={leftOf(index) + 3} y={y} width={COLUMN - 6} height={FOOT - y} />;
        })}
        <polygon class="band" points={[...day, ...night.toReversed()].join(" ")} />
        <polyline class="edge" points={day.join(" ")} />
        <polyline class="edge" points={night.join(" ")} />
        <path class="freezing" d={`M${LEFT} ${yOn(degrees, 0)}H${RIGHT}`} />
        {MONTH_NAMES.map((name, index) => (
          <g key={name}>
            <text class={index === month ? "present-name" : undefined} x={leftOf(index + 0.5)} y={FOOT + 13.5}>
              {name[0]}
            </text>
            <rect class="month" x={leftOf(index)} y={TOP} width={COLUMN} height={HEIGHT - TOP}>
              <title>{describeMonth(year, index)}</title>
            </rect>
          </g>
        ))}
      </svg>
      <Key />
      <ul class="screen-reader-only" aria-label="Month by month">
        {MONTH_NAMES.map((name, index) => (
          <li key={name} aria-current={index === month ? "date" : undefined}>
            {describeMonth(year, index)}
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** The year is a circle, so both ends lie halfway from December to January. */
function pointsOf(values: readonly number[], axis: Axis): string[] {
  const newYear = yOn(axis, (values[0] + values[values.length - 1]) / 2);
  const months = values.map((value, month) => `${leftOf(month + 0.5)},${yOn(axis, value)}`);
  return [`${LEFT},${newYear}`, ...months, `${RIGHT},${newYear}`];
}

function Axes({ degrees, millimetres }: { degrees: Axis; millimetres: Axis }): VNode {
  return (
    <>
      <text class="degrees" x={LEFT - 4} y={9}>
        °C
      </text>
      <text class="millimetres" x={RIGHT + 4} y={9}>
        mm
      </text>
      {GRID_LINES.map((line) => {
        const value = degrees.low + line * degrees.step;
        const y = yOn(degrees, value);
        return (
          <g key={line}>
            <path class="grid" d={`M${LEFT} ${y}H${RIGHT}`} />
            <text class="degrees" x={LEFT - 4} y={y + 4}>
              {formatSigned(value)}
            </text>
            <text class="millimetres" x={RIGHT + 4} y={y + 4}>
              {formatCount(line * millimetres.step)}
            </text>
          </g>
        );
      })}
    </>
  );
}

function Key(): VNode {
  return (
    <div class="climograph-key" aria-hidden="true">
      <span>
        <svg width={14} height={10}>
          <path class="band" d="M0 1h14v8H0z" />
          <path class="edge" d="M0 1h14M0 9h14" />
        </svg>
        Night to day
      </span>
      <span>
        <svg width={8} height={10}>
          <path class="bar" d="M0 0h8v10H0z" />
        </svg>
        Rain and snow
      </span>
      <span>
        <svg width={14} height={10}>
          <path class="freezing" d="M0 5h14" />
        </svg>
        Freezing
      </span>
    </div>
  );
}
