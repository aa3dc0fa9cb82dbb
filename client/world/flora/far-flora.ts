/** Stand-ins for the plants of chunks that are not to hand, scattered as the overview's grid describes them. */
import { chunkAt } from "../../../shared/protocol/chunks.ts";
import { fullHeightOf, type PlantFigure } from "../../../shared/protocol/flora/look.ts";
import { crownPlotsOf, type Vegetation } from "../../../shared/protocol/layouts/vegetation.ts";
import { HALF_TILE_WIDTH_PX } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { hash } from "../maths.ts";
import type { Point } from "../world-view.ts";
import { Bed, TALLEST_PX } from "./bed.ts";
import { drawSpecimen } from "./specimen.ts";
import { alphaAt, isTall, type Viewing } from "./viewing.ts";

/** They stray this many cells from their own cell's middle, which hides the grid. */
const SCATTER = 0.65;
/** A cell's figure is its tallest plant, and some of its density is the undergrowth. */
const TALL_SHARE = 0.75;

interface StandIn {
  row: number;
  tile: number;
  chunk: number;
}

interface Stand {
  figure: PlantFigure;
  /** Only as many are made as have been needed. Null is off the map. */
  standIns: (StandIn | null)[];
}

export class FarFlora {
  readonly #plotTiles: number;
  readonly #bed = new Bed();
  /** By cell. */
  readonly #stands = new Map<number, Stand>();

  /** `spacing` is a plot's side, in tiles. */
  constructor(spacing: number) {
    this.#plotTiles = spacing * spacing;
  }

  draw(frame: Frame, viewing: Viewing, { cells, cellTiles, width }: Vegetation): void {
    const { camera, terrain, detail } = frame;
    const { projection } = terrain;
    if (frame.chunks.every((chunk) => detail[chunk] === 1)) {
      for (const cell of this.#stands.keys()) this.#fell(cell);
      return;
    }
    const marginPx = cellTiles * HALF_TILE_WIDTH_PX * 2 + TALLEST_PX * viewing.tall.size;
    const plots = (cellTiles * cellTiles) / this.#plotTiles;
    for (let cell = 0; cell < cells.length; cell++) {
      const growth = cells[cell];
      if (!growth) continue;
      const { figure, density } = growth;
      const { look } = figure;
      const { size, kept } = isTall(look) ? viewing.tall : viewing.low;
      const crown = crownPlotsOf(fullHeightOf(look.stature) * figure.grown);
      // Density stops at 1, though a closed wood's crowns add up to more.
      const perPlot = density === 1 ? 1 : Math.min(1, density / crown);
      const count = Math.min(1, kept) * plots * perPlot * (isTall(look) ? TALL_SHARE : 1);
      const first = hash(cell, 0, 40);
      if (first >= count) continue;
      const x = ((cell % width) + 0.5) * cellTiles;
      const y = (Math.floor(cell / width) + 0.5) * cellTiles;
      if (!camera.shows(projection.pictureX(x, y), projection.pictureY(x, y, terrain.heightAt(x, y)), marginPx)) {
        this.#fell(cell);
        continue;
      }
      const standIns = this.#standInsOf(cell, figure);
      for (let index = 0; first + index < count; index++) {
        if (index === standIns.length)
          standIns.push(scatter(frame, this.#bed, figure, { x, y }, cellTiles, cell, index));
        const standIn = standIns[index];
        if (!standIn || terrain.waterDepth[standIn.tile] > 0) continue;
        const alpha = (1 - detail[standIn.chunk]) * alphaAt(first + index, count);
        if (alpha > 0) drawSpecimen(frame, viewing, this.#bed, standIn.row, size, alpha);
      }
    }
  }

  #standInsOf(cell: number, figure: PlantFigure): Stand["standIns"] {
    let stand = this.#stands.get(cell);
    if (stand?.figure === figure) return stand.standIns;
    if (stand?.figure.look !== figure.look) {
      this.#fell(cell);
      this.#stands.set(cell, (stand = { figure, standIns: [] }));
    }
    stand.figure = figure;
    for (const standIn of stand.standIns) if (standIn) this.#bed.restate(standIn.row, figure);
    return stand.standIns;
  }

  #fell(cell: number): void {
    const stand = this.#stands.get(cell);
    if (!stand) return;
    for (const standIn of stand.standIns) if (standIn) this.#bed.remove(standIn.row);
    this.#stands.delete(cell);
  }
}

function scatter(
  frame: Frame,
  bed: Bed,
  figure: PlantFigure,
  middle: Point,
  cellTiles: number,
  cell: number,
  index: number,
): StandIn | null {
  const { terrain } = frame;
  const stray = (salt: number): number => (hash(cell, index, salt) * 2 - 1) * SCATTER * cellTiles;
  const place = { x: terrain.projection.wrap(middle.x + stray(41)), y: middle.y + stray(42) };
  if (!terrain.contains(place)) return null;
  const chunk = chunkAt(terrain, place.x, place.y);
  return {
    row: bed.add(frame, { x: place.x, y: place.y, chunk, figure, random: hash(cell, index, 43) }),
    tile: terrain.tileAt(Math.floor(place.x), Math.floor(place.y)),
    chunk,
  };
}
