/** Evolving plants in a thumbnail: every cell of the vegetation tints the ground, and some of the wooded ones bear a tree. */
import { canopyColour } from "../../protocol/flora/canopy.ts";
import type { PlantForm } from "../../protocol/flora/look.ts";
import type { Vegetation, VegetationCell } from "../../protocol/layouts/vegetation.ts";
import { isChosen, makeStamp, oval, scaleColour, stand, type Scene, type Stamp } from "./thumbnail-canvas.ts";
import { broadleaf, bush, conifer } from "./thumbnail-figures.ts";

const FIGURES = { broadleaf, conifer, bush, succulent: bush, herb: null } satisfies Record<PlantForm, unknown>;
/** The share of fully grown cells that bear a figure. More would hide the lie of the land. */
const FIGURE_SHARE = 0.45;
const TINT_OPACITY = 0.45;

export function drawVegetation(scene: Scene, { cells, width, cellTiles }: Vegetation, scale: number): void {
  const stamps = new Map<string, Stamp>();
  const stampOf = (name: string, make: () => Stamp): Stamp => stamps.get(name) ?? stamps.set(name, make()).get(name)!;
  const cellPx = cellTiles / scene.tilesPerPoint;
  const forEachCell = (visit: (cell: VegetationCell, at: number, x: number, y: number) => void): void =>
    cells.forEach((cell, at) => {
      if (cell) visit(cell, at, ((at % width) + 0.5) * cellTiles, (Math.floor(at / width) + 0.5) * cellTiles);
    });

  forEachCell(({ figure, density }, _, x, y) => {
    const colour = canopyColour(figure);
    const opacity = (TINT_OPACITY * Math.ceil(density * 3)) / 3;
    const make = (): Stamp => makeStamp([[colour, opacity, oval(0, 0, 2.6, 1.6)]], cellPx / 2.8);
    stand(scene, stampOf(`${colour} ${opacity}`, make), x, y);
  });
  forEachCell(({ figure, density }, at, x, y) => {
    const shapesOf = FIGURES[figure.look.form];
    if (!shapesOf || figure.grown < 0.4 || !isChosen(at, FIGURE_SHARE * density * Math.max(1, cellPx / 2.8))) return;
    const colour = canopyColour(figure);
    const make = (): Stamp =>
      makeStamp(shapesOf(scaleColour(colour, 0.75, 0.8, 0.85), scaleColour(colour, 1.35, 1.3, 1.1)), scale);
    const aside = (salt: number): number => (isChosen(at * 4 + salt, 0.5) ? 0.25 : -0.25) * cellTiles;
    stand(scene, stampOf(`${colour} ${figure.look.form}`, make), x + aside(1), y + aside(2));
  });
}
