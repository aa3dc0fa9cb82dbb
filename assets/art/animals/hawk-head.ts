/** The hawk's head, centred on the skull and pointing right, and the colours that no gene changes. */
import { fill, line, outline } from "../paint.ts";
import { oval, path, place } from "../shapes.ts";
import { DYE, eye, INK, type Gaze, type Part } from "./figure.ts";

export const BREAST = "#fff6e6";
export const TAIL = "#d9622f";
export const TALON = "#ffc93c";
export const WINGTIP = "#3f2e33";

export function hawkHead(gaze: Gaze, isOpen = false): Part[] {
  const hook = path("M2.4,-1.7C4.8,-2 6.5,-0.6 5.9,2.1Q5.2,0.9 4.4,1L2.4,1.3Z");
  const beak = {
    shape: hook + (isOpen ? path("M2,1L4.6,2.7L1.8,2.8Z") : ""),
    colour: TALON,
    markings: fill(oval(6.2, 0.6, 1.4, 2.6), WINGTIP),
  };
  const iris = oval(0, 0, 1.1);
  const glare = outline(iris, INK, 0.3) + fill(iris, "#ffdb57") + place(eye("open"), [0.15, 0], 0, 0.66, 0.58);
  const skull = {
    shape: path("M-3.6,0C-3.8,-3.8 1.6,-4.4 3.4,-1.8Q2.8,0 3.3,1.4C2.6,3.6 -0.4,4.2 -2.4,3.2L-4.4,2.6Z"),
    colour: DYE.coat,
    markings: fill(path("M4,0.6Q1,0.4 -0.2,1.4Q-1,2.6 -1,5H4Z"), BREAST),
    details:
      place(gaze === "open" ? glare : eye(gaze), [1.1, -0.7], 0, 0.9) +
      (gaze === "open" ? line("M-0.5,-2.1L2.7,-1.2", INK, 0.75) : ""),
  };
  return [beak, skull];
}
