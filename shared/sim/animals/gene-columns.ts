/** Where genomes are kept: columns named after each gene, for an animal's own and for the father of her unborn litter. */
import { GENES, type GeneKey, type MeasureGeneKey } from "../../content/genes.ts";
import { column, type Columns, type ColumnSpec } from "../core/columns.ts";
import type { Genome } from "./genome.ts";

const OWNERS = ["own", "sire"] as const;
type Owner = (typeof OWNERS)[number];

type GeneColumnSpecs = Record<`${Owner}.${GeneKey}.bits`, ColumnSpec<"u8">> &
  Record<`${Owner}.${MeasureGeneKey}.value`, ColumnSpec<"f64">>;
type GeneColumns = Columns<GeneColumnSpecs>;

export const GENE_COLUMNS = Object.fromEntries(
  OWNERS.flatMap((owner) =>
    GENES.flatMap(({ key, kind }): [string, ColumnSpec][] => {
      const bits: [string, ColumnSpec] = [`${owner}.${key}.bits`, column("u8", "bits")];
      return kind === "measure" ? [bits, [`${owner}.${key}.value`, column("f64", "adult value")]] : [bits];
    }),
  ),
) as GeneColumnSpecs;

/** Unpacks the columns once, for reading many animals. */
export function genomeReader(animals: GeneColumns, owner: Owner): (animal: number) => Genome {
  const bitColumns = GENES.map(({ key }) => ({ key, values: animals[`${owner}.${key}.bits`] }));
  const valueColumns = GENES.filter((gene) => gene.kind === "measure").map(({ key }) => {
    return { key, values: animals[`${owner}.${key}.value`] };
  });
  return (animal) => {
    const genome = { bits: {}, values: {} } as Genome;
    for (const { key, values } of bitColumns) genome.bits[key] = values[animal];
    for (const { key, values } of valueColumns) genome.values[key] = values[animal];
    return genome;
  };
}

export function readGenome(animals: GeneColumns, animal: number, owner: Owner): Genome {
  return genomeReader(animals, owner)(animal);
}

export function writeGenome(animals: GeneColumns, animal: number, owner: Owner, { bits, values }: Genome): void {
  for (const gene of GENES) {
    animals[`${owner}.${gene.key}.bits`][animal] = bits[gene.key];
    if (gene.kind === "measure") animals[`${owner}.${gene.key}.value`][animal] = values[gene.key];
  }
}
