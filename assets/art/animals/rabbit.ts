/** The rabbit: round parts hung on a stance. */
import type { Facing, Pose } from "../../catalogue.ts";
import { seededRandom } from "../../random.ts";
import { fill, line, outline } from "../paint.ts";
import { bearing, cloud, leaf, oval, path, place, reach, tube, type Point } from "../shapes.ts";
import { DYE, eye, gazeOf, INK, PINK, placePart, project, projectBall, UNDERSIDE } from "./figure.ts";
import type { Gaze, Part, Rig } from "./figure.ts";
import { RABBIT_POSES, type RabbitStance } from "./rabbit-poses.ts";

const EAR_LENGTHS_PX = [7, 10, 13.5];
const NEAR = 2.4;
const FAR = -2.4;

export const RABBIT: Rig = { canvas: { side: 24, above: 44, below: 18 }, parts };

function parts(pose: Pose, facing: Facing, ears: number, frame: number): Part[] {
  const stance = RABBIT_POSES[pose][frame];
  const farLegs = { shape: foreleg(stance, facing, FAR) + hindFoot(stance, facing, FAR), colour: DYE.dark };
  const head = headWithEars(stance, facing, EAR_LENGTHS_PX[ears], gazeOf(pose));
  const [trunk, scut] = [body(stance, facing), tail(stance, facing)];
  return facing === "toward" ? [farLegs, scut, trunk, ...head] : [farLegs, trunk, scut, ...head];
}

function body(stance: RabbitStance, facing: Facing): Part {
  const { rump, chest, head, toe, forepaw, breath = 0 } = stance;
  const trunk = tube([
    projectBall(facing, rump, 5.9 + breath),
    projectBall(facing, chest, 4.5 + breath / 2),
    projectBall(facing, head, 2.6),
  ]);
  const belly = tube([
    projectBall(facing, [rump[0] + 4, rump[1] + 6.4], 2),
    projectBall(facing, [chest[0] + 2, chest[1] + 3], 2.4),
    projectBall(facing, [chest[0] + 4, chest[1] - 0.5], 2.8),
  ]);
  const socks = tube([projectBall(facing, toe, 2, NEAR)]) + tube([projectBall(facing, forepaw, 2, NEAR)]);
  const haunch = place(
    line("M-0.6,-2.4C3,-3 4.8,0.6 2.6,3.6", INK, 0.5, 0.5),
    project(facing, rump, NEAR / 2),
    bearing(rump, chest),
  );
  return {
    shape: trunk + foreleg(stance, facing, NEAR) + hindFoot(stance, facing, NEAR),
    colour: DYE.coat,
    markings: fill(belly + socks, UNDERSIDE) + haunch,
  };
}

function foreleg({ chest, forepaw }: RabbitStance, facing: Facing, aside: number): string {
  return tube([
    projectBall(facing, [chest[0] + 0.6, chest[1] + 1.6], 2, aside),
    projectBall(facing, [forepaw[0] - 0.7, forepaw[1]], 1.1, aside),
    projectBall(facing, [forepaw[0] + 0.4, forepaw[1]], 1.15, aside),
  ]);
}

function hindFoot({ rump, heel, toe }: RabbitStance, facing: Facing, aside: number): string {
  return tube([
    projectBall(facing, [rump[0], rump[1] + 1.4], 3.6, aside / 2),
    projectBall(facing, heel, 1.2, aside),
    projectBall(facing, toe, 1.4, aside),
  ]);
}

function tail({ rump, chest, breath = 0 }: RabbitStance, facing: Facing): Part {
  const root = reach(rump, bearing(chest, rump) + 8, (facing === "toward" ? 7 : 6) + breath);
  return { shape: cloud(projectBall(facing, root, 3.1), 7, seededRandom(4)), colour: UNDERSIDE };
}

function headWithEars(stance: RabbitStance, facing: Facing, earLength: number, gaze: Gaze): Part[] {
  const centre = project(facing, stance.head);
  const nod = stance.nod - (facing === "away" ? 14 : 0);
  const crown = (degrees: number): Point => reach(centre, degrees + nod / 2, 2.8);
  const [nearLean, farLean] = stance.ears;
  const skull = placePart(facing === "toward" ? face(gaze, stance.mouth) : nape(gaze), centre, nod);
  if (facing === "toward") {
    return [
      placePart(ear(earLength * 0.95, DYE.dark, false), crown(-78), farLean),
      placePart(ear(earLength, DYE.coat, true), crown(-122), nearLean),
      skull,
    ];
  }
  // From behind, the far ear is the one on the left.
  const backs = [
    placePart(ear(earLength, DYE.coat, false), crown(-135), nearLean),
    placePart(ear(earLength, DYE.coat, false), crown(-85), farLean),
  ];
  return [...backs, skull];
}

function ear(length: number, colour: string, isOpen: boolean): Part {
  const width = 2.2 + length * 0.05;
  const shape = path(
    `M-1,1C${-width},${-length * 0.4} ${-width},${-length} 0,${-length - 0.6}C${width},${-length} ${width},${-length * 0.4} 1,1Z`,
  );
  const inside = isOpen ? fill(place(leaf(length - 1.6, 2), [0.15, -0.6]), PINK) : "";
  return { shape, colour, markings: fill(oval(0, -length - 0.6, 3, 1.7), DYE.darkest) + inside };
}

function face(gaze: Gaze, mouth: RabbitStance["mouth"]): Part {
  const nose = fill(path("M4.3,0.1Q5.3,-0.4 6,0.2Q5.8,1.2 5.2,1.3Q4.5,1 4.3,0.1Z"), "#d9687e");
  const sprig = place(leaf(4, 2), [4.4, 2.7], 115);
  const held = {
    leaf: outline(sprig, INK, 0.4) + fill(sprig, "#8fe04e"),
    tongue: outline(oval(5, 3.4, 1.2, 0.8), INK, 0.35) + fill(oval(5, 3.4, 1.2, 0.8), "#ff7f98"),
  };
  return {
    shape: path(
      "M-4.2,0C-4.2,-5 2.4,-5.4 4.4,-1.6C5,-0.6 5.8,0 5.7,1.4C5.4,3.8 2.6,4.4 0,4.3C-2.8,4.2 -4.2,2.6 -4.2,0Z",
    ),
    colour: DYE.coat,
    markings:
      fill(oval(3.8, 2.8, 3.2, 2.2) + oval(1.4, -0.6, 1.65, 1.85), UNDERSIDE) +
      fill(oval(-0.4, 2, 1.4, 0.9), PINK, 0.55),
    details:
      place(eye(gaze), [1.5, -0.6], 0, 1.05) +
      nose +
      line("M5.1,1.4Q4.7,2.8 3.4,2.3", INK, 0.4, 0.8) +
      (mouth ? held[mouth] : ""),
  };
}

function nape(gaze: Gaze): Part {
  return {
    shape: path("M-4.2,0C-4.2,-5 2,-5.2 3.8,-1.8C4.6,-1 5.1,-0.2 5,1C4.7,3.4 2.6,4.2 0,4.2C-2.8,4.2 -4.2,2.6 -4.2,0Z"),
    colour: DYE.coat,
    markings: fill(oval(4.6, 2.4, 2.2, 2.2), UNDERSIDE),
    details: place(eye(gaze), [2.7, -0.4], 0, 0.75, 0.95) + fill(oval(4.9, 0.5, 0.5, 0.6), "#d9687e"),
  };
}
