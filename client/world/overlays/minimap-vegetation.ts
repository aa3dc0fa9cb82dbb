/** Evolving plants on either minimap: each cell of the vegetation tints the ground with its canopy. */
import { canopyColour } from "../../../shared/protocol/flora/canopy.ts";
import { cellAt, type Vegetation, type VegetationCell } from "../../../shared/protocol/layouts/vegetation.ts";
import { mixColours } from "../maths.ts";

const MOST_OPACITY = 0.85;

const opacityOf = ({ density }: VegetationCell): number => MOST_OPACITY * Math.sqrt(density);

export function overgrown(ground: number, vegetation: Vegetation | null, x: number, y: number): number {
  const cell = vegetation?.cells[cellAt(vegetation, x, y)];
  return cell ? mixColours(ground, canopyColour(cell.figure), opacityOf(cell)) : ground;
}

export class MinimapVegetation {
  readonly #canvas = document.createElement("canvas");
  #painted: Vegetation | null = null;

  /** `context` draws in tiles. */
  draw(context: CanvasRenderingContext2D, vegetation: Vegetation): void {
    const { width, height, cellTiles } = vegetation;
    if (vegetation !== this.#painted) this.#paint((this.#painted = vegetation));
    context.save();
    // The last cells may reach past the edge of the map.
    context.globalCompositeOperation = "source-atop";
    context.drawImage(this.#canvas, 0, 0, width * cellTiles, height * cellTiles);
    context.restore();
  }

  #paint({ width, height, cells }: Vegetation): void {
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    cells.forEach((cell, at) => {
      if (cell) pixels.setInt32(at * 4, (canopyColour(cell.figure) << 8) | (255 * opacityOf(cell)));
    });
    Object.assign(this.#canvas, { width, height });
    this.#canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  }
}
