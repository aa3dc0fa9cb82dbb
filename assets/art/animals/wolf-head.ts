/** The wolf's head and ears, centred on the skull and pointing right. */
import type { Facing } from "../../catalogue.ts";
import { fill, line, outline } from "../paint.ts";
import { oval, path, place } from "../shapes.ts";
import { COAT, eye, INK, placePart, UNDERSIDE, type Gaze, type Part } from "./figure.ts";
import type { Stance } from "./quadruped.ts";

export const SADDLE = "#b3b0b4";

const EAR_LENGTHS_PX = [4.6, 6.4, 8.6];
const TONGUE = "#ff7f98";

export function wolfHead(facing: Facing, ears: number, gaze: Gaze, { mouth, nod }: Stance): Part[] {
  const length = EAR_LENGTHS_PX[ears];
  const sweep = gaze === "dead" ? -30 : mouth === "open" ? -26 : -nod / 2;
  const jaws = mouth === "open" ? [openJaw(facing)] : [];
  if (facing === "away") {
    const pair = [
      placePart(ear(length, false), [-3.2, -3], sweep - 10),
      placePart(ear(length, false), [1, -3.4], sweep + 16),
    ];
    return [...jaws, ...pair, nape(gaze)];
  }
  const pair = [
    placePart(ear(length, false), [1.6, -3.8], sweep + 12),
    placePart(ear(length, true), [-2.6, -3.4], sweep - 8),
  ];
  return [...jaws, ...pair, face(gaze, mouth)];
}

function ear(length: number, isOpen: boolean): Part {
  const inside = path(`M-1.2,0Q-1.2,${-length * 0.45} 0.1,${1.7 - length}Q1.3,${-length * 0.4} 1.4,0Z`);
  return {
    shape: path(`M-2.4,1.4Q-2.8,${-length * 0.55} 0,${-length}Q2.6,${-length * 0.55} 2.6,1.4Z`),
    colour: SADDLE,
    markings: isOpen ? fill(inside, "#ffe3e0") : "",
  };
}

function face(gaze: Gaze, mouth: Stance["mouth"]): Part {
  const shape = path(
    "M-5.4,-1.6C-5,-6 2.6,-6.8 4.8,-2.8C5.6,-1.4 7.6,-1 10,-0.6C11.4,-0.2 11,2.2 9.4,3C7.4,4 5.4,4.2 3.2,4.6" +
      "Q1.4,6.2 -1.4,6.6L-1.2,5.4Q-3,6 -5.2,5.4L-4.2,4.2Q-6,4 -7.4,2.8L-5.8,1.8Q-6.8,1.2 -7.4,0.2Z",
  );
  const cap = path("M-8,-8H6V-2.4L10,-1V0.2Q6,0 4.4,-1.6Q2.6,-4.4 -0.6,-2.6Q-3,-0.6 -8,-0.4Z");
  const cheek = path("M12,1Q7,1.4 4.4,0.6Q1.6,1.6 -0.6,0.8Q-3.6,2 -5,8H12Z");
  const watchful =
    outline(path("M-1.4,-0.6Q0.4,-1.6 1.5,0.5Q-0.6,1.5 -1.4,-0.6Z"), INK, 0.35) +
    fill(path("M-1.4,-0.6Q0.4,-1.6 1.5,0.5Q-0.6,1.5 -1.4,-0.6Z"), "#ffd24d") +
    place(eye("open"), [0.25, -0.05], 0, 0.68);
  const lap = place(oval(0, 0, 2, 1), [10, 3.4], 35);
  return {
    shape,
    colour: COAT,
    markings: fill(cap, SADDLE) + fill(cheek + oval(2, -3.2, 1, 0.55), UNDERSIDE),
    details:
      (mouth === "tongue" ? outline(lap, INK, 0.4) + fill(lap, TONGUE) : "") +
      place(gaze === "open" ? watchful : eye(gaze), [2.2, -1.1]) +
      (mouth === "open" ? "" : line("M9.2,2.4Q6,3.4 3.8,2.3", INK, 0.45, 0.8)) +
      fill(oval(10.1, 0.3, 1.35, 1.1), "#231a1e") +
      fill(oval(9.8, -0.15, 0.5, 0.28), "#fff", 0.7),
  };
}

function nape(gaze: Gaze): Part {
  return {
    shape: path(
      "M-5.2,-1.6C-4.8,-6 2.4,-6.6 4.4,-3C5.2,-2 6.4,-1.8 8.2,-1.6C9.6,-1.2 9.2,1 8,1.8C6.8,2.6 5.8,3 4.6,3.4" +
        "Q3.8,5.4 1.8,6.4L1.4,5.2Q0,6.2 -1.8,6.2L-1.8,4.8Q-3.6,5 -5.4,4.4L-4.4,3.2Q-6,2.6 -6.8,1.4Z",
    ),
    colour: COAT,
    markings:
      fill(path("M-8,-8H4Q2.6,-2 0.6,0.4Q-1,3 -4,7H-8Z"), SADDLE) +
      fill(path("M10,0Q6,0.6 3.6,0.4Q1.8,3 1.6,8H10Z"), UNDERSIDE),
    details: place(eye(gaze), [3.6, -1.3], 0, 0.7) + fill(oval(8.5, -0.9, 1.05, 0.95), "#231a1e"),
  };
}

export function openJaw(facing: Facing): Part {
  const jaw: Part = {
    shape: path("M1,1H8.4L7.4,3.6L8.6,5.6Q8.2,7 6.4,6.6L0.6,4.8Z"),
    colour: UNDERSIDE,
    markings:
      fill(path("M2,1H10V5.7H8L3,4.2Z"), "#5a2632") +
      fill(place(oval(0, 0, 2.2, 0.6), [6.2, 4.9], 18), TONGUE) +
      fill(path("M7,3L7.5,4.8L8.2,3Z"), "#fff"),
  };
  return placePart(jaw, facing === "away" ? [-1, -1] : [0.4, 0]);
}
