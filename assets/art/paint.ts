/** Paint for shapes: fills, outlines, and the light that falls from the upper left. */
import { createHash } from "node:crypto";
import { path, place, type Point } from "./shapes.ts";

export function fill(shape: string, colour: string, opacity = 1): string {
  return `<g fill="${colour}" fill-opacity="${opacity}">${shape}</g>`;
}

export function line(data: string, colour: string, width: number, opacity = 1): string {
  return `<g fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}">${path(data)}</g>`;
}

/** The shape grown by a width. Painted under it, this outlines a union with no lines inside. */
export function outline(shape: string, colour: string, width: number): string {
  return `<g fill="${colour}" stroke="${colour}" stroke-width="${2 * width}">${shape}</g>`;
}

/** Shows markup only where it falls inside a shape. */
export function within(shape: string, markup: string): string {
  return masked(fill(shape, "#fff"), markup);
}

/** The crescent of a shape that is left uncovered when the shape slides by an offset. */
export function crescent(shape: string, offset: Point, colour: string, opacity: number): string {
  const stencil = fill(shape, "#fff") + fill(place(shape, offset), "#000");
  return masked(stencil, fill(path("M-99,-99H99V99H-99Z"), colour, opacity));
}

/** Fills a shape with a colour that fades outward, by the opacities at even steps from its centre. */
export function glow(shape: string, colour: string, opacities: readonly number[]): string {
  const stops = opacities
    .map(
      (opacity, step) =>
        `<stop offset="${step / (opacities.length - 1)}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
    )
    .join("");
  const id = idOf(stops);
  return `<radialGradient id="${id}">${stops}</radialGradient>${fill(shape, `url(#${id})`)}`;
}

export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(start, start + 2), 16));
    return Math.round(a + (b - a) * Math.min(1, Math.max(0, share)));
  });
  return `rgb(${channels.join()})`;
}

// A mask and not a clip path, in which overlapping shapes of opposite winding would cancel.
function masked(stencil: string, markup: string): string {
  const id = idOf(stencil);
  const extent = `maskUnits="userSpaceOnUse" x="-99" y="-99" width="198" height="198"`;
  return `<mask id="${id}" ${extent}>${stencil}</mask><g mask="url(#${id})">${markup}</g>`;
}

function idOf(markup: string): string {
  return `id${createHash("sha256").update(markup).digest("hex").slice(0, 12)}`;
}
