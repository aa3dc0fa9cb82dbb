/** Where genomes are kept: columns named after each gene, for an animal's own and for the father of her unborn litter. */
import { GENES, type Gene, type GeneKey, type MeasureGeneKey } from "../../content/genes.ts";
import { column, type Columns, type ColumnSpec } from "../core/columns.ts";
import { countBits } from "../core/maths.ts";
import { SHARE_GENE_KEYS, shareOf, type Genome } from "./genome.ts";

const OWNERS = ["own", "sire"] as const;
type Owner = (typeof OWNERS)[number];

type GeneColumnSpecs = Record<`${Owner}.${GeneKey}.bits`, ColumnSpec<"u8">> &
  Record<`${Owner}.${MeasureGeneKey}.value`, ColumnSpec<"f64">>;
type GeneColumns = Columns<GeneColumnSpecs>;

interface ColumnNames {
  bits: [GeneKey, keyof GeneColumns][];
  values: [MeasureGeneKey, keyof GeneColumns][];
}

export const GENE_COLUMNS = Object.fromEntries(
  OWNERS.flatMap((owner) =>
    GENES.flatMap(({ key, kind }): [string, ColumnSpec][] => {
      const bits: [string, ColumnSpec] = [`${owner}.${key}.bits`, column("u8", "bits")];
      return kind === "measure" ? [bits, [`${owner}.${key}.value`, column("f64", "adult value")]] : [bits];
    }),
  ),
) as GeneColumnSpecs;

/** Spelt out once, since joining a name for every animal would cost more than reading its column. */
function nameColumns(owner: Owner): ColumnNames {
  return {
    bits: GENES.map(({ key }) => [key, `${owner}.${key}.bits`]),
    values: GENES.filter((gene) => gene.kind === "measure").map(({ key }) => [key, `${owner}.${key}.value`]),
  };
}
const NAMES = { own: nameColumns("own"), sire: nameColumns("sire") };

export function readGenome(animals: GeneColumns, animal: number, owner: Owner): Genome {
  const genome = { bits: {}, values: {} } as Genome;
  for (const [key, name] of NAMES[owner].bits) genome.bits[key] = animals[name][animal];
  for (const [key, name] of NAMES[owner].values) genome.values[key] = animals[name][animal];
  return genome;
}

export function writeGenome(animals: GeneColumns, animal: number, owner: Owner, { bits, values }: Genome): void {
  for (const [key, name] of NAMES[owner].bits) animals[name][animal] = bits[key];
  for (const [key, name] of NAMES[owner].values) animals[name][animal] = values[key];
}

/** One trait of many animals, straight from the columns. */
export function readTrait(animals: GeneColumns, gene: Gene, rows: readonly number[]): number[] {
  if (gene.kind === "measure") {
    const values = animals[`own.${gene.key}.value`];
    return rows.map((animal) => values[animal]);
  }
  const own = animals[`own.${gene.key}.bits`];
  const sharers = SHARE_GENE_KEYS.map((key) => animals[`own.${key}.bits`]);
  return rows.map((animal) =>
    shareOf(
      own[animal],
      sharers.reduce((budget, bits) => budget + countBits(bits[animal]), 0),
    ),
  );
}
