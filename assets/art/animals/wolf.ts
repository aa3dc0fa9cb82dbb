/** The wolf: a trunk, a ruff, a brush and four jointed legs, hung on a stance. */
import type { Facing, Pose } from "../../catalogue.ts";
import { fill, line } from "../paint.ts";
import { bearing, path, place, tube, type Point } from "../shapes.ts";
import { COAT, FAR_COAT, gazeOf, INK, placePart, project, projectBall, UNDERSIDE } from "./figure.ts";
import type { Part, Rig } from "./figure.ts";
import { legs, type Build, type Stance } from "./quadruped.ts";
import { SADDLE, wolfHead } from "./wolf-head.ts";
import { WOLF_POSES } from "./wolf-poses.ts";

const BUILD: Build = {
  fore: { boneLength: 5.1, footLength: 3, bend: 1, radii: [3, 1.85, 1.25, 1.35] },
  hind: { boneLength: 5.7, footLength: 4.2, bend: -1, radii: [4.2, 2.4, 1.2, 1.35] },
};
const NEAR = 2.2;
const FAR = -2.4;

export const WOLF: Rig = { canvas: { side: 36, above: 48, below: 16 }, parts };

function parts(pose: Pose, facing: Facing, ears: number, frame: number): Part[] {
  const stance = WOLF_POSES[pose][frame];
  const farLegs = { shape: legs(BUILD, stance, facing, 1, FAR).map(tube).join(""), colour: FAR_COAT };
  const nod = stance.nod - (facing === "away" ? 12 : 0);
  const head = wolfHead(facing, ears, pose === "call" ? "content" : gazeOf(pose), stance).map((part) =>
    placePart(part, project(facing, stance.head), nod, 1.06),
  );
  const [trunk, brush] = [body(stance, facing), tail(stance, facing)];
  return facing === "toward" ? [farLegs, brush, trunk, ...head] : [farLegs, trunk, brush, ...head];
}

function body(stance: Stance, facing: Facing): Part {
  const { hip, chest, head, arch = 0, breath = 0 } = stance;
  const waist: Point = [hip[0] * 0.6 + chest[0] * 0.4, hip[1] * 0.6 + chest[1] * 0.4 - 0.4 - arch];
  const trunk = tube([
    projectBall(facing, hip, 4.9),
    projectBall(facing, waist, 4.4 + breath / 2),
    projectBall(facing, chest, 6.2 + breath),
    projectBall(facing, head, 4.2),
  ]);
  const [chestAt, hipAt] = [project(facing, chest), project(facing, hip)];
  const alongNeck = (data: string): string => place(path(data), chestAt, bearing(chestAt, project(facing, head)));
  const alongBack = (markup: string): string =>
    place(markup, project(facing, waist), bearing(hipAt, chestAt), facing === "away" ? 0.88 : 1, 1);

  const hackles = alongNeck("M11,-4Q6,-7.4 2,-7.4L3,-6.2Q0,-7.4 -3,-6.8L-1,-5L4,0Z");
  const ruff = alongNeck("M11,3.6Q9,6.6 5.6,7.4L6,6.2Q3.6,7.8 1,7.6L1.8,6.2L0,3Z");
  const bib = alongNeck("M14,0.4Q8,0.4 5.4,1.6L6.2,2.4Q3.6,2.6 2,3.8L3,4.4L0,6V10H14Z");
  const saddle =
    alongBack(path("M-13,-12H9V-2L6.6,1.4L5.6,-0.2L3.2,1.8L2.2,0L-0.6,1.2L-1.4,-0.6L-4.4,0L-5,-1.4Q-9,-1.6 -13,0Z")) +
    alongNeck("M-4,-10H13V-2.4Q8,-1.6 5,-2L2,-0.8L2.2,-2.2L-2,-1.6Z");
  const belly = alongBack(path("M-0.5,4Q2,2.8 5,4.6L5,9H0Z"));
  const nearLegs = legs(BUILD, stance, facing, 0, NEAR);
  const socks = nearLegs.map((joints) => tube(joints.slice(3).map(([x, y, radius]) => [x, y, radius + 0.7]))).join("");
  return {
    shape: trunk + hackles + ruff + nearLegs.map(tube).join(""),
    colour: COAT,
    markings:
      fill(saddle, SADDLE) +
      fill((facing === "toward" ? bib : "") + belly + socks, UNDERSIDE) +
      alongBack(line("M-2.2,1.4Q-1.2,3 -1.4,4.6M4.6,3Q4.4,4.6 5.2,6.2", INK, 0.45, 0.4)),
  };
}

function tail({ hip, tail: lift }: Stance, facing: Facing): Part {
  const brush: Part = {
    shape: path(
      "M1,-1.2C-3,-3.6 -8,-3.8 -11,-2.2Q-13,-1.4 -15,-1.8Q-14,1 -11.4,2.2L-11.8,3.2Q-9.4,3.6 -7.8,3L-7.6,3.8C-4,3.6 -2,1.6 1,1.4Z",
    ),
    colour: COAT,
    markings:
      fill(path("M2,-5V0.2Q-4,-0.6 -10,0V-5Z"), SADDLE) +
      fill(path("M-9.6,-5L-10.6,-1.4L-9,-0.6L-10.4,0.6L-8.6,1.6L-9.6,5H-17V-5Z"), UNDERSIDE),
  };
  const root = project(facing, [hip[0] - 3.6, hip[1] - 1.8]);
  return placePart(brush, root, lift - (facing === "away" ? 16 : 0));
}
