/** The fox: a slight body with a white bib, dark socks, and a brush nearly as large as the rest. */
import type { Facing, Pose } from "../../catalogue.ts";
import { fill } from "../paint.ts";
import { bearing, path, place, tube, type Ball, type Point } from "../shapes.ts";
import { DYE, gazeOf, placePart, project, projectBall, UNDERSIDE, type Part, type Rig } from "./figure.ts";
import { foxHead, SOOT } from "./fox-head.ts";
import { FOX_POSES } from "./fox-poses.ts";
import { legs, type Build, type Stance } from "./quadruped.ts";

const BUILD: Build = {
  fore: { boneLength: 3.2, footLength: 2.2, bend: 1, radii: [2.2, 1.35, 0.9, 1] },
  hind: { boneLength: 3.8, footLength: 3, bend: -1, radii: [3.3, 1.8, 0.9, 1] },
};
const NEAR = 1.7;
const FAR = -1.9;

export const FOX: Rig = { canvas: { side: 32, above: 38, below: 14 }, parts };

function parts(pose: Pose, facing: Facing, ears: number, frame: number): Part[] {
  const stance = FOX_POSES[pose][frame];
  const far = legs(BUILD, stance, facing, 1, FAR);
  const farLegs = { shape: far.map(tube).join(""), colour: DYE.dark, markings: socks(far) };
  const nod = stance.nod - (facing === "away" ? 12 : 0);
  const head = foxHead(facing, ears, gazeOf(pose), stance).map((part) =>
    placePart(part, project(facing, stance.head), nod, 1.04),
  );
  const [trunk, brush] = [body(stance, facing), tail(stance, facing)];
  return facing === "toward" ? [farLegs, brush, trunk, ...head] : [farLegs, trunk, brush, ...head];
}

function socks(pair: Ball[][]): string {
  const shapes = pair.map(([, [kneeX, kneeY], ...foot]) => {
    const top: Ball = [(kneeX + foot[0][0]) / 2, (kneeY + foot[0][1]) / 2, 1];
    return tube([top, ...foot].map(([x, y, radius]) => [x, y, radius + 0.6]));
  });
  return fill(shapes.join(""), SOOT);
}

function body(stance: Stance, facing: Facing): Part {
  const { hip, chest, head, arch = 0, breath = 0 } = stance;
  const waist: Point = [(hip[0] + chest[0]) / 2, (hip[1] + chest[1]) / 2 - 0.2 - arch];
  const trunk = tube([
    projectBall(facing, hip, 3.9),
    projectBall(facing, waist, 3.5 + breath / 2),
    projectBall(facing, chest, 4.2 + breath),
    projectBall(facing, head, 2.9),
  ]);
  const chestAt = project(facing, chest);
  const alongNeck = (data: string): string => place(path(data), chestAt, bearing(chestAt, project(facing, head)));
  const ruff = alongNeck("M8,2.4Q6.4,5 3.6,5.4L4,4.5Q2.2,5.6 0,5.2L0.8,4.2L0,2Z");
  const bib = alongNeck("M10,-1Q5,-1 2.4,0.2L3,1Q0,1.4 -2,4.4V8H10Z");
  const near = legs(BUILD, stance, facing, 0, NEAR);
  return {
    shape: trunk + ruff + near.map(tube).join(""),
    colour: DYE.coat,
    markings: fill(facing === "toward" ? bib : alongNeck("M10,2Q4,2.4 0,5V8H10Z"), UNDERSIDE) + socks(near),
  };
}

function tail({ hip, tail: lift }: Stance, facing: Facing): Part {
  const brush: Part = {
    shape: path(
      "M1,-1.2C-3,-2 -5,-4.8 -10,-4.4C-13.4,-4.2 -15.4,-2.6 -18.4,-2.8Q-17.4,0.8 -14.4,2.6L-15,3.4Q-12.6,4.2 -10.6,3.9" +
        "L-10.6,4.7C-5,4.8 -3,2 1,1.4Z",
    ),
    colour: DYE.coat,
    markings:
      fill(path("M2,1Q-5,2.8 -13,1.6V6H2Z"), DYE.dark, 0.6) +
      fill(path("M-11.6,-6L-13,-2.6L-11.2,-1.6L-12.8,-0.2L-10.8,1.2L-12.2,2.2L-11,6H-20V-6Z"), UNDERSIDE),
  };
  const root = project(facing, [hip[0] - 2.8, Math.min(-3.6, hip[1] - 1) + (hip[1] > -5 ? 1.4 : 0)]);
  return placePart(brush, root, lift - (facing === "away" ? 16 : 0), facing === "away" ? 0.92 : 1);
}
