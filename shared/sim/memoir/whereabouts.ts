/** Where a species' living are just now, for the overlays. */
import { GENES, type GeneKey } from "../../content/genes.ts";
import { SPECIES_KEYS, type SpeciesKey } from "../../content/species.ts";
import { State } from "../../content/states.ts";
import type { Whereabouts } from "../../protocol/annals.ts";
import { readTrait } from "../animals/gene-columns.ts";
import { scramble } from "../core/maths.ts";
import { livingRows } from "../view/census.ts";
import type { World } from "../world.ts";

/** A larger species is thinned to about this many. */
export const MAX_PLACED = 2000;

export function whereaboutsOf(world: World, species: SpeciesKey, geneKey: GeneKey | null): Whereabouts {
  const { id, x, y, state } = world.animals;
  const living = livingRows(world, SPECIES_KEYS.indexOf(species));
  // By id, so that the same ones are shown from one asking to the next.
  const rows = living.filter((animal) => scramble(id[animal]) / 0x1_0000_0000 < MAX_PLACED / living.length);
  const gene = GENES.find(({ key }) => key === geneKey);
  return {
    count: living.length,
    id: rows.map((animal) => id[animal]),
    x: rows.map((animal) => Math.floor(x[animal] * 10) / 10),
    y: rows.map((animal) => Math.floor(y[animal] * 10) / 10),
    sheltered: rows.filter((animal) => state[animal] === State.shelter).map((animal) => id[animal]),
    values: gene ? readTrait(world.animals, gene, rows).map((value) => Math.round(value * 1000) / 1000) : [],
  };
}
