/** A spring: a few stones, and water leaping from among them. */
import type { Frame } from "../frame.ts";
import type { Prop } from "./scenery-layout.ts";

/** Offsets in pixels of the picture, and sizes. They stand behind and beside the water. */
const STONES = [
  [-6, -18, 1.05],
  [-36, -4, 0.7],
  [30, -9, 0.8],
];
const DROPS = 16;
const LEAP_MS = 1100;
const LEAP_PX = 44;
const SPRAY = 0xe4f8ff;

export function drawSpring({ art, list, nowMs, calm, camera }: Frame, { sprite, x, y, depth }: Prop): void {
  // From far off it is drawn larger, so that it can still be found.
  const scale = Math.max(1, Math.sqrt(0.5 / camera.zoom));
  for (const [right, down, size] of STONES)
    list.standing.add(sprite, x + right * scale, y + down * scale, depth - 0.5, size * scale, 1);
  for (let drop = 0; drop < DROPS; drop++) {
    const age = ((calm ? 0 : nowMs / LEAP_MS) + drop / DROPS) % 1;
    const across = Math.sin(drop * 2.4) * 20 * age;
    const up = 4 * LEAP_PX * age * (1 - age) * (0.7 + 0.3 * Math.cos(drop * 1.7));
    list.standing
      .add(
        art.badge("fx/droplet"),
        x + across * scale,
        y - up * scale,
        depth + 1,
        1.1 * scale,
        Math.min(1, 4 * (1 - age)),
      )
      .tinted(SPRAY);
  }
}
