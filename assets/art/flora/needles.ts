/** The crowns of spired conifers: drooping tiers, each shading the one below. */
import { seededRandom } from "../../random.ts";
import { fill, outline, within } from "../paint.ts";
import { skirt } from "../scenery/conifer.ts";
import { path, place, type Ball } from "../shapes.ts";
import { several, tone } from "./tone.ts";

export function needles(variant: number): string {
  const random = seededRandom(540 + variant);
  const isDense = variant === 1;
  const tiers = Array.from({ length: 6 }, (_, tier): Ball => {
    const rise = tier / 5;
    return [random(-0.7, 0.7), 27 - rise * 45, 18 * (1 - rise * 0.7)];
  });
  const shapes = tiers.map(([x, y, radius]) =>
    place(skirt(radius, 10 + radius * (isDense ? 0.8 : 0.15), random), [x, y]),
  );
  const painted = several(tiers.length, (tier) => {
    const [x, y, radius] = tiers[tier];
    const [shape, above] = [shapes[tier], shapes.at(tier + 1)];
    const rise = tier / tiers.length;
    const leftOf = (edge: number): string =>
      path(`M${x + 1},${y - 30}L${x + radius * edge * 0.7},${y - 5}l-1.8,-1.4L${x + radius * edge},${y}l-2,9H-40V-50Z`);
    const top = place(shape, [-0.4, -2.6], 0, 1.06, 1);
    const marks =
      fill(leftOf(0.4), tone(0.42)) +
      within(
        top,
        fill(shape, tone(0.52)) + fill(leftOf(0.3), tone(0.62)) + fill(leftOf(-0.25), tone(0.74 + rise / 7)),
      ) +
      (above ? fill(place(above, [0.8, 1.8]), tone(0), 0.4) : "");
    return fill(shape, tone(0.22)) + within(shape, marks);
  });
  return outline(shapes.join(""), tone(0), 0.6) + painted;
}
