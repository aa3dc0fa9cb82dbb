/** Shapes draped over the terrain. */
import { findPower, type TargetKey } from "../../../shared/content/powers.ts";
import { bySpecies } from "../../../shared/content/species.ts";
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import type { Brush } from "../../../shared/protocol/presence.ts";
import { project, type Relief } from "../camera/projection.ts";
import type { Terrain } from "../ground/terrain.ts";
import { clamp, mix, rampColour, TAU } from "../maths.ts";
import type { Outline } from "../sprites/draw-list.ts";
import type { Point } from "../world-view.ts";

const ADD_COLOURS: Record<TargetKey, number> = {
  plant: 0xe2ffb0,
  water: 0xc8f4ff,
  spring: 0xc8f4ff,
  land: 0xffdf9e,
  rain: 0xc4dcff,
  drought: 0xffd08a,
  fire: 0xffb46a,
  ...bySpecies(({ look }) => rampColour([Number.parseInt(look.colour.slice(1), 16), 0xffffff], 0.6)),
};
const REMOVE_COLOUR = 0xff4f3e;
const PIECE_TILES = 0.25;

export function groundCircle(
  terrain: Relief & WorldSize,
  centre: Point,
  radiusTiles: number,
  pieceTiles: number = PIECE_TILES,
): Point[] {
  // A multiple of four, so that dashes meet.
  const count = 4 * clamp(Math.round((TAU * radiusTiles) / pieceTiles / 4), 10, 64);
  return Array.from({ length: count }, (_, index) => {
    const angle = (index / count) * TAU;
    return drape(terrain, centre.x + Math.cos(angle) * radiusTiles, centre.y + Math.sin(angle) * radiusTiles);
  });
}

/** At the height of its centre, which is where flattening will bring the land. */
function levelCircle(terrain: Terrain, centre: Point, radiusTiles: number): Point[] {
  const height = terrain.heightAt(centre.x, centre.y);
  return groundCircle(
    {
      width: terrain.width,
      height: terrain.height,
      projection: terrain.projection,
      lowest: height,
      highest: height,
      heightAt: () => height,
    },
    centre,
    radiusTiles,
  );
}

export function groundPolygon(terrain: Terrain, corners: readonly Point[]): Point[] {
  return corners.flatMap((from, corner) => {
    const to = corners[(corner + 1) % corners.length];
    const count = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (2 * PIECE_TILES)));
    return Array.from({ length: count }, (_, index) =>
      drape(terrain, mix(from.x, to.x, index / count), mix(from.y, to.y, index / count)),
    );
  });
}

/** Near a pole, also the part that reaches over it and comes down half a world away. */
export function brushOutlines(terrain: Terrain, centre: Point, brush: Brush, colour?: number): Outline[] {
  const { width, height, projection } = terrain;
  const pole = centre.y < height / 2 ? 0 : height;
  const reachesOver = projection.isPlanet && Math.abs(centre.y - pole) < brush.radius;
  const centres = reachesOver ? [centre, { x: centre.x + width / 2, y: 2 * pole - centre.y }] : [centre];
  return centres.map((each) => brushOutline(terrain, each, brush, colour));
}

/** Solid for adding and dashed for taking away, so that colour is not the only cue; faint where nothing could stand. */
function brushOutline(terrain: Terrain, centre: Point, { power, target, radius }: Brush, colour?: number): Outline {
  const removes = power === "remove";
  const isIdle =
    power === "add" && findPower({ power, target })?.counted === true && isAllWater(terrain, centre, radius);
  return {
    points: power === "flatten" ? levelCircle(terrain, centre, radius) : groundCircle(terrain, centre, radius),
    widthPx: removes ? 3 : 2.2,
    colour: colour ?? (removes ? REMOVE_COLOUR : ADD_COLOURS[target]),
    alpha: isIdle ? 0.3 : 0.95,
    fillAlpha: isIdle ? 0 : 0.14,
    dashed: removes || power === "drain" || power === "lower",
  };
}

function isAllWater(terrain: Terrain, { x, y }: Point, radius: number): boolean {
  for (let row = Math.floor(y - radius); row <= y + radius; row++) {
    for (let column = Math.floor(x - radius); column <= x + radius; column++) {
      const isUnderBrush = Math.hypot(clamp(x, column, column + 1) - x, clamp(y, row, row + 1) - y) <= radius;
      if (isUnderBrush && terrain.waterDepth[terrain.tileAt(column, row)] === 0) return false;
    }
  }
  return true;
}

function drape(terrain: Relief & WorldSize, x: number, y: number): Point {
  return project(terrain, terrain.projection.isPlanet ? x : clamp(x, 0, terrain.width), clamp(y, 0, terrain.height));
}
