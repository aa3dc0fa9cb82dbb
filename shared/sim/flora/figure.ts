/** An evolving plant as viewers see it. */
import { Gene } from "../../content/flora/genes.ts";
import { GENE_COUNT, readGene, readGenes } from "../../protocol/flora/genome.ts";
import { fullHeightOf, lookOf, type PlantFigure } from "../../protocol/flora/look.ts";
import type { PlantCondition } from "../../protocol/layouts/looks.ts";
import type { World } from "../world.ts";
import { PERCENT } from "./body.ts";

const AILING_HEALTH = 0.5;
const BLACKENED_PERCENT = 30;

/** Scratch: it carries nothing from one plant to the next. */
const genes = new Float64Array(GENE_COUNT);

export function figureOf(world: World, plant: number): PlantFigure {
  return { look: lookOf(readGenes(world.plants.genome, plant, genes)), ...conditionOf(world, plant) };
}

/** Far quicker, as it reads one gene. */
export function conditionOf({ plants }: World, plant: number): PlantCondition {
  return {
    phase: plants.phase[plant],
    grown: Math.min(1, plants.height[plant] / fullHeightOf(readGene(plants.genome, plant, Gene.stature))),
    leaves: plants.leaves[plant] / PERCENT,
    isAiling: plants.health[plant] < AILING_HEALTH,
    isBurnt: plants.burnt[plant] > BLACKENED_PERCENT,
  };
}
