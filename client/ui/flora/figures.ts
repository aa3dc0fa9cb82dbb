/** How a genome is pictured where no one plant is meant. */
import { Phase } from "../../../shared/content/flora/status.ts";
import { parseGenome, readGenes } from "../../../shared/protocol/flora/genome.ts";
import { lookOf, type PlantFigure } from "../../../shared/protocol/flora/look.ts";

/** Full-grown and in flower. */
export function figureOf(genome: string): PlantFigure {
  const look = lookOf(readGenes(parseGenome(genome)));
  return { look, phase: Phase.flowering, grown: 1, leaves: 1, isAiling: false, isBurnt: false };
}
