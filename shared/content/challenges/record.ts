/** What a challenge is made of. docs/challenges.md says how to add one. */
import type { GeneKey } from "../genes.ts";
import type { PowerKey, TargetKey } from "../powers.ts";
import type { Rules } from "../rules.ts";
import type { SpeciesKey } from "../species.ts";

/** What is read from the world each midnight. */
export type Gauge =
  | { type: "bornHere"; species: SpeciesKey }
  /** The number of whichever is scarcest. */
  | { type: "fewest"; species: SpeciesKey[] }
  /** The mean, while at least `among` are alive. */
  | { type: "trait"; species: SpeciesKey; gene: GeneKey; among: number }
  /** The share of the map that is dry land with a living plant in its plot. */
  | { type: "cover" }
  | { type: "plantSpecies" };

export interface Challenge {
  name: string;
  title: string;
  question: string;
  story: string;
  /** Shown to whoever asks for it. */
  hint: string;
  /** Its picture. */
  about: TargetKey;

  preset: string;
  seed: number;
  rules: Partial<Rules>;
  /** Live rules that change once the land has been settled. */
  upheaval?: Partial<Rules>;

  /** Until it is decided, nothing else may be done, and the rules stay. `most` limits the animals or plants added. */
  powers: { power: PowerKey; target: TargetKey; most?: number }[];
  goal: {
    gauge: Gauge;
    label: string;
    isShare?: boolean;
    atLeast: number;
    /** Midnights in a row. */
    forDays: number;
  };
  /** It is lost once the goal can no longer be met by this day. */
  lastDay: number;
}
