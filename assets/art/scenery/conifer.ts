/** Conifers: drooping tiers of needles, each shading the one below. */
import { seededRandom, type Random } from "../../random.ts";
import { crescent, fill, line, mix, outline, within } from "../paint.ts";
import { oval, path, place } from "../shapes.ts";

const DEEP = "#143a3a";

const TREES = [
  { height: 80, radius: 18, tiers: 6, shade: "#1d5450", body: "#2f7b5c", lit: "#66b06c" },
  { height: 72, radius: 19, tiers: 5, shade: "#215a48", body: "#3a8552", lit: "#7dba62" },
  { height: 86, radius: 16, tiers: 7, shade: "#1c4f54", body: "#2d7466", lit: "#62ab86" },
  { height: 64, radius: 16, tiers: 5, shade: "#1f584e", body: "#35825c", lit: "#74b870" },
];

export function conifer(variant: number, isSnowy = false): string {
  const { height, radius, tiers, shade, body, lit } = TREES[variant];
  const random = seededRandom(200 + variant);
  const step = (height - 27) / (tiers - 1);
  const skirts = Array.from({ length: tiers }, (_, tier) => {
    const rise = tier / (tiers - 1);
    const hem = -12 - tier * step;
    const width = radius * (1 - rise * 0.66);
    const depth = 15 + (1 - rise) * 10;
    return { rise, hem, width, depth, shape: place(skirt(width, depth, random), [random(-0.6, 0.6), hem]) };
  });
  const painted = skirts.map(({ rise, hem, width, depth, shape }, tier) => {
    const lightUpTo = (edge: number): string =>
      path(
        `M0,${hem - depth}L${width * edge * 0.7},${hem - 5}l-1.8,-1.4L${width * edge},${hem - 0.5}l-2.2,-1.6l0.6,8H-30V${hem - depth}Z`,
      );
    const needles = [-0.62, -0.3, 0.05, 0.5]
      .map(
        (across) =>
          `M${width * across * 0.8},${hem - random(2.5, 4)}L${width * across},${hem + 0.6 - Math.abs(across)}`,
      )
      .join("");
    const above = skirts.at(tier + 1);
    const shadow = (colour: string, drop: number): string =>
      above ? fill(place(above.shape, [0.8, drop]), colour, 0.5) : "";
    const snow = place(shape, [0, -3.4], 0, 1.14, 1);
    const marks = isSnowy
      ? fill(snow, "#bcd2ea") + within(snow, fill(lightUpTo(0.34), "#f8fbff")) + shadow("#7f9fc4", 1.4)
      : fill(lightUpTo(0.34), mix(shade, body, 0.8 + rise)) +
        fill(lightUpTo(-0.26), mix(body, lit, 0.5 + rise / 2)) +
        line(needles, DEEP, 0.5, 0.28) +
        shadow(DEEP, 2.2);
    return (
      fill(shape, isSnowy ? mix(shade, body, 0.5) : shade) +
      within(shape, marks + (isSnowy && !above ? fill(oval(0, hem - depth, 5, 6), "#f8fbff") : ""))
    );
  });
  const trunk = path("M-4.4,0.6Q-2.2,-1.6 -2.2,-14H2.2Q2.2,-1.6 4.4,0.6Q0,2.4 -4.4,0.6Z");
  return (
    outline(trunk, "#35261f", 0.6) +
    fill(trunk, "#7d5238") +
    crescent(trunk, [-2, 0], "#2c2440", 0.4) +
    outline(skirts.map(({ shape }) => shape).join(""), DEEP, 0.65) +
    painted.join("")
  );
}

/** A cone with hollow sides, whose toothed hem curves toward the viewer. */
export function skirt(radius: number, depth: number, random: Random): string {
  const teeth = Math.max(3, Math.round(radius / 2.7));
  const sag = (x: number): number => Math.sqrt(Math.max(0, 1 - (x / radius) ** 2)) * radius * 0.3;
  const hem = Array.from({ length: teeth }, (_, tooth) => {
    const isLast = tooth === teeth - 1;
    const tip = radius - ((tooth + 1) * 2 * radius) / teeth + (isLast ? 0 : random(-0.7, 0.7));
    const notch = (tip + radius / teeth) * 0.86;
    const tipY = sag(tip) + (isLast ? -1 : random(-0.6, 0.6));
    return `L${notch},${sag(notch) - 2.8}Q${(notch + tip) / 2},${tipY - 0.6} ${tip},${tipY}`;
  });
  return path(
    `M0,${-depth}Q${radius * 0.36},${-depth * 0.34} ${radius},-1${hem.join("")}Q${-radius * 0.36},${-depth * 0.34} 0,${-depth}Z`,
  );
}
