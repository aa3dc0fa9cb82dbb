/** Plots as SVG with no script. The marks stretch to any width, while the text keeps its size. */
import { extent } from "d3-array";
import { scaleLinear, type ScaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import type { Band, Point } from "../results/curves.ts";
import { markup, type Content, type Markup } from "./markup.ts";

/** Marks are placed to a thousandth of the plot. */
const SIDE = 1000;
const TICKS = 4;

export interface Axis {
  title: string;
  scale: ScaleLinear<number, number>;
  ticks: number[];
}

export interface Pen {
  /** `kind` is a class of the style sheet. */
  line(points: readonly (Point | null)[], kind: string, colour?: string, dash?: string): Markup;
  dots(points: readonly Point[], kind: string): Markup;
  band(band: Band, colour: string): Markup;
}

/** From zero to a round number. */
export function countAxis(title: string, values: Iterable<number>): Axis {
  const [, highest = 0] = extent(values);
  return axisOf(title, scaleLinear([0, Math.max(1, highest)], [0, 1]).nice(), Number.isInteger);
}

export function dayAxis(first: number, last: number): Axis {
  return axisOf("Day", scaleLinear([first, last], [0, 1]), Number.isInteger);
}

/** At least `minSpan` wide, so that a trait that hardly moves does not look as if it leapt. */
export function valueAxis(title: string, values: Iterable<number>, minSpan: number): Axis {
  const [lowest = 0, highest = 0] = extent(values);
  const margin = Math.max(0, minSpan - (highest - lowest)) / 2;
  return axisOf(title, scaleLinear([lowest - margin, highest + margin], [0, 1]).nice(), () => true);
}

function axisOf(title: string, scale: Axis["scale"], isShown: (tick: number) => boolean): Axis {
  return { title, scale, ticks: scale.ticks(TICKS).filter(isShown) };
}

export function percent(fraction: number): string {
  return `${Number((fraction * 100).toFixed(1))}%`;
}

export function tickText(value: number): string {
  return value
    .toLocaleString("en", { notation: value >= 10_000 ? "compact" : "standard", maximumSignificantDigits: 4 })
    .replace("-", "−");
}

/** `description` is what a screen reader says in its place. */
export function plot(
  x: Axis,
  y: Axis,
  height: "low" | "tall",
  description: string,
  draw: (pen: Pen) => Content,
): Markup {
  const across = (value: number): number => Math.round(x.scale(value) * SIDE);
  const down = (value: number): number => Math.round((1 - y.scale(value)) * SIDE);
  const grid = [
    ...x.ticks.map((tick) => `M${across(tick)} 0V${SIDE}`),
    ...y.ticks.map((tick) => `M0 ${down(tick)}H${SIDE}`),
  ];
  return markup`<div class="plot ${height}"><p>${y.title}</p><svg role="img" aria-label="${description}">
    <svg viewBox="0 0 ${SIDE} ${SIDE}" preserveAspectRatio="none"><path class="grid" d="${grid.join("")}"/>
    <path class="axis" d="M0 0V${SIDE}H${SIDE}"/>${draw(penOf(across, down))}</svg>
    <g text-anchor="end">${y.ticks.map((tick) => markup`<text x="-6" y="${percent(1 - y.scale(tick))}" dy="4">${tickText(tick)}</text>`)}</g>
    <g text-anchor="middle">${x.ticks.map((tick) => markup`<text x="${percent(x.scale(tick))}" y="100%" dy="16">${tickText(tick)}</text>`)}
    <text x="50%" y="100%" dy="32">${x.title}</text></g></svg></div>`;
}

function penOf(across: (value: number) => number, down: (value: number) => number): Pen {
  const through = line<Point | null>(
    (point) => across(point?.[0] ?? 0),
    (point) => down(point?.[1] ?? 0),
  ).defined(Boolean);
  const between = area<Band[number]>(
    (point) => across(point?.day ?? 0),
    (point) => down(point?.low ?? 0),
    (point) => down(point?.high ?? 0),
  ).defined(Boolean);
  return {
    line: (points, kind, colour = "currentColor", dash = "none") =>
      markup`<path class="${kind}" color="${colour}" stroke-dasharray="${dash}" d="${through(points)}"/>`,
    // A circle would be stretched with the plot; the round end of a line is not.
    dots: (points, kind) =>
      markup`<path class="${kind}" d="${points.map(([x, y]) => `M${across(x)} ${down(y)}h.01`).join("")}"/>`,
    band: (band, colour) => markup`<path class="band" color="${colour}" d="${between(band)}"/>`,
  };
}

export function middleOf(band: Band): (Point | null)[] {
  return band.map((point) => point && [point.day, point.middle]);
}
