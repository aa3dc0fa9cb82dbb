/** The fox's head and ears, centred on the skull and pointing right. */
import type { Facing } from "../../catalogue.ts";
import { fill, line, outline } from "../paint.ts";
import { oval, path, place } from "../shapes.ts";
import { DYE, eye, INK, placePart, UNDERSIDE, type Gaze, type Part } from "./figure.ts";
import type { Stance } from "./quadruped.ts";
import { openJaw } from "./wolf-head.ts";

export const SOOT = "#45303a";

const EAR_LENGTHS_PX = [5.4, 7, 9];

export function foxHead(facing: Facing, ears: number, gaze: Gaze, { mouth, nod }: Stance): Part[] {
  const length = EAR_LENGTHS_PX[ears];
  const sweep = gaze === "dead" ? -30 : -nod / 2;
  const jaws = mouth === "open" ? [placePart(openJaw(facing), [0, 0], 0, 0.78)] : [];
  const isToward = facing === "toward";
  return [
    ...jaws,
    placePart(ear(length, false), [1.4, -2.6], sweep + 16),
    placePart(ear(length, isToward), [-2.4, -2.4], sweep - 14),
    isToward ? face(gaze, mouth) : nape(gaze),
  ];
}

function ear(length: number, isOpen: boolean): Part {
  const inside = path(`M-1.4,0Q-1.4,${-length * 0.4} 0.1,${2.2 - length}Q1.5,${-length * 0.36} 1.5,0Z`);
  const tip = oval(0, -length, 4, length * (isOpen ? 0.42 : 0.62));
  return {
    shape: path(`M-2.5,1.4Q-3.1,${-length * 0.5} 0,${-length}Q2.9,${-length * 0.5} 2.6,1.4Z`),
    colour: DYE.coat,
    markings: fill(tip, SOOT) + (isOpen ? fill(inside, "#fff0e6") : ""),
  };
}

function face(gaze: Gaze, mouth: Stance["mouth"]): Part {
  const lap = place(oval(0, 0, 1.6, 0.8), [8, 2.8], 35);
  return {
    shape: path(
      "M-4.4,-1.2C-4,-5 2.2,-5.4 3.9,-2C4.6,-0.6 6.4,0 8.6,0.4C9.4,0.9 8.6,2 7.4,2.5C5.6,3.3 3.6,4 1.6,4.3" +
        "Q-1,5 -3.6,4.4L-3,3.6Q-5.2,3.4 -6.8,1.6Q-5,0.8 -4.4,-1.2Z",
    ),
    colour: DYE.coat,
    markings: fill(path("M10,1.4Q6,1.7 3.6,1Q1.2,1.4 -0.6,0.5Q-3,0.2 -8,1.6V7H10Z"), UNDERSIDE),
    details:
      (mouth === "tongue" ? outline(lap, INK, 0.4) + fill(lap, "#ff7f98") : "") +
      place(eye(gaze), [1.8, -0.8], 12, 0.92, 0.85) +
      (gaze === "open" ? line("M0.3,-1.7Q1.6,-2.1 2.6,-1.2L3.4,0.3", INK, 0.45) : "") +
      (mouth === "open" ? "" : line("M7.4,2.1Q5,2.9 3.2,2.1", INK, 0.4, 0.8)) +
      fill(oval(8.6, 0.8, 1.05, 0.9), "#231a1e"),
  };
}

function nape(gaze: Gaze): Part {
  return {
    shape: path(
      "M-4.2,-1.2C-3.8,-5 2,-5.2 3.6,-2.2C4.4,-1.2 5.6,-0.9 7.2,-0.7C8,-0.2 7.4,0.9 6.4,1.5C5.4,2.2 4.6,2.6 3.8,2.9" +
        "Q2.6,4.6 0.2,5L0.4,4Q-3,4.4 -6,1.8Q-4.6,0.8 -4.2,-1.2Z",
    ),
    colour: DYE.coat,
    markings: fill(path("M9,0.2Q5,0.9 3,0.6Q0.6,2 -0.4,6H9Z"), UNDERSIDE),
    details: place(eye(gaze), [2.9, -0.9], 0, 0.68) + fill(oval(7.2, -0.3, 0.85, 0.8), "#231a1e"),
  };
}
