/** The wolf's key frames, in side view: x forward, y down, the ground at 0. */
import type { Pose } from "../../catalogue.ts";
import type { Paw, Stance } from "./quadruped.ts";

// prettier-ignore
const STANDING: Stance = {
  hip: [-9.5, -16], chest: [4, -16], head: [12.5, -24.5], nod: 2, tail: -42,
  fore: [[5.5, -1.3, 0], [6.5, -1.3, 0]],
  hind: [[-11.5, -1.3, -8], [-9.5, -1.3, -12]],
};

// prettier-ignore
const STOOPING: Stance = {
  ...STANDING, hip: [-9.5, -16.4], chest: [4, -14.6], head: [14.5, -9.5], nod: 36, tail: -22,
  fore: [[3.6, -1.3, -4], [7.5, -1.3, -12]],
};

// prettier-ignore
const LYING: Stance = {
  hip: [-9, -5], chest: [3, -6], head: [11.5, -8.4], nod: 12, tail: -6,
  fore: [[14, -1.3, -86], [15.5, -1.3, -86]],
  hind: [[-3.5, -1.3, -86], [-3, -1.3, -86]],
};

// prettier-ignore
const HOWLING: Stance = {
  hip: [-6, -6], chest: [1.6, -15], head: [5.6, -26.5], nod: -52, tail: 2, arch: 0.6, mouth: "open",
  fore: [[4.6, -1.3, 0], [6, -1.3, 0]],
  hind: [[-1.4, -1.3, -84], [-0.8, -1.3, -84]],
};

const FORE_STRIDE: readonly Paw[] = [
  [10.5, -1.3, -22],
  [5.5, -1.3, 0],
  [0.4, -1.4, 28],
  [5.6, -4.2, 55],
];
const HIND_STRIDE: readonly Paw[] = [
  [-5.5, -1.3, -30],
  [-10.5, -1.3, -10],
  [-16, -1.4, 18],
  [-11, -4, 12],
];

/** Diagonal legs move together, and the body is highest as they pass under it. */
function trot(frame: number): Stance {
  const bob = frame % 2 === 0 ? 0.7 : -0.1;
  const opposite = (frame + 2) % 4;
  return {
    hip: [-9.5, -16 + bob],
    chest: [4, -16 + bob],
    head: [14, -22 + bob * 1.2],
    nod: 5,
    tail: [-24, -30, -26, -20][frame],
    fore: [FORE_STRIDE[frame], FORE_STRIDE[opposite]],
    hind: [HIND_STRIDE[opposite], HIND_STRIDE[frame]],
  };
}

// prettier-ignore
export const WOLF_POSES: Record<Pose, readonly Stance[]> = {
  rest: [STANDING, { ...STANDING, head: [12.5, -25], nod: 0, tail: -36, breath: 0.4 }],
  walk: [0, 1, 2, 3].map(trot),
  // Gather, drive, fly, land.
  run: [
    { hip: [-7, -15.5], chest: [4.5, -15.5], head: [15, -19], nod: 8, tail: 8, arch: 1.8, mouth: "open",
      fore: [[3, -3, 50], [7, -4, 40]], hind: [[-4, -2.6, -50], [-7.5, -1.6, -30]] },
    { hip: [-9.5, -14.2], chest: [4.5, -17.5], head: [15.5, -22], nod: -2, tail: -10, mouth: "open",
      fore: [[15, -7.5, -15], [11, -5, 20]], hind: [[-17.5, -1.4, 32], [-13, -1.3, 10]] },
    { hip: [-10.5, -18], chest: [5, -18], head: [16.5, -21], nod: 2, tail: 2, arch: -0.6, mouth: "open",
      fore: [[19, -11, -75], [17, -8.5, -55]], hind: [[-25, -11.5, 78], [-22.5, -8.5, 60]] },
    { hip: [-9, -18.5], chest: [4.5, -14.8], head: [15.5, -17.5], nod: 10, tail: 20, arch: 0.6, mouth: "open",
      fore: [[5, -1.3, 8], [11, -1.3, -28]], hind: [[-16, -9, 50], [-12, -7, 25]] },
  ],
  eat: [{ ...STOOPING, mouth: "open" }, { ...STOOPING, chest: [3.4, -14.9], head: [13.2, -11], nod: 26, tail: -12 }],
  drink: [
    { ...STOOPING, head: [15, -9], nod: 42, tail: -38, mouth: "tongue" },
    { ...STOOPING, head: [15, -9.6], nod: 39, tail: -35 },
  ],
  lie: [LYING, { ...LYING, head: [11.5, -8.9], nod: 10, tail: -2, breath: 0.5 }],
  call: [HOWLING, { ...HOWLING, head: [5, -27.4], nod: -60, tail: 8, breath: 0.5 }],
  dead: [
    { hip: [-9.5, -5], chest: [3.5, -5.4], head: [14, -6.4], nod: -4, tail: 6, breath: -0.5, mouth: "tongue",
      fore: [[5.5, 7.6, -45], [9.5, 6.6, -60]], hind: [[-14, 8, 20], [-7.5, 7.4, -10]] },
  ],
};
