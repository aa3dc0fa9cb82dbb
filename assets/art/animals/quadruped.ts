/** What the wolf and the fox share: a stance, and four jointed legs that reach for its paws. */
import type { Facing } from "../../catalogue.ts";
import { bearing, reach, type Ball, type Point } from "../shapes.ts";
import { projectBall } from "./figure.ts";

/** Where a paw is, and how many degrees the bone above it leans forward from upright. */
export type Paw = readonly [x: number, y: number, lean: number];

export interface Stance {
  hip: Point;
  chest: Point;
  head: Point;
  /** Degrees, nose down. */
  nod: number;
  /** Degrees above the horizontal. */
  tail: number;
  fore: readonly [near: Paw, far: Paw];
  hind: readonly [near: Paw, far: Paw];
  /** How far the small of the back rises. */
  arch?: number;
  /** Added to the chest's girth. */
  breath?: number;
  mouth?: "open" | "tongue";
}

interface Leg {
  boneLength: number;
  footLength: number;
  /** 1 if the middle joint points back like an elbow, -1 if forward like a knee. */
  bend: 1 | -1;
  radii: readonly [root: number, joint: number, ankle: number, paw: number];
}

export interface Build {
  fore: Leg;
  hind: Leg;
}

/** The foreleg and the hind leg of one side, each from its root to its toe. */
export function legs(build: Build, stance: Stance, facing: Facing, side: 0 | 1, aside: number): Ball[][] {
  const { hip, chest, fore, hind } = stance;
  return [
    joints(build.fore, [chest[0] + 1, chest[1] + 2], fore[side]),
    joints(build.hind, [hip[0], hip[1] + 0.6], hind[side]),
  ].map((leg) =>
    leg.map(([x, y, radius], joint) => projectBall(facing, [x, y], radius, joint === 0 ? aside / 3 : aside)),
  );
}

/** Bends two equal bones to span the gap from root to ankle; where they fall short, the leg stretches. */
function joints({ boneLength, footLength, bend, radii }: Leg, root: Point, [x, y, lean]: Paw): Ball[] {
  const ankle = reach([x, y], lean - 90, footLength);
  const halfSpan = Math.hypot(ankle[0] - root[0], ankle[1] - root[1]) / 2;
  const flex = (Math.acos(Math.min(1, halfSpan / boneLength)) * 180) / Math.PI;
  const joint = reach(root, bearing(root, ankle) + bend * flex, Math.max(boneLength, halfSpan));
  const toe = reach([x, y], y < -2 ? lean : 0, 1.3);
  return [
    [...root, radii[0]],
    [...joint, radii[1]],
    [...ankle, radii[2]],
    [x, y, radii[3]],
    [...toe, radii[3]],
  ];
}
