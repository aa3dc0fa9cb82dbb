/** Laying the height bands on new land. The sea's surface is at elevation 0, so its bed is below that. */
import { elevationOf, type BandRules } from "../../protocol/maps/bands.ts";
import type { Heightmap } from "../../protocol/maps/heightmap.ts";
import { markEdited, type Land } from "./land.ts";

/** `fitted` has a height for each tile. */
export function shapeFromMap({ elevation }: Land, fitted: Heightmap, rules: BandRules): void {
  for (let tile = 0; tile < elevation.length; tile++) elevation[tile] = elevationOf(fitted.heights[tile], rules);
}

/** Floods what is below the sea, and closes what is above the rock line. A lake keeps its own level. */
export function layBands(land: Land): void {
  const { elevation, water } = land;
  for (let tile = 0; tile < elevation.length; tile++) {
    water[tile] = Math.max(water[tile], -elevation[tile]);
    markEdited(land, tile);
  }
}
