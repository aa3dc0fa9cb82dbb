/** A genome, and the genetic algorithm: uniform crossover, bit-flip mutation, and a value placed among the parents'. */
import {
  GENE_BITS,
  GENES,
  WILD_GENE_KEYS,
  type GeneKey,
  type MeasureGeneKey,
  type Traits,
} from "../../content/genes.ts";
import type { Rules } from "../../content/rules.ts";
import type { Species } from "../../content/species.ts";
import { clamp, countBits, lerp } from "../core/maths.ts";
import type { Random } from "../core/random.ts";
import { isWildUnder } from "./kinds.ts";

export interface Genome {
  bits: Record<GeneKey, number>;
  values: Record<MeasureGeneKey, number>;
}

const BIT_STRINGS = 1 << GENE_BITS;
const HALF_SET_BITS = 0b0000_1111;
export const SHARE_GENE_KEYS = GENES.filter(({ kind }) => kind === "share").map(({ key }) => key);

/** Two to six set bits cover the span between the parents in five equal bands; the others lie as far outside it. */
const BANDS_BETWEEN_PARENTS = 5;
const FIRST_BAND_BETWEEN = 2;

/** A gene that does not vary in this world keeps the founders' mean, and draws no random number. */
function buildGenome(
  { genes }: Species,
  varies: (key: GeneKey) => boolean,
  bitsFor: (key: GeneKey) => number,
  valueFor: (key: MeasureGeneKey, bits: number) => number,
): Genome {
  const genome = { bits: {}, values: {} } as Genome;
  for (const gene of GENES) {
    const bits = (genome.bits[gene.key] = varies(gene.key) ? bitsFor(gene.key) : HALF_SET_BITS);
    if (gene.kind === "measure")
      genome.values[gene.key] = varies(gene.key) ? valueFor(gene.key, bits) : genes[gene.key].founderMean;
  }
  return genome;
}

function variesUnder(rules: Rules): (key: GeneKey) => boolean {
  return (key) => isWildUnder(rules) || !WILD_GENE_KEYS.includes(key);
}

/** Without genetics every birth asks for these. */
const MEANS = new WeakMap<Species, { genome: Genome; traits: Traits }>();

/** The founders' mean genome and its traits. They are shared, so nothing may change them. */
export function meanOf(species: Species): Readonly<{ genome: Genome; traits: Traits }> {
  if (!MEANS.has(species)) MEANS.set(species, { genome: meanGenome(species), traits: traitsOf(meanGenome(species)) });
  return MEANS.get(species)!;
}

export function meanGenome(species: Species): Genome {
  return buildGenome(
    species,
    () => false,
    () => HALF_SET_BITS,
    (key) => species.genes[key].founderMean,
  );
}

export function founderGenome(species: Species, rules: Rules, random: Random): Genome {
  if (rules.genetics === "off") return meanGenome(species);
  return buildGenome(
    species,
    variesUnder(rules),
    () => random.below(BIT_STRINGS),
    (key, bits) => {
      const { founderMean, founderBand } = species.genes[key];
      return founderMean + (countBits(bits) - GENE_BITS / 2 + random.between(-0.5, 0.5)) * founderBand;
    },
  );
}

export function childGenome(mother: Genome, father: Genome, species: Species, rules: Rules, random: Random): Genome {
  if (rules.genetics === "off") return meanGenome(species);
  return buildGenome(
    species,
    variesUnder(rules),
    (key) => mutate(crossOver(mother.bits[key], father.bits[key], random), rules["genetics.bitFlipChance"], random),
    (key, bits) => {
      const lower = Math.min(mother.values[key], father.values[key]);
      const higher = Math.max(mother.values[key], father.values[key]);
      const place = placeAmongParents(bits, mother.bits[key], father.bits[key], random);
      // Without the step, parents of equal value could only have children like them, and variation would drain away.
      const value = lerp(lower, higher, place) + rules["genetics.step"] * species.genes[key].steps * random.normal();
      return clamp(value, species.genes[key].min, species.genes[key].max);
    },
  );
}

function crossOver(motherBits: number, fatherBits: number, random: Random): number {
  const fromMother = random.below(BIT_STRINGS);
  return (motherBits & fromMother) | (fatherBits & ~fromMother);
}

function mutate(bits: number, flipChance: number, random: Random): number {
  let flips = 0;
  for (let bit = 0; bit < GENE_BITS; bit++) if (random.chance(flipChance)) flips |= 1 << bit;
  return bits ^ flips;
}

/** 0 is the lower parent's value and 1 the higher's. */
export function placeAmongParents(childBits: number, motherBits: number, fatherBits: number, random: Random): number {
  const setBits = countBits(childBits);
  if (setBits === countBits(motherBits) && setBits === countBits(fatherBits)) return random.fraction();
  return (setBits - FIRST_BAND_BETWEEN + random.fraction()) / BANDS_BETWEEN_PARENTS;
}

export function traitsOf({ bits, values }: Genome): Traits {
  const budget = SHARE_GENE_KEYS.reduce((sum, key) => sum + countBits(bits[key]), 0);
  const traits = { ...values } as Traits;
  for (const key of SHARE_GENE_KEYS) traits[key] = shareOf(bits[key], budget);
  return traits;
}

/** `budget` is the number of set bits in all the genes that share it. With none, they share alike. */
export function shareOf(bits: number, budget: number): number {
  return budget === 0 ? 1 / SHARE_GENE_KEYS.length : countBits(bits) / budget;
}
