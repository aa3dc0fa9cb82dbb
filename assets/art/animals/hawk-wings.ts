/** The flying hawk's wings and tail: flat plans, bent and turned in three dimensions so that any heading can be drawn. */
import { fill, line } from "../paint.ts";
import { path, type Point } from "../shapes.ts";
import { DYE, INK, type Part } from "./figure.ts";
import { BREAST, TAIL, WINGTIP } from "./hawk-head.ts";

/** Takes a point of the bird (forward, to its right, up) to the screen. */
export type View = (forward: number, aside: number, up: number) => Point;

export interface Beat {
  /** Degrees above level of the arm, and of the hand beyond the wrist. */
  arm: number;
  hand: number;
  /** How far the hand is swept back, for each pixel of its length. */
  sweep: number;
  /** How wide the tail is fanned. */
  fan: number;
  /** Degrees, nose up. */
  pitch: number;
}

const WRIST = 10;
const RADIANS = Math.PI / 180;

// Plans are pairs of numbers: forward, and out along the wing. The outline ends in five fingers.
// prettier-ignore
const OUTLINE = [3.4, 1, 4.4, 5, 5.4, 8.4, 5.5, 10, 5.1, 14, 3.8, 21.4, 2.6, 18.4, 1.5, 22.4, 0.6, 18.4, -0.9, 21.6, -1.2, 17.6, -3, 19.8,
  -2.8, 16.2, -4.4, 17, -4.2, 13.4, -5, 12.4, -4.7, 10, -5.4, 8.6, -4.9, 6.8, -5.2, 5, -4.2, 3, -3.6, 1];
const QUILLS = [-0.8, 0, -0.8, 10, 1.6, 14, 7, 15, 7, 24, -7, 24, -7, 10, -7, 0];
const TIPS = [7, 17, 2, 17, -2, 15.6, -7, 13, -7, 24, 7, 24];
const BAR = [-0.6, 2.6, -0.9, 6, -0.5, 10, 1.6, 13.6];
const BARS = [-2.8, 3, -3.2, 7, -2.8, 10, -1, 14.4];

/** `side` is 1 for the right wing and -1 for the left. It is pale when its underside shows. */
export function wing(view: View, { arm, hand, sweep }: Beat, side: number): Part {
  const at = (forward: number, out: number): Point => {
    const [inner, outer] = [Math.min(out, WRIST), Math.max(0, out - WRIST)];
    const aside = inner * Math.cos(arm * RADIANS) + outer * Math.cos(hand * RADIANS);
    const up = inner * Math.sin(arm * RADIANS) + outer * Math.sin(hand * RADIANS);
    return view(forward - outer * sweep, side * aside, up + 0.8);
  };
  const [[rootX, rootY], [aheadX, aheadY], [outX, outY]] = [at(0, 0), at(1, 0), at(0, 14)];
  const showsTop = side * ((aheadX - rootX) * (outY - rootY) - (aheadY - rootY) * (outX - rootX)) > 0;
  const tips = fill(path(`${trace(TIPS, at)}Z`), WINGTIP);
  const feathers = showsTop
    ? fill(path(`${trace(QUILLS, at)}Z`), DYE.dark) +
      line(trace(BAR, at), DYE.pale, 0.8) +
      line(trace(BARS, at), DYE.darkest, 0.6)
    : fill(path(`${trace(QUILLS, at)}Z`), BREAST) + line(trace(BARS, at), DYE.dark, 0.6);
  return { shape: path(`${trace(OUTLINE, at)}Z`), colour: showsTop ? DYE.coat : DYE.pale, markings: feathers + tips };
}

export function tail(view: View, { fan }: Beat): Part {
  const at = (forward: number, aside: number): Point => view(forward, aside * (forward < -6 ? fan : 1), 0);
  return {
    shape: path(`${trace([-4, 2, -12.4, 4.4, -13.8, 2.4, -14.3, 0, -13.8, -2.4, -12.4, -4.4, -4, -2], at)}Z`),
    colour: TAIL,
    markings:
      line(trace([-11.4, 4.6, -12.6, 2.3, -13, 0, -12.6, -2.3, -11.4, -4.6], at), WINGTIP, 0.7) +
      line(trace([-13, 1.4, -5, 0, -13, -1.4], at), INK, 0.3, 0.45),
  };
}

function trace(plan: readonly number[], at: (along: number, across: number) => Point): string {
  const points = Array.from({ length: plan.length / 2 }, (_, index) => at(plan[2 * index], plan[2 * index + 1]));
  return `M${points.join("L")}`;
}
