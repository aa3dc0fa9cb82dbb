/** An evolving plant's genes and status, in words. */
import { Gene, type PlantGene, type PlantGeneKey } from "../../../shared/content/flora/genes.ts";
import { LEAST_SPECIES_PLANTS } from "../../../shared/content/flora/species.ts";
import { PLANT_STATUS, type PlantStatus, type PlantStatusKey } from "../../../shared/content/flora/status.ts";
import type { Genes } from "../../../shared/protocol/flora/genome.ts";
import type { FloraInspection } from "../../../shared/protocol/inspection.ts";
import { countOf, formatCount, formatPercent } from "../common/words.ts";

/** A gene that differs by less than this share of its range is not worth a word. */
const NOTABLE_SHARE = 0.04;

function formatFixed(value: number, digits: number): string {
  return Number(value.toFixed(digits)).toFixed(digits).replace("-", "−");
}

export function formatGene({ unit }: PlantGene, value: number): string {
  return unit === "" ? formatPercent(value) : `${formatFixed(value, 1)}\u00a0${unit}`;
}

/** Where a value lies in its gene's range, from 0 to 1. */
export function shareOf({ min, max }: PlantGene, value: number): number {
  return (value - min) / (max - min);
}

/** "taller" or "shorter", for the gene of these that differs most; null if none differs much. */
export function describeDifference(among: readonly PlantGene<PlantGeneKey>[], own: Genes, other: Genes): string | null {
  const changes = among.map((gene) => {
    const at = Gene[gene.key];
    return { gene, change: shareOf(gene, own[at]) - shareOf(gene, other[at]) };
  });
  const [{ gene, change }] = changes.sort((one, next) => Math.abs(next.change) - Math.abs(one.change));
  return Math.abs(change) < NOTABLE_SHARE ? null : gene.words[change > 0 ? 1 : 0];
}

export function describeKin({ plants }: FloraInspection["species"]): string {
  return `a ${plants < LEAST_SPECIES_PLANTS ? "lineage" : "species"} of ${formatCount(plants)}`;
}

export function describeStatus({
  status,
  species,
}: Pick<FloraInspection, "status" | "species">): { label: string; text: string }[] {
  return (Object.entries(PLANT_STATUS) as [PlantStatusKey, PlantStatus][]).map(([key, variable]) => ({
    label: variable.name,
    text: key === "lineage" ? species.name : formatStatus(variable, status[key]),
  }));
}

function formatStatus({ unit, keys }: PlantStatus, value: number): string {
  switch (unit) {
    case "key":
      return keys?.[value] ?? "";
    case "link":
      return value > 0 ? "yes" : "no";
    case "percent":
      return `${value}%`;
    case "share":
      return formatPercent(value);
    case "days":
      return countOf(value, "day");
    case "count":
      return formatCount(value);
    default:
      return `${formatFixed(value, 2)} ${unit}`;
  }
}
