/** The hawk in the air, and its shadow on the ground. */
import { RIGHTWARD, SHADOW_COLOUR, type AirPose } from "../../catalogue.ts";
import { fill, line } from "../paint.ts";
import { oval, path, place, tube, type Ball } from "../shapes.ts";
import { DYE, eye, inkFigure, placePart, type Part } from "./figure.ts";
import { BREAST, hawkHead, TAIL, TALON, WINGTIP } from "./hawk-head.ts";
import { tail, wing, type Beat, type View } from "./hawk-wings.ts";

const LEVEL: Beat = { arm: 0, hand: 0, sweep: 0, fan: 1.1, pitch: 0 };
const BEATS: Record<Exclude<AirPose, "stoop">, readonly Beat[]> = {
  flap: [
    { ...LEVEL, arm: 30, hand: 24, fan: 0.8 },
    { ...LEVEL, arm: 4, hand: 10, fan: 0.8, sweep: -0.08 },
    { ...LEVEL, arm: -24, hand: -46, fan: 0.9 },
    { ...LEVEL, arm: 16, hand: -30, fan: 0.8, sweep: 0.4 },
  ],
  glide: [{ ...LEVEL, arm: 6, hand: 12, fan: 1.2 }],
  hover: [
    { arm: 26, hand: 34, sweep: 0.1, fan: 1.5, pitch: 28 },
    { arm: 0, hand: -18, sweep: -0.1, fan: 1.4, pitch: 28 },
  ],
  strike: [{ arm: 44, hand: 54, sweep: 0.1, fan: 1.5, pitch: 42 }],
  shadow: [LEVEL],
  stoopShadow: [{ ...LEVEL, arm: 58, hand: 84, sweep: 0.9, fan: 0.5 }],
};

const RADIANS = Math.PI / 180;
/** The bird is seen from higher up than the ground is, which shows more of its wings. */
const TILT = { bird: 0.68, ground: 0.55 };

export function hawkInAir(pose: AirPose, heading: number, frame: number): string {
  if (pose === "stoop") return inkFigure(stoop(frame));
  const beat = BEATS[pose][frame];
  const turn = (heading - RIGHTWARD) * 45;
  if (pose !== "shadow" && pose !== "stoopShadow") return inkFigure(bird(beat, turn, pose === "strike"));
  const view = viewOf(turn, 0, TILT.ground, 0);
  const shapes = [wing(view, beat, 1), wing(view, beat, -1), tail(view, beat), body(view)].map(({ shape }) => shape);
  const blur = `<filter id="blur" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="0.55"/></filter>`;
  return `${blur}<g filter="url(#blur)">${fill(shapes.join("") + oval(...view(7, 0, 0), 2.4), SHADOW_COLOUR)}</g>`;
}

function viewOf(turn: number, pitch: number, tilt: number, rise: number): View {
  const [cos, sin] = [Math.cos(turn * RADIANS), Math.sin(turn * RADIANS)];
  return (forward, aside, up) => {
    const ahead = forward * Math.cos(pitch * RADIANS) - up * Math.sin(pitch * RADIANS);
    const above = forward * Math.sin(pitch * RADIANS) + up * Math.cos(pitch * RADIANS);
    return [ahead * cos - aside * sin, (ahead * sin + aside * cos) * tilt - above * rise];
  };
}

function bird(beat: Beat, turn: number, showsTalons: boolean): Part[] {
  // Reared up and coming toward the viewer, its wings would be edge on.
  const view = viewOf(turn, turn > 0 ? beat.pitch * (0.6 - turn / 120) : beat.pitch, TILT.bird, 0.8);
  const [far, near] = [wing(view, beat, -1), wing(view, beat, 1)];
  const headAt = view(7.4, 0, 0.6);
  const head = (Math.abs(turn) === 90 ? headOn(turn > 0) : hawkHead("open", showsTalons)).map((part) =>
    placePart(part, headAt, Math.abs(turn) === 90 ? 0 : turn * 0.5 + beat.pitch / 2, 0.86),
  );
  const legs = showsTalons ? [-1.8, 1.8].map((aside) => talons(view, aside)) : [];
  if (turn < 0) return [...legs, far, ...head, near, tail(view, beat), { ...body(view), markings: "" }];
  if (turn === 90) return [tail(view, beat), far, near, ...legs, body(view), ...head];
  return [far, tail(view, beat), ...legs, body(view), near, ...head];
}

function body(view: View): Part {
  const ball = (forward: number, up: number, radius: number): Ball => [...view(forward, 0, up), radius];
  return {
    shape: tube([ball(-6, 0, 1.6), ball(-1, -0.4, 3), ball(2.6, -0.4, 3.2), ball(5.4, 0, 2.3)]),
    colour: DYE.coat,
    markings: fill(tube([ball(-2, -5, 1.8), ball(4.6, -3.6, 2.2)]), BREAST),
  };
}

function talons(view: View, aside: number): Part {
  const ball = (forward: number, up: number, radius: number): Ball => [...view(forward, aside, up), radius];
  const foot = ball(1, -10, 0.7);
  const toes = [ball(3.4, -10.4, 0.4), ball(2, -12.6, 0.4), ball(-1.2, -11.6, 0.4)].map((toe) => tube([foot, toe]));
  const thigh = tube([ball(-1.6, -2, 2), ball(-0.6, -6, 1.2)]);
  return {
    shape: thigh + tube([ball(-0.6, -6, 0.7), foot]) + toes.join(""),
    colour: TALON,
    markings: fill(thigh, BREAST),
  };
}

function headOn(isFacing: boolean): Part[] {
  const skull = { shape: oval(0, 0, 3.3, 3.4), colour: DYE.coat };
  const beak = { shape: path("M-1.3,1.2Q0,0.2 1.3,1.2Q1.1,3.6 0,5Q-1.1,3.6 -1.3,1.2Z"), colour: TALON };
  if (!isFacing) return [placePart(beak, [0, 0], 180), skull];
  const eyes = [-1.8, 1.8].map((x) => fill(oval(x, 0.4, 1), "#ffdb57") + place(eye("open"), [x, 0.4], 0, 0.6));
  return [{ ...skull, details: eyes.join("") + line("M-2.9,-1L-0.8,0M2.9,-1L0.8,0", WINGTIP, 0.7) }, beak];
}

/** A teardrop, with the wrists forward and the wingtips trembling by the tail. */
function stoop(frame: number): Part[] {
  const folded = (side: number): Part => {
    const flip = (markup: string): string => place(markup, [0, 0], -side * frame * 3, 1, side);
    return {
      shape: flip(path("M3,1Q5.6,4.4 2.6,6.4C-2,8.4 -9,7 -16.4,4.6L-12,4L-13.6,2.8Q-6,2.6 -3,1Z")),
      colour: DYE.coat,
      markings: flip(
        fill(path("M-1,0Q-4,4 -1,9H-17V0Z"), DYE.dark) +
          fill(path("M-8,0L-9.6,4.4L-7.6,9H-18V0Z"), WINGTIP) +
          line("M-0.6,2.4Q-2.6,4.4 -0.8,6.8", DYE.pale, 0.7),
      ),
    };
  };
  const feathers = {
    shape: path("M-4,-2L-14,-1.7Q-15,0 -14,1.7L-4,2Z"),
    colour: TAIL,
    markings: line("M-13,-2V2", WINGTIP, 0.7),
  };
  const head = hawkHead("open").map((part) => placePart(part, [7.4, 0], 0, 0.86));
  return [feathers, folded(-1), body(viewOf(0, 0, TILT.bird, 0.8)), folded(1), ...head];
}
