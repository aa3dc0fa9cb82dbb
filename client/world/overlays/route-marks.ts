/** The selected animal's route, as a trail of dots to a ring, and a mark round whoever it flees, hunts or courts. */
import type { AnimalInspection, Regard } from "../../../shared/protocol/inspection.ts";
import { project } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { mix, TAU } from "../maths.ts";
import { farScale } from "../things/animal-look.ts";
import type { Point } from "../world-view.ts";
import { groundCircle, groundPolygon } from "./outlines.ts";

const DOT = { widthPx: 3, colour: 0xffd166, alpha: 1, fillAlpha: 1, dashed: false };
const GOAL = { widthPx: 2.2, colour: 0xffd166, alpha: 1, fillAlpha: 0.15, dashed: false };
/** Each has a shape of its own: a triangle for danger, a square for prey, and nearly a circle for a mate. */
const REGARDS: Record<Regard, { colour: number; corners: number }> = {
  enemy: { colour: 0xff6b57, corners: 3 },
  prey: { colour: 0xffffff, corners: 4 },
  mate: { colour: 0xffa3d1, corners: 12 },
};
const DOT_SPACING_TILES = 0.7;
const DOT_RADIUS_PX = 2.2;
const DOT_POINTS = 8;
const MAX_DOTS = 160;

/** `here` and `other` are where the two are drawn, which is a little behind where the server has them. */
export function drawRoute(
  { list, terrain, camera }: Frame,
  inspection: AnimalInspection,
  here: Point,
  other?: Point,
): void {
  const { route, regard } = inspection;
  const scale = farScale(camera.zoom);
  // On a planet the drawn animal may be a whole lap from the server's.
  const lap = Math.round((here.x - inspection.x) / terrain.width) * terrain.width;
  const ahead = route.map(({ x, y }) => ({ x: x + lap, y }));
  const isChasing = regard !== null && regard.as !== "enemy";
  if (isChasing && other && ahead.length > 0)
    ahead[ahead.length - 1] = {
      x: other.x + Math.round((here.x - other.x) / terrain.width) * terrain.width * Number(terrain.projection.isPlanet),
      y: other.y,
    };

  for (const { x, y } of dotsAlong([here, ...ahead], DOT_SPACING_TILES * scale)) {
    const centre = project(terrain, x, y);
    const points = Array.from({ length: DOT_POINTS }, (_, index) => ({
      x: centre.x + Math.cos((index / DOT_POINTS) * TAU) * DOT_RADIUS_PX * scale,
      y: centre.y + Math.sin((index / DOT_POINTS) * TAU) * DOT_RADIUS_PX * scale * 0.6,
    }));
    list.topOutlines.push({ ...DOT, points });
  }
  const goal = ahead.at(-1);
  if (goal && !isChasing) list.topOutlines.push({ ...GOAL, points: groundCircle(terrain, goal, 0.4 * scale) });
  if (!regard) return;
  const { colour, corners } = REGARDS[regard.as];
  const { x, y } = other ?? regard;
  const radius = scale * (0.8 + 2 / corners);
  const shape = Array.from({ length: corners }, (_, index) => {
    const angle = TAU * (index / corners + 0.625);
    return { x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius };
  });
  list.groundOutlines.push({ ...GOAL, colour, points: groundPolygon(terrain, shape) });
}

/** Counted back from the end, so that they hold still as the animal runs over them. None lies under either end. */
export function dotsAlong(path: readonly Point[], spacing: number): Point[] {
  const dots: Point[] = [];
  let due = spacing;
  for (let leg = path.length - 1; leg > 0; leg--) {
    const [from, to] = [path[leg], path[leg - 1]];
    const tiles = Math.hypot(to.x - from.x, to.y - from.y);
    for (; due < tiles - (leg === 1 ? spacing : 0); due += spacing)
      dots.push({ x: mix(from.x, to.x, due / tiles), y: mix(from.y, to.y, due / tiles) });
    due -= tiles;
  }
  return dots.slice(-MAX_DOTS);
}
