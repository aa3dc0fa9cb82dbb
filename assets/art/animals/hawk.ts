/** The hawk on the ground: upright, streaked and red-tailed. It hops, and spreads its wings over a kill. */
import type { Facing, Pose } from "../../catalogue.ts";
import { fill, line, outline } from "../paint.ts";
import { path, place, reach, tube, type Point } from "../shapes.ts";
import { DYE, gazeOf, INK, placePart, type Part, type Rig } from "./figure.ts";
import { hawkInAir } from "./hawk-flight.ts";
import { BREAST, hawkHead, TAIL, TALON, WINGTIP } from "./hawk-head.ts";

interface Perch {
  body: Point;
  /** Degrees by which the breast is raised. */
  rear: number;
  head: Point;
  nod: number;
  /** How far forward the near and the far foot are. */
  feet: readonly [near: number, far: number];
  /** Degrees by which the near and the far wing are raised from trailing, if they are open. */
  wings?: readonly [near: number, far: number];
  isGaping?: boolean;
}

const UPRIGHT: Perch = { body: [0, -10], rear: 58, head: [3.2, -18], nod: 0, feet: [0, 2.6] };
const BOWED: Perch = { body: [0, -8], rear: -4, head: [8.4, -5.6], nod: 44, feet: [0, 2.4] };
const BROODING: Perch = { body: [0, -5], rear: 18, head: [5, -10.6], nod: 12, feet: [0, 1] };
const STRIDES: readonly Perch["feet"][] = [
  [3.4, -1],
  [1, 1.6],
  [-1.6, 4],
  [0.4, 2],
];

const PERCHES: Record<Pose, readonly Perch[]> = {
  rest: [UPRIGHT, { ...UPRIGHT, rear: 61, head: [2.8, -18.5], nod: -8 }],
  walk: STRIDES.map((feet, step) => ({ body: [0, -9 - (step % 2)], rear: 36, head: [5.4, -15], nod: 4, feet })),
  run: STRIDES.map((feet, step) => {
    const lift = [70, 40, 8, 44][step];
    return { body: [0, -9.4], rear: 22, head: [7, -13], nod: 0, feet, wings: [lift, lift + 26] };
  }),
  eat: [
    { ...BOWED, rear: 16, head: [7, -6.6], nod: 52, wings: [-14, 166] },
    { ...BOWED, rear: 26, head: [6, -12.4], nod: 8, wings: [-8, 158], isGaping: true },
  ],
  drink: [BOWED, { ...BOWED, rear: 14, head: [7, -12], nod: -28, isGaping: true }],
  lie: [BROODING, { ...BROODING, rear: 22, head: [4.6, -11.2], nod: 6 }],
  call: [
    { ...UPRIGHT, nod: -24, wings: [34, 140], isGaping: true },
    { ...UPRIGHT, nod: -14, wings: [14, 156], isGaping: true },
  ],
  dead: [{ body: [0, -5], rear: 0, head: [8, -5.4], nod: -10, feet: [-2, 2], wings: [-30, 60] }],
};

export const HAWK: Rig = { canvas: { side: 28, above: 36, below: 16 }, parts, inAir: hawkInAir };

function parts(pose: Pose, facing: Facing, _ears: number, frame: number): Part[] {
  const { body, rear, head, nod, feet, wings, isGaping } = PERCHES[pose][frame];
  const isAway = facing === "away";
  const onBody = (part: Part): Part => placePart(part, body, -rear - (isAway ? 8 : 0));
  const shoulder = reach(body, -rear - 35, 3.4);
  const ground = pose === "dead" ? 4.4 : -0.5;
  const legs = feet.map((x, side) => leg([body[0] + side, body[1] + 2], [x, ground - side * 0.6])).toReversed();
  const neck = {
    shape: tube([
      [...shoulder, 3],
      [...head, 2.7],
    ]),
    colour: DYE.coat,
  };
  const far = wings ? [placePart(openWing(DYE.dark, wings[1] > 90), shoulder, wings[1])] : [];
  const near = wings ? placePart(openWing(DYE.coat, false), shoulder, wings[0]) : onBody(foldedWing(isAway));
  const skull = hawkHead(gazeOf(pose), isGaping).map((part) => placePart(part, head, nod - (isAway ? 16 : 0), 1.05));
  const tailTilt = Math.min(rear, 38);
  return [
    ...far,
    ...legs,
    placePart(TAIL_FEATHERS, reach(body, 180 - rear, 3.6), -tailTilt),
    neck,
    onBody(trunk(isAway)),
    near,
    ...skull,
  ];
}

const TAIL_FEATHERS: Part = {
  shape: path("M0,-1.8L-9,-2.4Q-10.4,0 -9,2.4L0,2Z"),
  colour: TAIL,
  markings: line("M-8,-3Q-9,0 -8,3", WINGTIP, 0.8) + line("M-2,0H-8", INK, 0.3, 0.5),
};

function trunk(isAway: boolean): Part {
  const streaks = "M3.6,2.2h-1.2M1.4,3.4h-1.3M0.6,1.8h-1.2M-1.4,3h-1.2M4.2,3.6h-1";
  return {
    shape: path("M7,0C7,-3.4 3,-4.6 0,-4.2C-3,-3.8 -6,-2 -7.4,0C-5,3.4 -2,4.9 1.4,4.9C4.6,4.9 7,3 7,0Z"),
    colour: DYE.coat,
    markings: place(fill(path("M8,-0.6Q2,0 -8,0.4V6H8Z"), BREAST) + line(streaks, "#8a5a3c", 0.6), [
      0,
      isAway ? 2.6 : 0,
    ]),
  };
}

function foldedWing(isAway: boolean): Part {
  const wing = {
    shape: path("M4.6,-1.8C4,-4.6 -1,-4.8 -4,-3.6Q-8,-2.6 -11,-1.4Q-6,1.2 -1,1.3C2.4,1.3 4.8,0.4 4.6,-1.8Z"),
    colour: DYE.coat,
    markings:
      fill(path("M-1.4,-6Q-3.4,-2 -1,2H-12V-6Z"), DYE.dark) +
      fill(path("M-6,-6Q-7,-2 -5,2H-12V-6Z"), WINGTIP) +
      line("M2,-3q-1.2,0.6 0,1.4q-1.2,0.6 0,1.4M-0.4,-3.4q-1.2,0.6 0,1.4q-1.2,0.6 0,1.4", DYE.pale, 0.5),
  };
  return isAway ? placePart(wing, [0, 1.6], 8, 1.05) : wing;
}

/** Trailing to the left from the shoulder, wrist uppermost; flipped, so that it still is when swung forward. */
function openWing(colour: string, isFlipped: boolean): Part {
  const flip = (markup: string): string => place(markup, [0, 0], 0, 1, isFlipped ? -1 : 1);
  const edge = "M1.6,0Q-1,-5.4 -6,-5Q-12,-3.6 -17.6,1.6L-14.6,1.2L-15.8,4L-12.8,2.8L-13,5.4L-10.4,3.8L-9.6,6L-7.6,4.4";
  return {
    shape: flip(path(`${edge}L-6,6L-4.6,4.4L-2.6,5.2Q0.6,3.6 1.6,0Z`)),
    colour,
    markings: flip(
      fill(path("M2,2Q-5,1.6 -10,-5H-19V8H2Z"), DYE.darkest, 0.5) +
        fill(path("M-13,-5Q-12.6,1 -10,7H-19V-5Z"), WINGTIP) +
        line("M-1,1.2Q-5,0.6 -8.4,-2.6", DYE.pale, 0.6),
    ),
  };
}

function leg(hip: Point, [x, y]: Point): Part {
  const knee: Point = [(hip[0] + x) / 2 - 0.6, (hip[1] + y) / 2 + 0.4];
  const thigh = tube([
    [...hip, 2.4],
    [...knee, 1.3],
  ]);
  const shank = tube([
    [...knee, 0.7],
    [x, y, 0.65],
    [x + 2.2, y + 0.1, 0.5],
  ]);
  return { shape: thigh + shank, colour: TALON, markings: outline(thigh, BREAST, 0.1) };
}
