/** Taking a world's species for the stock: some genomes of each, and the habitats that it holds. */
import { deviation, mean } from "d3-array";
import { LEAST_SPECIES_PLANTS } from "../../../shared/content/flora/species.ts";
import type { StockSpecies } from "../../../shared/content/flora/stock-record.ts";
import { spellGenome } from "../../../shared/protocol/flora/genome.ts";
import { meanOf, sharesOf } from "../../../shared/sim/flora/groups.ts";
import { surveyHabitats } from "../../../shared/sim/flora/habitat.ts";
import { membersOf } from "../../../shared/sim/flora/lineages.ts";
import { genomeOfShares } from "../../../shared/sim/flora/speciation.ts";
import type { World } from "../../../shared/sim/index.ts";

const GENOMES_EACH = 4;
/** No species is taken to be fussier than this, in each figure of a habitat. */
const LEAST_SPREADS = [1.5, 2, 0.04, 0.8];

const round = (value: number | undefined): number => Number((value ?? 0).toFixed(3));

export function harvest(world: World): StockSpecies[] {
  const { plants, topology } = world;
  const habitatOf = surveyHabitats(world);
  return [...membersOf(world).values()].flatMap((all) => {
    // Where it has set seed it is at home; a seedling may only have blown there.
    const rows = all.filter((plant) => plants.crops[plant] > 0);
    if (all.length < LEAST_SPECIES_PLANTS || rows.length < GENOMES_EACH) return [];
    const habitats = rows.map((plant) => habitatOf(topology.tileAt(plants.x[plant], plants.y[plant])));
    const figures = LEAST_SPREADS.map((_, figure) => habitats.map((habitat) => habitat[figure]));
    const typical = genomeOfShares(meanOf(sharesOf(plants.genome, rows), [...rows.keys()]));
    const samples = Array.from(
      { length: GENOMES_EACH - 1 },
      (_, at) => rows[Math.floor((at * rows.length) / GENOMES_EACH)],
    );
    return {
      nursery: world.presetName,
      monthDays: world.rules["climate.monthDays"],
      share: round(all.length / plants.count),
      habitat: figures.map((values) => round(mean(values))),
      spread: figures.map((values, figure) => Math.max(LEAST_SPREADS[figure], round(deviation(values)))),
      genomes: [spellGenome(typical), ...samples.map((plant) => spellGenome(plants.genome, plant))],
    };
  });
}
