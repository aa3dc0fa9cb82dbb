/** The rabbit's key frames, in side view: x forward, y down, the ground at 0. */
import type { Pose } from "../../catalogue.ts";
import type { Point } from "../shapes.ts";

export interface RabbitStance {
  rump: Point;
  chest: Point;
  head: Point;
  /** Degrees, nose down. */
  nod: number;
  /** Degrees from upright of the near and far ear; negative is swept back. */
  ears: readonly [near: number, far: number];
  forepaw: Point;
  heel: Point;
  toe: Point;
  /** Added to the body's girth. */
  breath?: number;
  mouth?: "leaf" | "tongue";
}

const SITTING: RabbitStance = {
  rump: [-3.6, -6.2],
  chest: [2.6, -7],
  head: [6, -13],
  nod: 0,
  ears: [-18, 8],
  forepaw: [5, -1.1],
  heel: [-5.5, -1.2],
  toe: [0, -1.2],
};

const STOOPING: RabbitStance = {
  ...SITTING,
  rump: [-3.8, -6.8],
  chest: [2.4, -5.4],
  head: [8, -5.6],
  nod: 26,
  ears: [-24, 0],
  forepaw: [4.4, -1.1],
};

const LYING: RabbitStance = {
  ...SITTING,
  rump: [-4, -5.2],
  chest: [2.2, -4.4],
  head: [7, -6],
  nod: 6,
  ears: [-74, -60],
  forepaw: [8.4, -1.1],
  breath: -0.4,
};

/** Up on its haunches, to look out. */
const SENTRY: RabbitStance = {
  ...SITTING,
  rump: [-1.6, -5.8],
  chest: [0.4, -12],
  head: [1.4, -19],
  nod: -6,
  ears: [-10, 12],
  forepaw: [5, -9.4],
  heel: [-3.4, -1.2],
  toe: [3, -1.2],
  breath: -0.4,
};

// prettier-ignore
export const RABBIT_POSES: Record<Pose, readonly RabbitStance[]> = {
  rest: [SITTING, { ...SITTING, head: [6, -13.5], nod: -3, ears: [-14, 14], breath: 0.3 }],
  // Gather, push off, float, land.
  walk: [
    { rump: [-3.2, -6], chest: [2.6, -5.8], head: [6.8, -10.8], nod: 5, ears: [-14, 6], forepaw: [4.4, -1.1], heel: [-4.6, -1.2], toe: [0.8, -1.2] },
    { rump: [-3.6, -7.6], chest: [2.8, -10.2], head: [7, -15.2], nod: -6, ears: [-38, -18], forepaw: [7, -5.4], heel: [-7.6, -3.4], toe: [-5, -1.1] },
    { rump: [-3.8, -10.4], chest: [3.4, -10.2], head: [8, -14.6], nod: 0, ears: [-44, -26], forepaw: [8.2, -4.8], heel: [-8, -6], toe: [-11, -3.4] },
    { rump: [-3.2, -9.2], chest: [3.2, -6.8], head: [7.8, -11], nod: 8, ears: [-18, 0], forepaw: [6, -1.1], heel: [-6, -4], toe: [-1.6, -2.6] },
  ],
  run: [
    { rump: [-2.4, -7.2], chest: [3, -6], head: [8, -9.6], nod: 6, ears: [-52, -36], forepaw: [1, -1.4], heel: [-1.6, -2], toe: [3.6, -1.4], breath: -0.3 },
    { rump: [-4.4, -7.6], chest: [3.8, -10.4], head: [9, -13.8], nod: -8, ears: [-72, -58], forepaw: [10, -7], heel: [-9.6, -4], toe: [-11.6, -1.1], breath: -0.6 },
    { rump: [-5, -11.8], chest: [4.6, -11.8], head: [10.2, -14.4], nod: -2, ears: [-82, -68], forepaw: [12.6, -8], heel: [-11.4, -8.8], toe: [-16, -8], breath: -0.8 },
    { rump: [-3.8, -11], chest: [3.8, -7.2], head: [9.2, -9.8], nod: 10, ears: [-50, -34], forepaw: [7.4, -1.1], heel: [-9, -8], toe: [-12.4, -5.6], breath: -0.5 },
  ],
  eat: [STOOPING, { ...STOOPING, head: [7.8, -7], nod: 12, ears: [-30, -4], mouth: "leaf" }],
  drink: [
    { ...STOOPING, head: [8.8, -5.2], nod: 30, ears: [-48, -28], mouth: "tongue" },
    { ...STOOPING, head: [8.6, -5.8], nod: 25, ears: [-44, -22] },
  ],
  lie: [LYING, { ...LYING, head: [7, -6.4], ears: [-70, -52], breath: 0.1 }],
  call: [SENTRY, { ...SENTRY, head: [1.2, -19.4], nod: -12, ears: [-22, 22], toe: [3.2, -3.6] }],
  dead: [
    { rump: [-4.4, -5], chest: [2.4, -5.4], head: [8.4, -6], nod: -6, ears: [-52, -22], forepaw: [4.8, 2], heel: [-5.4, 1.2], toe: [-8.6, 4], breath: -0.9 },
  ],
};
