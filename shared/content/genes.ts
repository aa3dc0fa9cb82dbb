/**
 * Genes. Each is a string of eight bits. A "measure" gene also carries a real value, placed among the parents' values
 * by the number of set bits. "Share" genes divide one budget between them in proportion to their set bits.
 */
export const GENES = [
  { key: "speed", label: "Speed", kind: "measure", use: "Moves faster", cost: "Needs more food and water" },
  {
    key: "size",
    label: "Size",
    kind: "measure",
    use: "Stores more, reaches further",
    cost: "Needs much more food and water",
  },
  { key: "vision", label: "Vision", kind: "share", use: "Sees further ahead", cost: "Hears less" },
  { key: "hearing", label: "Hearing", kind: "share", use: "Hears further all round", cost: "Sees less" },
  { key: "stamina", label: "Stamina", kind: "measure", use: "Runs for longer", cost: "Needs more food and water" },
  { key: "coat", label: "Coat", kind: "measure", use: "Hides it on ground as pale", cost: "Shows on any other" },
] as const;

export type Gene = (typeof GENES)[number];
export type GeneKey = Gene["key"];
export type MeasureGeneKey = Extract<Gene, { kind: "measure" }>["key"];

/** These vary only with `wildlife=on`. Elsewhere every animal has the founders' mean. A coat is 0 if black, 1 if white. */
export const WILD_GENE_KEYS: readonly GeneKey[] = ["stamina", "coat"];

/** The adult value that each gene gives: a measure, or a share from 0 to 1. */
export type Traits = Record<GeneKey, number>;

export const GENE_BITS = 8;

/** How a species' founders spread on a measure gene, and the bounds that keep a body possible. */
export interface GeneRange {
  founderMean: number;
  /** The width of the band of founder values that each count of set bits stands for. */
  founderBand: number;
  /** Multiplies the rule `genetics.step`. */
  steps: number;
  min: number;
  max: number;
}
