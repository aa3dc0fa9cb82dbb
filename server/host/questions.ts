/** What may be asked about a world's past and its animals, and how its thread answers. */
import type { GeneKey } from "../../shared/content/genes.ts";
import type { SpeciesKey } from "../../shared/content/species.ts";
import type { Annals, TraitAnnals, Whereabouts } from "../../shared/protocol/annals.ts";
import type { Family } from "../../shared/protocol/family.ts";
import type { Scorecard } from "../../shared/protocol/scorecard.ts";
import { whereaboutsOf, type Memoir, type World } from "../../shared/sim/index.ts";

export type Question =
  | { about: "annals" }
  | { about: "challenge" }
  | { about: "traits"; species: SpeciesKey }
  | { about: "whereabouts"; species: SpeciesKey; gene: GeneKey | null }
  | { about: "family"; animal: number };

/** Null for a family that is not on record, and for the challenge of a world without one. */
export function answerQuestion(
  { world, memoir, scorecard }: { world: World; memoir: Memoir; scorecard: Scorecard | null },
  question: Question,
): Annals | TraitAnnals | Whereabouts | Family | Scorecard | null {
  switch (question.about) {
    case "annals":
      return memoir.annals();
    case "challenge":
      return scorecard;
    case "traits":
      return memoir.traits(question.species);
    case "whereabouts":
      return whereaboutsOf(world, question.species, question.gene);
    case "family":
      return memoir.family(question.animal);
  }
}
