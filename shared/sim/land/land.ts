/** The land: one row of columns for each tile, and what follows from them about where an animal can walk and drink. */
import { Cover, COVER_KEYS } from "../../content/states.ts";
import { highlandRiseOf } from "../../protocol/maps/bands.ts";
import { allocateColumns, column, keyColumn, type Columns } from "../core/columns.ts";
import { Grid } from "./grid.ts";
import { centreX, centreY, NO_TILE, SIDES, STEP_X, STEP_Y, type Topology } from "./topology.ts";

export const LAND_COLUMNS = {
  elevation: column("f32", "tiles"),
  water: column("f64", "tiles deep, standing"),
  flow: column("f64", "water running across the tile"),
  stream: column("f32", "tiles deep: the running water as it last lay over its bed"),
  soil: column("f32", "water held in the soil"),
  snow: column("f32", "water lying as snow"),
  groundwater: column("f32", "tiles from the ground up to the water table; 0 where that is lower"),
  spring: column("u8", "tenths of water an hour"),
  sea: column("u8", "1 or 0"),
  footing: column(
    "u8",
    "as last surveyed, 1 if walkable plus 2 if wet; its lake adds 4 if rising, 8 if at rest, 16 if a river swells it",
  ),
  cover: keyColumn(COVER_KEYS),
  grass: column("u8", "a bit for each quarter of the tile, set where grass stands"),
  blaze: column("u8", "the strength of its flames, up to 255; 0 if it is not burning"),
  scorch: column("u8", "hours until burnt ground has healed"),
};

const USUAL_TREE_LINE = 18;

export const NO_REGION = 0;

export const Footing = { walkable: 1, wet: 2, rising: 4, resting: 8, swollen: 16 } as const;
/** The part of a footing that the survey reads. */
export const SURVEYED = Footing.walkable | Footing.wet;

export interface Land extends Columns<typeof LAND_COLUMNS> {
  topology: Topology;
  /** Dry ground above this is bare rock, which no walker enters and no pond reshapes. */
  rockLine: number;
  /** Nothing flies over ground above this. */
  flyLine: number;
  /** Above this nothing is sown or settled at the start, and animals do not roam. */
  treeLine: number;
  wadeDepth: number;
  /** 1 where an animal can stand. Water closes a tile at once, and gives it back only at the next survey. */
  open: Uint8Array;
  /** False after an edit, until `surveyLand` has redone the three fields below. */
  surveyed: boolean;
  /** Open tiles with the same number can be walked between. */
  region: Int32Array;
  shoreTiles: number[];
  shoreGrid: Grid;
}

export function createLand(topology: Topology, rockLine: number, flyLine: number): Land {
  const tiles = topology.width * topology.height;
  const columns = allocateColumns(LAND_COLUMNS, tiles);
  columns.footing.fill(Footing.walkable);
  const open = new Uint8Array(tiles).fill(1);
  const region = new Int32Array(tiles);
  return {
    topology,
    ...columns,
    wadeDepth: 0,
    rockLine,
    flyLine,
    treeLine: USUAL_TREE_LINE + highlandRiseOf(rockLine, USUAL_TREE_LINE),
    open,
    surveyed: false,
    region,
    shoreTiles: [],
    shoreGrid: new Grid(topology, 1),
  };
}

/** To be called for each tile that has become wet or dry, has crossed the rock line, or whose cover has changed. */
export function markEdited(land: Land, tile: number): void {
  land.footing[tile] = footingOf(land, tile) | (land.footing[tile] & (Footing.rising | Footing.swollen));
  land.open[tile] = land.footing[tile] & Footing.walkable;
  land.surveyed = false;
}

/** As it is now, which the survey may not know yet. */
export function footingOf(land: Land, tile: number): number {
  const depth = depthOf(land, tile);
  const isWalkable =
    depth <= land.wadeDepth && land.cover[tile] === Cover.none && land.elevation[tile] <= land.rockLine;
  return (isWalkable ? Footing.walkable : 0) | (depth > 0 ? Footing.wet : 0);
}

/** Of standing or running water. */
export function depthOf({ water, stream }: Land, tile: number): number {
  return water[tile] + stream[tile];
}

/** Of the ground, or of the water that stands on it. */
export function levelOf({ elevation, water }: Land, tile: number): number {
  return elevation[tile] + water[tile];
}

export function isRock({ elevation, water, rockLine }: Land, tile: number): boolean {
  return elevation[tile] > rockLine && water[tile] === 0;
}

export function isOpenAt({ topology, open }: Land, x: number, y: number): boolean {
  const tile = topology.tileAt(x, y);
  return tile !== NO_TILE && open[tile] === 1;
}

export function regionAt({ topology, region }: Land, x: number, y: number): number {
  const tile = topology.tileAt(x, y);
  return tile === NO_TILE ? NO_REGION : region[tile];
}

export const NO_SIDE = -1;

/** Which side of an open tile has water, as an index of STEP_X and STEP_Y; NO_SIDE if it is not a shore. */
export function wetSide(land: Land, tile: number): number {
  const { topology, open } = land;
  if (open[tile] === 0) return NO_SIDE;
  const x = centreX(topology, tile);
  const y = centreY(topology, tile);
  for (let side = 0; side < SIDES; side++) {
    const neighbour = topology.tileAt(x + STEP_X[side], y + STEP_Y[side]);
    if (neighbour !== NO_TILE && depthOf(land, neighbour) > 0) return side;
  }
  return NO_SIDE;
}
