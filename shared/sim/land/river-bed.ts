/** Cutting a new river's bed, which falls all the way, and banking it where the land is lower. */
import { Cover } from "../../content/states.ts";
import { FILM_DEPTH } from "../../content/water.ts";
import { length, lerp, smoothstep } from "../core/maths.ts";
import { markEdited, type Land } from "./land.ts";
import { bankHeightAt } from "./ponds.ts";
import { centreX, centreY, forTilesAround } from "./topology.ts";

const LEAST_FALL_PER_TILE = 0.012;
/** How far the bed is sunk into the land. */
const CUT = 0.7;
const BANK_SLOPE = 0.16;
const FLOOR_TILES = 2.5;
const VALE_TILES = 11;
const CLEARING_TILES = 3;

/** The bed starts no higher than `top` and ends no lower than `foot`. `isCut` marks the beds and banks so far. */
export function cutBed(land: Land, course: readonly number[], top: number, foot: number, isCut: Uint8Array): void {
  const { topology, elevation, water, cover } = land;
  const nearest = new Map<number, { tiles: number; bed: number; weights: number; weightedBeds: number }>();
  const fall = Math.min(LEAST_FALL_PER_TILE, (top - foot) / course.length);
  let bed = top - 2 * FILM_DEPTH;
  course.forEach((tile, at) => {
    const lowest = foot + (course.length - at) * Math.max(fall / 2, 1e-4);
    bed = Math.max(lowest, Math.min(bed - fall, elevation[tile] - CUT));
    const place = { x: centreX(topology, tile), y: centreY(topology, tile) };
    forTilesAround(topology, place, VALE_TILES, (near, x, y) => {
      const tiles = length(x - place.x, y - place.y);
      if (tiles >= VALE_TILES) return;
      const known = nearest.get(near) ?? { tiles, bed, weights: 0, weightedBeds: 0 };
      const weight = (VALE_TILES - tiles) / (1 + tiles * tiles * tiles * tiles);
      known.weights += weight;
      known.weightedBeds += weight * bed;
      if (tiles < known.tiles) Object.assign(known, { tiles, bed });
      nearest.set(near, known);
    });
  });
  for (const [tile, { tiles, bed: nearestBed, weights, weightedBeds }] of nearest) {
    // Further out, the nearest part of the bed alone would make terraces.
    const floor = tiles < 1.5 ? nearestBed : weightedBeds / weights;
    if (water[tile] > 0 || (isCut[tile] === 1 && tiles > 0)) continue;
    const height = lerp(
      floor + BANK_SLOPE * Math.min(tiles, 5),
      elevation[tile],
      smoothstep(FLOOR_TILES, VALE_TILES, tiles),
    );
    elevation[tile] = tiles === 0 ? height : Math.max(height, bankHeightAt(land, tile));
    if (tiles <= CLEARING_TILES) {
      cover[tile] = Cover.none;
      isCut[tile] = 1;
    }
    markEdited(land, tile);
  }
}
