/** An evolving plant as viewers see it. */
import { Gene } from "../../content/flora/genes.ts";
import { GENE_COUNT, readGenes } from "../../protocol/flora/genome.ts";
import { fullHeightOf, lookOf, type PlantFigure } from "../../protocol/flora/look.ts";
import type { World } from "../world.ts";
import { PERCENT } from "./body.ts";

const AILING_HEALTH = 0.5;
const BLACKENED_PERCENT = 30;

/** Scratch: it carries nothing from one plant to the next. */
const genes = new Float64Array(GENE_COUNT);

export function figureOf({ plants }: World, plant: number): PlantFigure {
  readGenes(plants.genome, plant, genes);
  return {
    look: lookOf(genes),
    phase: plants.phase[plant],
    grown: Math.min(1, plants.height[plant] / fullHeightOf(genes[Gene.stature])),
    leaves: plants.leaves[plant] / PERCENT,
    isAiling: plants.health[plant] < AILING_HEALTH,
    isBurnt: plants.burnt[plant] > BLACKENED_PERCENT,
  };
}
