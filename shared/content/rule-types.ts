/** The sorts of rule, and short ways to write one. */
import { SPECIES, type Species, type SpeciesKey } from "./species.ts";

export interface NumberRule {
  type: "integer" | "number";
  min: number;
  max: number;
  default: number;
  about: string;
}

export interface ChoiceRule<Choice extends string = string> {
  type: "choice";
  choices: readonly Choice[];
  default: Choice;
  about: string;
}

export function integer(initial: number, min: number, max: number, about: string): NumberRule {
  return { type: "integer", min, max, default: initial, about };
}

export function number(initial: number, min: number, max: number, about: string): NumberRule {
  return { type: "number", min, max, default: initial, about };
}

export function choice<const Choice extends string>(choices: readonly Choice[], about: string): ChoiceRule<Choice> {
  return { type: "choice", choices, default: choices[0], about };
}

/** One rule for each species, under the name that `nameOf` makes of its key. */
export function perSpecies<const Name extends string>(
  nameOf: (key: SpeciesKey) => Name,
  ruleOf: (species: Species) => NumberRule,
): Record<Name, NumberRule> {
  return Object.fromEntries(SPECIES.map((each) => [nameOf(each.key), ruleOf(each)])) as Record<Name, NumberRule>;
}
