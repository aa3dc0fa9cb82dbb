/** One figure from each run, as dots along a line, with a line for each combination of rules. */
import { rollups } from "d3-array";
import { markup, type Content, type Markup } from "./markup.ts";
import { percent, tickText, type Axis } from "./plot.ts";

/** Runs that fall on the same of these places share a larger dot. */
const PLACES = 100;
const RADIUS = { one: 4, most: 12 };

export interface Strip {
  label: string;
  /** Its figures in words, beside the label. */
  note: string;
  values: readonly number[];
  median: number | null;
  /** How many runs lie somewhere past the end of the axis. */
  beyond?: number;
}

export const DOT_SAMPLE = markup`<circle class="dot" cx="14" cy="7" r="${RADIUS.one}"/>`;
export const MEDIAN_SAMPLE = markup`<path class="median" d="M14 0V14"/>`;
export const ARROW_SAMPLE = markup`<path class="arrow" d="M9 1l12 6l-12 6z"/>`;

export function strips(axis: Axis, rows: readonly Strip[]): Markup {
  const ticks = axis.ticks.map(
    (tick) => markup`<text x="${percent(axis.scale(tick))}" y="12">${tickText(tick)}</text>`,
  );
  return markup`<div class="strips">${rows.map((row) => strip(axis, row))}
    <svg height="34" text-anchor="middle" aria-hidden="true">${ticks}<text x="50%" y="29">${axis.title}</text></svg></div>`;
}

/** A labelled row, as the bars of causes of death also use. */
export function row(label: string, note: string, description: string, marks: Content): Markup {
  return markup`<div class="row"><p><b>${label}</b> <span>${note}</span></p>
    <svg height="26" role="img" aria-label="${description}">${marks}</svg></div>`;
}

function strip({ scale, ticks, title }: Axis, { label, note, values, median, beyond = 0 }: Strip): Markup {
  const upright = (kind: string, value: number): Markup =>
    markup`<line class="${kind}" x1="${percent(scale(value))}" x2="${percent(scale(value))}" y2="26"/>`;
  const places = rollups(
    values,
    (same) => same.length,
    (value) => Math.round(scale(value) * PLACES) / PLACES,
  );
  const most = Math.max(...places.map(([, count]) => count));
  const unit = Math.min(RADIUS.one, RADIUS.most / Math.sqrt(most));
  const dots = places.map(
    ([place, count]) =>
      markup`<circle class="dot" cx="${percent(place)}" cy="13" r="${Math.max(1.5, unit * Math.sqrt(count)).toFixed(1)}"/>`,
  );
  return row(label, note, `${title}, ${label}: ${note}`, [
    markup`<line class="axis" x2="100%" y1="13" y2="13"/>`,
    ticks.map((tick) => upright("grid", tick)),
    dots,
    median !== null && upright("median", median),
    beyond > 0 && markup`<svg x="100%"><path class="arrow" d="M3 6l13 7l-13 7z"/></svg>`,
  ]);
}
