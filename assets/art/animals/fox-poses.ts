/** The fox's key frames, in side view: x forward, y down, the ground at 0. */
import type { Pose } from "../../catalogue.ts";
import type { Paw, Stance } from "./quadruped.ts";

// prettier-ignore
const SITTING: Stance = {
  hip: [-3.6, -4.6], chest: [1.6, -11.4], head: [4.4, -19.4], nod: 2, tail: 14, arch: 0.6,
  fore: [[3.6, -1, 0], [4.6, -1, 0]],
  hind: [[-0.8, -1, -84], [-0.4, -1, -84]],
};

// prettier-ignore
const STOOPING: Stance = {
  hip: [-6.4, -11.8], chest: [3, -9.4], head: [10.4, -7], nod: 32, tail: 22,
  fore: [[3.6, -1, -6], [6.4, -1, -16]],
  hind: [[-8, -1, -8], [-6.4, -1, -12]],
};

// prettier-ignore
const LYING: Stance = {
  hip: [-4.6, -4.2], chest: [2, -4.4], head: [7.6, -6.2], nod: 14, tail: 10, arch: 1.4,
  fore: [[9, -1, -86], [10, -1, -86]],
  hind: [[-1, -1, -86], [-0.6, -1, -86]],
};

// prettier-ignore
const FORE_STRIDE: readonly Paw[] = [[7.8, -1, -24], [4, -1, 0], [0.2, -1.1, 28], [4.6, -3.4, 55]];
// prettier-ignore
const HIND_STRIDE: readonly Paw[] = [[-3.4, -1, -30], [-7.2, -1, -10], [-11.4, -1.1, 18], [-7.6, -3, 12]];

/** A light trot, with the head low and the brush straight out. */
function trot(frame: number): Stance {
  const bob = frame % 2 === 0 ? 0.6 : -0.2;
  const opposite = (frame + 2) % 4;
  return {
    hip: [-6.4, -11.2 + bob],
    chest: [3, -11.2 + bob],
    head: [10, -15.4 + bob * 1.2],
    nod: 5,
    tail: [-8, -13, -9, -3][frame],
    fore: [FORE_STRIDE[frame], FORE_STRIDE[opposite]],
    hind: [HIND_STRIDE[opposite], HIND_STRIDE[frame]],
  };
}

// prettier-ignore
export const FOX_POSES: Record<Pose, readonly Stance[]> = {
  rest: [SITTING, { ...SITTING, head: [4.4, -19.9], nod: -3, tail: 22, breath: 0.3 }],
  walk: [0, 1, 2, 3].map(trot),
  // Crouch, spring, arch over, and come down forepaws first.
  run: [
    { hip: [-4.6, -9.6], chest: [3.4, -8.8], head: [10.6, -11.4], nod: 4, tail: 16, arch: 1.6,
      fore: [[2.6, -1.2, 40], [5.6, -1, 10]], hind: [[-2, -1, -60], [-4.4, -1, -45]] },
    { hip: [-6, -11], chest: [2.8, -16], head: [9.6, -21], nod: -10, tail: -18,
      fore: [[9.6, -10.6, 10], [8, -9, 30]], hind: [[-12.6, -1.2, 34], [-10.4, -1, 24]] },
    { hip: [-6.4, -18.6], chest: [3.8, -19], head: [11.6, -20.6], nod: 12, tail: -8, arch: 1.6,
      fore: [[11.4, -11.6, -40], [9.8, -10.6, -25]], hind: [[-16.6, -12.4, 66], [-14.6, -10.6, 52]] },
    { hip: [-4.6, -17.4], chest: [3.8, -11.4], head: [11.4, -11], nod: 24, tail: 34, arch: 0.8, mouth: "open",
      fore: [[7, -1, -18], [9.4, -1.2, -30]], hind: [[-12.6, -11, 70], [-10.4, -9, 45]] },
  ],
  eat: [{ ...STOOPING, mouth: "open" }, { ...STOOPING, chest: [2.6, -9.7], head: [9.6, -8.4], nod: 20, tail: 32 }],
  drink: [
    { ...STOOPING, head: [10.8, -6.6], nod: 38, tail: -10, mouth: "tongue" },
    { ...STOOPING, head: [10.8, -7.2], nod: 34, tail: -5 },
  ],
  lie: [LYING, { ...LYING, head: [7.6, -6.6], nod: 11, tail: 15, breath: 0.4 }],
  call: [
    { ...SITTING, head: [4.6, -19.8], nod: -30, tail: 26, mouth: "open" },
    { ...SITTING, head: [4, -19.6], nod: -16, tail: 18, breath: 0.4 },
  ],
  dead: [
    { hip: [-6.4, -4.6], chest: [2.6, -4.8], head: [10.4, -5.6], nod: -4, tail: 4, breath: -0.4, mouth: "tongue",
      fore: [[4.4, 5, -45], [7.4, 4.2, -60]], hind: [[-9.6, 5.2, 20], [-5, 4.8, -10]] },
  ],
};
