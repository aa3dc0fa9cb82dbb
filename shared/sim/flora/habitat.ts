/** A habitat: the few figures by which a place is matched with the species of the stock. */
import { MONTHS } from "../../protocol/climate/climate-map.ts";
import { sampleMonth, yearAt } from "../../protocol/climate/sample.ts";
import { climatePlaceAt } from "../../protocol/climate/weather.ts";
import { metresAt } from "../../protocol/climate/world-climate.ts";
import { depthOf } from "../land/land.ts";
import { centreX, centreY, NO_TILE, SIDES, tileBeside } from "../land/topology.ts";
import { climateOf } from "../weather/climate.ts";
import type { World } from "../world.ts";

/** °C of the warmest and the coldest month, the year's soil moisture, and the root of the tiles to fresh water. */
export type Habitat = [warmest: number, coldest: number, moisture: number, fromWater: number];

const STEADY_HABITAT = [20, 12, 0.45] as const;
const FURTHEST_TILES = 36;
/** The climate is read once for each square of this many tiles a side, and each tile of height. */
const SQUARE_TILES = 4;

export function surveyHabitats(world: World): (tile: number) => Habitat {
  const { topology, land } = world;
  const climate = climateOf(world);
  const fromWater = tilesFromWater(world);
  const known = new Map<number, readonly [number, number, number]>();
  const climateAt = (tile: number): readonly [number, number, number] => {
    if (!climate) return STEADY_HABITAT;
    const [x, y] = [centreX(topology, tile), centreY(topology, tile)];
    const square = Math.floor(y / SQUARE_TILES) * topology.width + Math.floor(x / SQUARE_TILES);
    const key = square + Math.round(land.elevation[tile]) * land.open.length;
    let found = known.get(key);
    if (found) return found;
    const place = climatePlaceAt(climate, x, y);
    const { temperature } = yearAt(climate.map, place, metresAt(climate, land.elevation[tile]));
    const moisture = temperature.reduce(
      (sum, _, month) => sum + sampleMonth(climate.map, "soilWetness", place, month),
      0,
    );
    known.set(key, (found = [Math.max(...temperature), Math.min(...temperature), moisture / MONTHS]));
    return found;
  };
  return (tile) => [...climateAt(tile), Math.sqrt(fromWater[tile])];
}

function tilesFromWater({ land, topology }: World): Uint8Array {
  const tiles = new Uint8Array(land.open.length).fill(FURTHEST_TILES);
  let front: number[] = [];
  for (let tile = 0; tile < tiles.length; tile++) if (depthOf(land, tile) > 0 && land.sea[tile] === 0) front.push(tile);
  for (const tile of front) tiles[tile] = 0;
  for (let steps = 1; steps < FURTHEST_TILES; steps++) {
    const next: number[] = [];
    for (const tile of front) {
      for (let side = 0; side < SIDES; side++) {
        const beside = tileBeside(topology, tile, side);
        if (beside === NO_TILE || tiles[beside] <= steps) continue;
        tiles[beside] = steps;
        next.push(beside);
      }
    }
    front = next;
  }
  return tiles;
}
