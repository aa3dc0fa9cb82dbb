/** Trunks, bare limbs and thorns. */
import { seededRandom, type Random } from "../../random.ts";
import { crescent, line, within } from "../paint.ts";
import { path, place, reach, tube, type Ball, type Point } from "../shapes.ts";
import { edged, several, tone } from "./tone.ts";

/** Each is 30 high, and ends above its foot. */
export function trunk(variant: number): string {
  const bend = variant * 2.2;
  const spine = Array.from({ length: 11 }, (_, step): Ball => {
    const rise = step / 10;
    return [Math.sin(rise * 2 * Math.PI) * bend * Math.min(1, rise * 4), -2 - rise * 28, 2.9 - rise * 0.9];
  });
  const roots = path("M-6,0.6Q-3,-1.4 -2.7,-6H2.7Q3,-1.4 6,0.8Q3.6,1.5 2.2,0.8Q0.5,2.6 -1.5,1Q-3.6,1.7 -6,0.6Z");
  const shape = roots + tube(spine);
  const bark = line(
    `M${bend * 0.6 - 0.8},-3v-4M${bend * 0.4 + 0.6},-9v-4M${-bend * 0.5 - 0.6},-15v-3`,
    tone(0.1),
    0.55,
    0.7,
  );
  return (
    edged(shape, 0.5, 0, 0.6) +
    crescent(shape, [1, 0], tone(0.62), 1) +
    crescent(shape, [-2, 0], tone(0.22), 0.9) +
    within(shape, bark)
  );
}

export function limbs(variant: number): string {
  const random = seededRandom(580);
  const strokes =
    variant === 0
      ? [-146, -116, -88, -62, -34].flatMap((degrees) =>
          fork([0, 17], degrees, 17 - Math.abs(degrees + 90) * 0.09, 2.6, random),
        )
      : whorls(random);
  const all = (share: number, widen: number): string =>
    strokes.map(([data, width]) => line(data, tone(share), width + widen * Math.min(1, width * 0.5))).join("");
  return all(0.05, 0.9) + all(0.45, -0.1);
}

type Stroke = [data: string, width: number];

function fork(from: Point, degrees: number, length: number, width: number, random: Random): Stroke[] {
  const to = reach(from, degrees, length * random(0.9, 1.1));
  const bend = reach(from, degrees + (degrees + 90) * 0.3 + random(-12, 12), length / 2);
  const limb: Stroke = [`M${from.join()}Q${bend.join()} ${to.join()}`, width];
  if (width < 1) return [limb];
  const upward = degrees - (degrees + 90) * 0.2;
  const shoots = [-1, 1].map((side) => fork(to, upward + side * random(16, 30), length * 0.76, width * 0.56, random));
  return [limb, ...shoots.flat()];
}

function whorls(random: Random): Stroke[] {
  const branches = Array.from({ length: 14 }, (_, index): Stroke => {
    const side = index % 2 === 0 ? 1 : -1;
    const span = side * (15 - index * 0.85) * random(0.8, 1.1);
    return [
      `M0,${20 - index * 3.2}q${span * 0.6},3.4 ${span},1.6m${-span * 0.4},0.6l${span * 0.2},2.4`,
      1.1 - index * 0.03,
    ];
  });
  return [...branches, ["M0,28V0", 2.4], ["M0,0V-29", 1.4]];
}

/** Prickly canes, to stand out from behind a bush or round a stem. */
export function thorns(): string {
  return several(7, (index) => {
    const barbs = several(3, (barb) =>
      path(`M0,${-7 - barb * 2.6}l${barb % 2 === 0 ? 2.6 : -2.6},-2.2L0,${-8.5 - barb * 2.6}Z`),
    );
    const cane = path("M-0.5,0L-0.4,-12L0,-17L0.4,-12L0.5,0Z") + barbs;
    return place(edged(cane, 0.6, 0.1, 0.25), [0, 0], (index - 3) * 24, index % 2 === 0 ? 0.9 : 1);
  });
}
