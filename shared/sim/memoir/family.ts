/** Reading one animal's family out of the pedigree. */
import { GENES, type Traits } from "../../content/genes.ts";
import { SPECIES_KEYS } from "../../content/species.ts";
import { FAMILY_GENERATIONS, type Family, type Fate, type Relative } from "../../protocol/family.ts";
import { NO_ROW, rowWithId } from "../core/table.ts";
import type { World } from "../world.ts";
import { kinOf, type Kin } from "./pedigree.ts";

const MAX_YOUNG_NAMED = 24;

/** Null for an animal that there never was, or that has been forgotten. */
export function familyOf(world: World, kin: ReadonlyMap<number, Kin>, id: number): Family | null {
  const row = rowWithId(world.animals, id);
  // A full pedigree has no record of the latest to be born, but they still know their mothers.
  const self = kin.get(id) ?? (row === NO_ROW ? null : kinOf(world, row, 0, world.tick));
  if (!self) return null;
  const members = new Set([self]);
  let generation = [self];
  for (let back = 1; back < FAMILY_GENERATIONS; back++) {
    generation = generation.flatMap(({ mother, father }) => [kin.get(mother) ?? [], kin.get(father) ?? []].flat());
    for (const each of generation) members.add(each);
  }
  const young = [...kin.values()].filter(
    ({ mother, father, loss }) => loss === null && (mother === id || father === id),
  );
  return {
    species: SPECIES_KEYS[self.kind],
    tick: world.tick,
    members: [...members].map(relativeOf),
    livingYoung: young.length,
    youngest: young
      .sort((one, other) => other.id - one.id)
      .slice(0, MAX_YOUNG_NAMED)
      .map(relativeOf),
  };
}

export function fateOf({ loss, deathTick, killer, killerKind }: Kin): Fate | null {
  if (loss === null) return null;
  return { tick: deathTick, loss, killer: killer === 0 ? null : { species: SPECIES_KEYS[killerKind], id: killer } };
}

function relativeOf(kin: Kin): Relative {
  const { id, female, generation, sinceTick, mother, father, young } = kin;
  const traits = Object.fromEntries(GENES.map(({ key }, gene) => [key, kin.traits[gene]])) as Traits;
  return {
    id,
    sex: female === 1 ? "female" : "male",
    generation,
    sinceTick,
    mother,
    father,
    young,
    traits,
    fate: fateOf(kin),
  };
}
