/** Surveying evolving plants for the far view and the thumbnail. The tallest in each cell stands for it. */
import { Phase } from "../../content/flora/status.ts";
import { parseGenome, readGenes } from "../../protocol/flora/genome.ts";
import { lookOf, type PlantLook } from "../../protocol/flora/look.ts";
import { cellAt, crownPlotsOf, vegetationGrid, type SurveyedVegetation } from "../../protocol/layouts/vegetation.ts";
import { NO_ROW } from "../core/table.ts";
import { conditionOf, figureOf } from "../flora/figure.ts";
import type { World } from "../world.ts";

/** The dead count for this share of their height, so they show only where little else does. */
const DEAD_SHARE = 0.1;

export function surveyVegetation(world: World): SurveyedVegetation {
  const { x, y, height, phase, lineage, count } = world.plants;
  const grid = vegetationGrid(world.size);
  const tallest = new Int32Array(grid.width * grid.height).fill(NO_ROW);
  const heights = new Float32Array(tallest.length);
  const crowns = new Float32Array(tallest.length);
  for (let plant = 0; plant < count; plant++) {
    const cell = cellAt(grid, x[plant], y[plant]);
    const tall = phase[plant] === Phase.dead ? DEAD_SHARE * height[plant] : height[plant];
    crowns[cell] += crownPlotsOf(height[plant]);
    if (tall < heights[cell]) continue;
    heights[cell] = tall;
    tallest[cell] = plant;
  }

  const looks = new Map<number, PlantLook>();
  const shown = new Set(Array.from(tallest, (plant) => lineage[plant]));
  for (const { id, genome, extinctDay } of world.flora.lineages)
    if (extinctDay === null || shown.has(id)) looks.set(id, lookOf(readGenes(parseGenome(genome))));
  const speciesLookOf = (plant: number): PlantLook => {
    // A dead plant may outlast the memory of its species.
    const look = looks.get(lineage[plant]) ?? figureOf(world, plant).look;
    looks.set(lineage[plant], look);
    return look;
  };
  const side = grid.cellTiles / world.flora.spacing;
  const cells = Array.from(tallest, (plant, cell) =>
    plant === NO_ROW
      ? null
      : {
          figure: { look: speciesLookOf(plant), ...conditionOf(world, plant) },
          density: Math.min(1, crowns[cell] / (side * side)),
        },
  );
  return { ...grid, cells, looks: [...looks.values()] };
}
