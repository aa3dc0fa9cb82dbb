/** Stand-ins for the plants of chunks that are not to hand, scattered as the overview's grid describes them. */
import { chunkAt } from "../../../shared/protocol/chunks.ts";
import type { PlantLook } from "../../../shared/protocol/flora/look.ts";
import type { Vegetation } from "../../../shared/protocol/layouts/vegetation.ts";
import { HALF_TILE_WIDTH_PX } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { hash } from "../maths.ts";
import { Specimen } from "./specimen.ts";
import { alphaAt, isTall, type Viewing } from "./viewing.ts";

/** In a cell that is wholly under plants. */
const TILES_PER_STAND_IN = 7;
/** They stray this many cells from their own cell's middle, which hides the grid. */
const SCATTER = 0.7;

interface StandIn {
  specimen: Specimen;
  tile: number;
  chunk: number;
}

export class FarFlora {
  /** By cell. Only as many are made as have been needed. */
  readonly #stands: ({ look: PlantLook; standIns: (StandIn | null)[] } | undefined)[] = [];

  draw(frame: Frame, viewing: Viewing, vegetation: Vegetation): void {
    const { camera, terrain, detail } = frame;
    if (frame.chunks.every((chunk) => detail[chunk] === 1)) {
      this.#stands.length = 0;
      return;
    }
    const { cells, cellTiles, width } = vegetation;
    const marginPx = cellTiles * HALF_TILE_WIDTH_PX * 2 + 120 * viewing.tall.size;
    for (let cell = 0; cell < cells.length; cell++) {
      const growth = cells[cell];
      if (!growth) continue;
      const { figure, density } = growth;
      const { size, kept } = isTall(figure.look) ? viewing.tall : viewing.low;
      const count = (Math.min(1, kept) * density * cellTiles * cellTiles) / TILES_PER_STAND_IN;
      const first = hash(cell, 0, 40);
      if (first >= count) continue;
      const x = ((cell % width) + 0.5) * cellTiles;
      const y = (Math.floor(cell / width) + 0.5) * cellTiles;
      const rowPx = terrain.projection.pictureY(x, y, terrain.heightAt(x, y));
      if (!camera.shows(terrain.projection.pictureX(x, y), rowPx, marginPx)) {
        this.#stands[cell] = undefined;
        continue;
      }
      let stand = this.#stands[cell];
      if (stand?.look !== figure.look) stand = this.#stands[cell] = { look: figure.look, standIns: [] };
      for (let index = 0; first + index < count; index++) {
        if (index === stand.standIns.length) {
          const place = {
            x: terrain.projection.wrap(x + (hash(cell, index, 41) * 2 - 1) * SCATTER * cellTiles),
            y: y + (hash(cell, index, 42) * 2 - 1) * SCATTER * cellTiles,
          };
          stand.standIns.push(
            terrain.contains(place)
              ? {
                  specimen: new Specimen(frame, place, figure, hash(cell, index, 43)),
                  tile: terrain.tileAt(Math.floor(place.x), Math.floor(place.y)),
                  chunk: chunkAt(terrain, place.x, place.y),
                }
              : null,
          );
        }
        const standIn = stand.standIns[index];
        if (!standIn || terrain.waterDepth[standIn.tile] > 0) continue;
        const alpha = (1 - detail[standIn.chunk]) * alphaAt(first + index, count);
        if (alpha > 0) standIn.specimen.draw(frame, viewing, figure, size, alpha);
      }
    }
  }
}
