/** Where a wooded land looks its liveliest: many animals, open ground to see them on, and a shore. */
import { CHUNK_TILES, chunkAt, overviewSize, overviewStride, type WorldSize } from "../../../shared/protocol/chunks.ts";
import type { Overview } from "../../net/world-link.ts";
import { isTall } from "../flora/viewing.ts";
import { smoothstep } from "../maths.ts";
import type { Point } from "../world-view.ts";

/** About what the middle of the screen shows at zoom 1. */
const REACH_TILES = 20;
const STEP_TILES = 5;
/** Of places tried, along each side of the map. Only its middle three fifths are tried. */
const TRIES = 21;

type Sights = Pick<Overview, "ground" | "animals" | "vegetation">;

/** Null where there are no animals to be seen. */
export function findVantage(sights: Sights, size: WorldSize): Point | null {
  let best: Point | null = null;
  let bestWorth = 0;
  for (let tried = 0; tried < TRIES * TRIES; tried++) {
    const [across, down] = [tried % TRIES, Math.floor(tried / TRIES)].map((step) => 0.2 + (0.6 * step) / (TRIES - 1));
    const place = { x: across * size.width, y: down * size.height };
    const animals = sights.animals.filter(({ x, y }) => Math.hypot(x - place.x, y - place.y) < REACH_TILES).length;
    const { water, woods } = sharesAround(place, sights, size);
    const shore = smoothstep(0, 0.2, water) * smoothstep(0.6, 0.3, water);
    const glade = smoothstep(0.8, 0.35, woods) * (0.5 + smoothstep(0, 0.25, woods));
    const worth = Math.sqrt(animals) * (0.3 + shore) * (0.3 + glade);
    if (worth > bestWorth) [best, bestWorth] = [place, worth];
  }
  return best;
}

function sharesAround(place: Point, { ground, vegetation }: Sights, size: WorldSize): { water: number; woods: number } {
  const [samples, stride] = [overviewSize(size), overviewStride(size)];
  let [water, woods, count] = [0, 0, 0];
  for (let y = Math.max(0, place.y - REACH_TILES); y < Math.min(size.height, place.y + REACH_TILES); y += STEP_TILES) {
    for (let x = Math.max(0, place.x - REACH_TILES); x < Math.min(size.width, place.x + REACH_TILES); x += STEP_TILES) {
      const [column, row] = [Math.floor(x / stride), Math.floor(y / stride)];
      const sample = (row % CHUNK_TILES) * CHUNK_TILES + (column % CHUNK_TILES);
      const cell =
        vegetation?.cells[
          Math.floor(y / vegetation.cellTiles) * vegetation.width + Math.floor(x / vegetation.cellTiles)
        ];
      count++;
      if (ground.get(chunkAt(samples, column, row))?.waterDepth[sample]) water++;
      else if (cell && isTall(cell.figure.look)) woods += cell.density;
    }
  }
  return { water: water / count, woods: woods / count };
}
