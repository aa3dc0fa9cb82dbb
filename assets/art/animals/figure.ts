/** What all animals share: a pale coat, a viewpoint, and parts that are inked into one figure. */
import type { AirPose, Facing, Pose } from "../../catalogue.ts";
import type { Canvas } from "../drawing.ts";
import { crescent, fill, line, outline, within } from "../paint.ts";
import { oval, place, type Ball, type Point } from "../shapes.ts";

/** Near-neutral, so that a multiplied tint sets the hue and the underside stays the lightest. */
export const COAT = "#e4e1db";
export const FAR_COAT = "#b8b4b5";
export const UNDERSIDE = "#ffffff";
/** For a dyed figure: the client turns green into the coat's colour, and leaves all else as it is drawn. */
export const DYE = { coat: "#00f400", dark: "#00b000", darkest: "#007400", pale: "#88ff88" };
export const INK = "#33262a";
export const PINK = "#ffa9b8";

export interface Rig {
  canvas: Canvas;
  /** From back to front. */
  parts: (pose: Pose, facing: Facing, ears: number, frame: number) => Part[];
  /** The markup of a winged figure in flight. */
  inAir?: (pose: AirPose, heading: number, frame: number) => string;
}

export interface Part {
  shape: string;
  colour: string;
  /** Painted inside the shape, under its shading. */
  markings?: string;
  /** Painted last, and free to overhang. */
  details?: string;
}

/** Where one step forward, and one step to the animal's near side, land on the screen. */
const AXES: Record<Facing, { forward: Point; near: Point }> = {
  toward: { forward: [0.98, 0.1], near: [-0.5, 0.42] },
  away: { forward: [0.85, -0.23], near: [0.62, 0.4] },
};

/** Takes a point of the side view, some way to the near side of the spine, to the screen. */
export function project(facing: Facing, [x, y]: Point, aside = 0): Point {
  const { forward, near } = AXES[facing];
  return [x * forward[0] + aside * near[0], y + x * forward[1] + aside * near[1]];
}

export function projectBall(facing: Facing, point: Point, radius: number, aside = 0): Ball {
  return [...project(facing, point, aside), radius];
}

export function placePart(
  { shape, colour, markings = "", details = "" }: Part,
  at: Point,
  degrees = 0,
  scale = 1,
): Part {
  const move = (markup: string): string => place(markup, at, degrees, scale);
  return { shape: move(shape), colour, markings: move(markings), details: move(details) };
}

/** Lays a part on its side, feet away from the viewer: with its feet toward us, a corpse looks like a runner. */
export function topple({ shape, colour, markings = "", details = "" }: Part): Part {
  const move = (markup: string): string => place(markup, [0, -6], 0, 1, -0.82);
  return { shape: move(shape), colour, markings: move(markings), details: move(details) };
}

/** Paints parts from back to front, with a bold line round the whole and a fine one between them. */
export function inkFigure(parts: readonly Part[]): string {
  const painted = parts.map(
    ({ shape, colour, markings = "", details = "" }) =>
      `<g opacity="0.5">${outline(shape, INK, 0.45)}</g>` +
      fill(shape, colour) +
      within(shape, markings) +
      crescent(shape, [-0.7, -1.2], "#3d3560", 0.14) +
      crescent(shape, [0.4, 0.8], "#fffaf0", Object.values(DYE).includes(colour) ? 0.3 : 0.5) +
      details,
  );
  return outline(parts.map(({ shape }) => shape).join(""), INK, 0.95) + painted.join("");
}

export type Gaze = "open" | "content" | "dead";

export function gazeOf(pose: Pose): Gaze {
  if (pose === "dead") return "dead";
  return pose === "drink" || pose === "lie" ? "content" : "open";
}

/** An eye of radius about 1, at the origin. */
export function eye(gaze: Gaze): string {
  if (gaze === "dead") return line("M-1,-1L1,1M1,-1L-1,1", INK, 0.7);
  if (gaze === "content") return line("M-1.1,0Q0,1.1 1.1,0", INK, 0.7);
  return fill(oval(0, 0, 1, 1.2), "#1f161a") + fill(oval(-0.3, -0.45, 0.38), "#fff");
}
