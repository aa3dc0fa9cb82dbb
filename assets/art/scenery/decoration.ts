/** Small things that only dress the ground and water. They have no outline, so that they keep quiet. */
import { seededRandom, type Random } from "../../random.ts";
import { fill, line } from "../paint.ts";
import { leaf, oval, path, place, reach, type Point } from "../shapes.ts";

export function tuft(variant: number): string {
  return blades(3 + variant, 5.4 + (variant % 2) * 1.4, ["#4a8f42", "#8cc45c", "#5ba148"], seededRandom(400 + variant));
}

export function daisy(variant: number): string {
  // prettier-ignore
  const tops: Point[] = variant === 0 ? [[-2, -3.4], [2, -4.6]] : [[-3.2, -2.8], [0, -4.8], [3.2, -2.4]];
  const petals = [0, 1, 2, 3, 4, 5].map((petal) => oval(...reach([0, 0], petal * 60, 0.95), 0.58)).join("");
  const flower = fill(petals, "#f6f6e6") + fill(oval(0, 0, 0.55), "#e8c860");
  const stems = tops.map(([x, y]) => `M${x * 0.6},0L${x},${y}`).join("");
  return line(stems, "#4f9445", 0.55) + tops.map((top) => place(flower, top, 0, 1, 0.8)).join("");
}

export function reed(variant: number): string {
  const random = seededRandom(420 + variant);
  const cattails = [[-2.4, 2.2], [0.8], [-3.4, 0.2, 3.6]][variant].map((x) => {
    const height = random(13, 18);
    const stalk =
      line(`M0,0V${-height - 2}`, "#5f8f44", 0.6) +
      line(`M0,${3.4 - height}V${-height}`, "#74492e", 1.9) +
      line(`M-0.4,${2.8 - height}V${-height}`, "#a5744a", 0.6);
    return place(stalk, [x * 0.4, 0], x * 2.6);
  });
  return cattails.join("") + blades(6, 13, ["#39794a", "#7db458", "#529650"], random);
}

export function lily(variant: number): string {
  const disc = path("M0,0L4.9,1A5,5 0 1 1 4.7,-1.7Z");
  const pad = (at: Point, turn: number, size: number): string => {
    const flat = (markup: string, drop: number): string =>
      place(place(markup, [0, 0], turn), [at[0], at[1] + drop], 0, size, size * 0.52);
    const veins = line("M0,0L-3.6,0M0,0L-1.4,3.4M0,0L-1.4,-3.4M0,0L2,3M0,0L1.6,-3.2", "#8fd078", 0.45);
    return flat(fill(disc, "#2c7658"), 0.55) + flat(fill(disc, "#5eb060") + veins, 0);
  };
  if (variant === 0) return pad([-2, -0.4], 50, 0.95) + pad([5, 1.6], 200, 0.6);
  const petals = (angles: number[], colour: string): string =>
    fill(angles.map((degrees) => place(leaf(3.6, 1.9), [-0.4, 0], degrees)).join(""), colour);
  return pad([0, 0], 30, 1.1) + petals([-75, -25, 25, 75], "#f2a9c4") + petals([-48, 0, 48], "#fff0f4");
}

function blades(count: number, height: number, colours: readonly string[], random: Random): string {
  return Array.from({ length: count }, (_, blade) => {
    const across = (2 * blade) / (count - 1) - 1;
    const length = height * random(0.8, 1.1) * (1 - Math.abs(across) * 0.28);
    const [root, tip] = [across * 1.9, across * (1.9 + height * 0.34) + random(-0.6, 0.6)];
    const shape = path(
      `M${root - 0.7},0Q${root - 0.6},${-length * 0.6} ${tip},${-length}Q${root + 0.6},${-length * 0.5} ${root + 0.7},0Z`,
    );
    return fill(shape, colours[blade % colours.length]);
  }).join("");
}
