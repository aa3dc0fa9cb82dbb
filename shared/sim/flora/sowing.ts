/** What a player sows where plants evolve: founders, or copies of a living plant. */
import { Phase } from "../../content/flora/status.ts";
import { founderGenome, GENOME_WORDS } from "../../protocol/flora/genome.ts";
import { noPlantToCopy } from "../../protocol/flora/tree.ts";
import { Refusal } from "../../protocol/refusal.ts";
import type { Point } from "../core/maths.ts";
import { NO_ROW, rowWithId } from "../core/table.ts";
import { addPlant } from "../plants/growth.ts";
import type { World } from "../world.ts";
import { addGrownPlant } from "./arrivals.ts";
import { lineageFor } from "./lineages.ts";

/** Checks what is asked for, and gives a way to plant it. */
export function chooseSowing(world: World, copyOf: number | undefined): (place: Point) => number {
  const { plants } = world;
  if (world.rules.flora === "fixed") {
    if (copyOf === undefined) return (place) => addPlant(world, place);
    throw new Refusal("The plants of this world are all alike, and have no genes to copy. Leave out copyOf.");
  }
  if (copyOf === undefined) {
    const genome = founderGenome();
    let lineage = 0;
    return (place) => addGrownPlant(world, place, genome, (lineage ||= lineageFor(world, genome).id));
  }
  const model = rowWithId(plants, copyOf);
  if (model === NO_ROW || plants.phase[model] === Phase.dead) throw new Refusal(noPlantToCopy(copyOf));
  const genome = plants.genome.slice(model * GENOME_WORDS, (model + 1) * GENOME_WORDS);
  return (place) => addGrownPlant(world, place, genome, plants.lineage[model]);
}
