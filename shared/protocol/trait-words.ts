/** Each gene in plain words. One that has none of its own here is spoken of by its label. */
import { GENES, WILD_GENE_KEYS, type Gene, type GeneKey } from "../content/genes.ts";
import type { Rules } from "../content/rules.ts";
import { SPECIES, SPECIES_KEYS, type SpeciesKey } from "../content/species.ts";
import { formatPercent } from "./words.ts";

export interface TraitWords {
  /** "Rabbits are 9% faster": the verb, and then each way. */
  verb: string;
  more: string;
  less: string;
  /** An animal among its kind, from the lowest tenth to the highest. */
  ranks: readonly string[];
}

const WORDS: Partial<Record<string, TraitWords>> = {
  speed: { verb: "are", more: "faster", less: "slower", ranks: ranksOf("slow", "usual pace", "fast") },
  size: { verb: "are", more: "larger", less: "smaller", ranks: ranksOf("small", "usual size", "large") },
  vision: { verb: "see", more: "further", less: "less far", ranks: ranksOf("poor eyes", "usual eyes", "sharp eyes") },
  hearing: { verb: "hear", more: "further", less: "less far", ranks: ranksOf("poor ears", "usual ears", "sharp ears") },
  stamina: {
    verb: "have",
    more: "more stamina",
    less: "less stamina",
    ranks: ["tires very soon", "tires soon", "usual stamina", "hardy", "tireless"],
  },
  coat: { verb: "are", more: "paler", less: "darker", ranks: ranksOf("dark", "usual coat", "pale") },
};

/** Share genes add up to one, so the first says nothing that the others do not. */
export const TELLING_GENES: readonly Gene[] = GENES.filter(
  (gene) => gene !== GENES.find(({ kind }) => kind === "share"),
);

/** Whether a gene can differ between two animals of a world with these rules, given that any can. */
export function variesUnder({ wildlife, behaviour }: Rules, key: GeneKey): boolean {
  return (wildlife === "on" && behaviour === "needs") || !WILD_GENE_KEYS.includes(key);
}

/** The genes that a world's charts and overlays offer. */
export function genesUnder(rules: Rules): Gene[] {
  return TELLING_GENES.filter(({ key }) => variesUnder(rules, key));
}

function ranksOf(low: string, usual: string, high: string): string[] {
  return [`very ${low}`, low, usual, high, `very ${high}`];
}

export function geneOf(key: GeneKey): Gene {
  return GENES[GENES.findIndex((gene) => gene.key === key)];
}

export function traitWords(key: GeneKey): TraitWords {
  const name = geneOf(key).label.toLowerCase();
  return (
    WORDS[key] ?? { verb: "have", more: `more ${name}`, less: `less ${name}`, ranks: ranksOf("low", "usual", "high") }
  );
}

/** "9% faster". `change` is a share of the earlier value. */
export function describeChange(key: GeneKey, change: number): string {
  const { more, less } = traitWords(key);
  return `${formatPercent(Math.abs(change))} ${change > 0 ? more : less}`;
}

/** What the gene gives a founder on average. */
export function founderMeanOf(species: SpeciesKey, key: GeneKey): number {
  const gene = geneOf(key);
  if (gene.kind === "share") return 1 / GENES.filter(({ kind }) => kind === "share").length;
  return SPECIES[SPECIES_KEYS.indexOf(species)].genes[gene.key].founderMean;
}
