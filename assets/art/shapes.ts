/** Shapes: SVG markup with no paint of its own. Y points down, and angles are clockwise degrees. */
import type { Random } from "../random.ts";

export type Point = readonly [x: number, y: number];
export type Ball = readonly [x: number, y: number, radius: number];

export function path(data: string): string {
  return `<path d="${data}"/>`;
}

export function oval(x: number, y: number, radiusX: number, radiusY: number = radiusX): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}"/>`;
}

/** Scales, turns, then moves. */
export function place(markup: string, [x, y]: Point, degrees = 0, scaleX = 1, scaleY: number = scaleX): string {
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scaleX} ${scaleY})">${markup}</g>`;
}

/** The point at a distance from another; 0 degrees is to the right. */
export function reach([x, y]: Point, degrees: number, distance: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [x + Math.cos(radians) * distance, y + Math.sin(radians) * distance];
}

export function bearing([fromX, fromY]: Point, [toX, toY]: Point): number {
  return (Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI;
}

/** A skin stretched over a row of balls: a limb, a neck or a trunk. */
export function tube(balls: readonly Ball[]): string {
  const skins = balls.slice(1).map(([endX, endY, endRadius], index) => {
    const [startX, startY, startRadius] = balls[index];
    const start: Point = [startX, startY];
    const end: Point = [endX, endY];
    const taper = (startRadius - endRadius) / Math.hypot(endX - startX, endY - startY);
    if (!(Math.abs(taper) < 1)) return "";
    const spread = (Math.acos(taper) * 180) / Math.PI;
    const [left, right] = [bearing(start, end) - spread, bearing(start, end) + spread];
    const corners = [
      reach(start, left, startRadius),
      reach(end, left, endRadius),
      reach(end, right, endRadius),
      reach(start, right, startRadius),
    ];
    return path(`M${corners.join("L")}Z`);
  });
  return balls.map(([x, y, radius]) => oval(x, y, radius)).join("") + skins.join("");
}

/** An oval with an unevenly scalloped edge: foliage, a scut, a puff. */
export function cloud([x, y, radius]: Ball, lobes: number, random: Random, flatness = 1): string {
  const turn = random(0, 360);
  const notches = Array.from({ length: lobes }, (_, lobe): Point => {
    const [across, down] = reach(
      [0, 0],
      turn + ((lobe + random(-0.2, 0.2)) * 360) / lobes,
      radius * random(0.84, 0.96),
    );
    return [x + across, y + down * flatness];
  });
  const arcs = notches.map(([fromX, fromY], lobe) => {
    const [toX, toY] = notches[(lobe + 1) % lobes];
    const bulge = Math.hypot(toX - fromX, toY - fromY) * 0.6;
    return `A${bulge},${bulge} 0 0 1 ${toX},${toY}`;
  });
  return path(`M${notches[0].join()}${arcs.join("")}Z`);
}

/** A pointed leaf that grows upward from the origin, its tip bent sideways. */
export function leaf(length: number, width: number, bend = 0): string {
  const [low, high, bulge] = [-length * 0.25, -length * 0.75, width * 0.66];
  return path(
    `M0,0C${-bulge},${low} ${bend / 2 - bulge},${high} ${bend},${-length}C${bend / 2 + bulge},${high} ${bulge},${low} 0,0Z`,
  );
}
