/** The ground shadow, and white particles for the client to tint. */
import type { EFFECT_FRAMES } from "../catalogue.ts";
import { seededRandom } from "../random.ts";
import { DROP, HEART } from "./cues.ts";
import { GLOW, SMOKE } from "./fire.ts";
import { crescent, fill, glow, line, outline } from "./paint.ts";
import { cloud, leaf, oval, path, place } from "./shapes.ts";

const PUFF = cloud([0, 0, 7.6], 7, seededRandom(3), 0.9);
const ARROW = path("M12,0L3,-5L4.6,-1.4L-12,-0.5V0.5L4.6,1.4L3,5Z");
const ZED = "M-2.4,-2.6H2.4L-2.4,2.6H2.4";
const RAYS = Array.from({ length: 12 }, (_, ray) =>
  place(path(`M-1.4,-7.2L0,${ray % 2 ? -9.8 : -11.2}L1.4,-7.2Z`), [0, 0], ray * 30),
).join("");

export const EFFECTS: Record<(typeof EFFECT_FRAMES)[number], string> = {
  "fx/shadow": glow(oval(0, 0, 16, 8), "#000", [1, 1, 1, 0.92, 0.55, 0]),
  "fx/puff": fill(PUFF, "#fff") + crescent(PUFF, [-1.4, -1.8], "#000", 0.1),
  "fx/droplet": fill(place(DROP, [0, 0], 0, 0.8), "#fff"),
  "fx/leaf": place(fill(leaf(8, 4.6, 1), "#fff") + line("M0,0Q0,-3 0.6,-6", "#c4c4c4", 0.5), [-2.6, 3], 35),
  "fx/ring": line("M-15,0A15,7.5 0 0 1 15,0A15,7.5 0 0 1 -15,0Z", "#fff", 1.1),
  "fx/feather": place(fill(leaf(9, 3.2, 2), "#fff") + line("M-0.2,1.6Q0,-3 1.4,-7", "#a8a8a8", 0.5), [-3.6, 2.4], 55),
  "fx/streak": fill(path("M15,0Q12,-1.1 6,-0.9L-15,0L6,0.9Q12,1.1 15,0Z"), "#fff"),
  "fx/flake": fill(oval(0.3, 0.4, 3.4), "#9fb6d4", 0.6) + fill(oval(0, 0, 3), "#fff"),
  "fx/arrow": outline(ARROW, "#16292b", 0.9) + fill(ARROW, "#fff"),
  "fx/smoke": SMOKE,
  "fx/glow": GLOW,
  "fx/heart": fill(HEART, "#fff"),
  "fx/snore": line(ZED, "#16292b", 2.6, 0.7) + line(ZED, "#fff", 1.4),
  "fx/sun":
    fill(RAYS, "#ffb23e") +
    outline(oval(0, 0, 6), "#f08c2e", 0.5) +
    fill(oval(0, 0, 6), "#ffd95e") +
    crescent(oval(0, 0, 6), [-1.2, -1.4], "#f5a233", 0.5),
  "fx/sparkle":
    glow(oval(0, 0, 4.4), "#fff", [0.7, 0.3, 0]) +
    fill(path("M0,-6Q0.7,-0.7 6,0Q0.7,0.7 0,6Q-0.7,0.7 -6,0Q-0.7,-0.7 0,-6Z"), "#fff"),
};
