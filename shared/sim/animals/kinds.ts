/** A kind is a species as one world has it: its record, that world's rules for it, and its place in the food web. */
import type { Rules } from "../../content/rules.ts";
import { SPECIES, type Species } from "../../content/species.ts";
import { State } from "../../content/states.ts";

export interface Kind extends Species {
  preyKinds: number[];
  predatorKinds: number[];
  forgetsWaterInState: number;
  forgetWaterHours: number;
  mateCallTiles: number;
}

export function createKinds(rules: Rules): Kind[] {
  const kindsWhere = (test: (other: Species) => boolean): number[] =>
    SPECIES.flatMap((other, kind) => (test(other) ? [kind] : []));
  return SPECIES.map((species) => {
    const kind: Kind = {
      ...species,
      preyKinds: kindsWhere((other) => species.prey.includes(other.key)),
      predatorKinds: kindsWhere((other) => other.prey.includes(species.key)),
      forgetsWaterInState: State[species.forgetsWaterIn],
      forgetWaterHours: rules[`${species.key}.forgetWaterHours`],
      mateCallTiles: rules[`${species.key}.mateCallTiles`],
    };
    return kind;
  });
}
