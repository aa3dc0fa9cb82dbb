/** Badges shown over an animal's head. Each has its own shape as well as its own colour. */
import type { CUE_FRAMES } from "../catalogue.ts";
import { fill, line, outline } from "./paint.ts";
import { leaf, oval, path, place } from "./shapes.ts";

const PAPER = "#fffaec";
const NIGHT = "#16292b";

export const HEART = path("M0,4C-6.6,-0.4 -3.4,-5.8 0,-2.3C3.4,-5.8 6.6,-0.4 0,4Z");
export const DROP = path("M0,-4.6C1.4,-2.2 3.2,-0.6 3.2,1.2A3.2,3.1 0 0 1 -3.2,1.2C-3.2,-0.6 -1.4,-2.2 0,-4.6Z");
const BONE = path("M-2.8,-0.9H2.8V0.9H-2.8Z") + [-3, 3].map((x) => oval(x, -1, 1.35) + oval(x, 1, 1.35)).join("");
const SKULL = oval(0, -0.8, 3.9, 3.4) + path("M-2.2,1H2.2V3.4Q2.2,4 1.6,4H-1.6Q-2.2,4 -2.2,3.4Z");
const BELL = path("M0,-4.4C3.6,-4.2 2,0.6 4.2,2.2H-4.2C-2,0.6 -3.6,-4.2 0,-4.4Z") + oval(0, 3.3, 1.2, 1);
const MOON = path("M0.6,-4.2A4.2,4.2 0 1 0 3.8,1.8A3.6,3.6 0 0 1 0.6,-4.2Z");
const CLAW_MARKS = [-2.5, 0, 2.5].map((x) => place(leaf(x === 0 ? 9.6 : 7.6, 1.9), [x, x === 0 ? 4.8 : 3.8])).join("");

export const CUES: Record<(typeof CUE_FRAMES)[number], string> = {
  "cue/mating": badge(PAPER, fill(HEART, "#ec4a72") + fill(oval(-2, -1.5, 0.8, 0.6), "#ffc2d0")),
  "cue/flee": badge("#ffd166", fill(path("M-1.3,-3.8Q0,-4.9 1.3,-3.8L0.75,1.1H-0.75Z") + oval(0, 3.1, 1.2), NIGHT)),
  "cue/pregnant": badge(
    "#b45fb0",
    fill(place(HEART, [-1, -0.9], -10, 0.85), PAPER) +
      place(outline(HEART, "#b45fb0", 1.3) + fill(HEART, "#ffd166"), [2.1, 2.1], 12, 0.5),
  ),
  "cue/death": badge(
    "#4d5566",
    fill(SKULL, PAPER) +
      fill(oval(-1.6, -0.4, 1.1) + oval(1.6, -0.4, 1.1), NIGHT) +
      line("M-0.75,2.7V4M0.75,2.7V4", NIGHT, 0.5),
  ),
  "cue/drink": badge(PAPER, fill(DROP, "#2b93dc") + line("M-1.8,1.2Q-1.7,2.6 -0.5,2.9", "#d4f0ff", 0.7)),
  "cue/graze": badge(PAPER, place(fill(leaf(8.6, 6), "#3c9c3c") + line("M0,0.6V-5.4", "#1d5c2c", 0.7), [-2.7, 3], 42)),
  "cue/feast": badge("#a85f32", fill(place(BONE, [0, 0], -40), PAPER)),
  "cue/attack": badge("#d5403c", fill(place(CLAW_MARKS, [0, 0], 32), PAPER)),
  "cue/alarm": badge("#ff9a3d", fill(BELL, NIGHT)),
  "cue/howl": badge("#39488a", fill(MOON, PAPER) + fill(oval(2.2, -1, 0.8), "#ffd166")),
};

function badge(colour: string, emblem: string): string {
  return outline(oval(0, 0, 6.2), NIGHT, 0.8) + fill(oval(0, 0, 6.2), colour) + emblem;
}
