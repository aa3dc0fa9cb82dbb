/** The land: one row of columns for each tile, and what follows from them about where an animal can walk and drink. */
import { Cover, COVER_KEYS } from "../../content/states.ts";
import { highlandRiseOf } from "../../protocol/maps/bands.ts";
import { allocateColumns, column, keyColumn, type Columns } from "../core/columns.ts";
import { Grid } from "./grid.ts";
import { centreX, centreY, NO_TILE, SIDES, STEP_X, STEP_Y, type Topology } from "./topology.ts";

export const LAND_COLUMNS = {
  elevation: column("f32", "tiles"),
  water: column("f32", "tiles deep"),
  cover: keyColumn(COVER_KEYS),
  grass: column("u8", "a bit for each quarter of the tile, set where grass stands"),
};

const USUAL_TREE_LINE = 18;

export const NO_REGION = 0;

export interface Land extends Columns<typeof LAND_COLUMNS> {
  topology: Topology;
  /** Dry ground above this is bare rock, which no walker enters and no pond reshapes. */
  rockLine: number;
  /** Nothing flies over ground above this. */
  flyLine: number;
  /** Above this nothing is sown or settled at the start, and animals do not roam. */
  treeLine: number;
  /** 1 where an animal can stand. */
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
  const { elevation, water, cover, grass } = allocateColumns(LAND_COLUMNS, tiles);
  const open = new Uint8Array(tiles).fill(1);
  const region = new Int32Array(tiles);
  return {
    topology,
    elevation,
    water,
    cover,
    grass,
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
  land.open[tile] = land.water[tile] === 0 && land.cover[tile] === Cover.none && !isRock(land, tile) ? 1 : 0;
  land.surveyed = false;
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
export function wetSide({ topology, water, open }: Land, tile: number): number {
  if (open[tile] === 0) return NO_SIDE;
  const x = centreX(topology, tile);
  const y = centreY(topology, tile);
  for (let side = 0; side < SIDES; side++) {
    const neighbour = topology.tileAt(x + STEP_X[side], y + STEP_Y[side]);
    if (neighbour !== NO_TILE && water[neighbour] > 0) return side;
  }
  return NO_SIDE;
}
