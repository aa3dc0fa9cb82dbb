/** A lineage, in words and in colour. */
import { LEAST_SPECIES_PLANTS } from "../../../shared/content/flora/species.ts";
import { parseGenome, readGenes } from "../../../shared/protocol/flora/genome.ts";
import { formOf, type PlantForm } from "../../../shared/protocol/flora/look.ts";
import { isPlantSpecies, type Lineage, type TreeOfLife } from "../../../shared/protocol/flora/tree.ts";
import { countOf, formatCount } from "../common/words.ts";
import { countIn } from "./layout.ts";

export const FORM_COLOURS: Readonly<Record<PlantForm, string>> = {
  herb: "#cfe57a",
  bush: "#e9a6c3",
  broadleaf: "#6fcf72",
  conifer: "#58bfc4",
  succulent: "#f0b271",
};

/** Hundreds are asked for at each step of a scroll. */
const forms = new WeakMap<Lineage, PlantForm>();

export function formOfLineage(lineage: Lineage): PlantForm {
  const form = forms.get(lineage) ?? formOf(readGenes(parseGenome(lineage.genome)));
  forms.set(lineage, form);
  return form;
}

/** Short enough for a row. */
export function describeFate({ extinctDay, plants }: Lineage): string {
  if (extinctDay !== null) return `lost on day ${formatCount(extinctDay)}`;
  return plants === 0 ? "only seed is left" : countOf(plants, "plant");
}

export function describeHistory(lineage: Lineage): string {
  const { parent, bornDay, extinctDay, peak } = lineage;
  const day = `day ${formatCount(bornDay)}`;
  const origin =
    parent !== null
      ? `It arose on ${day}`
      : bornDay === 0
        ? "It was here from the start"
        : `It first grew here on ${day}`;
  const span = extinctDay === null ? "" : `, and lasted ${countOf(extinctDay - bornDay, "day")}`;
  const most = `At most it ${extinctDay === null ? "has had" : "had"} ${countOf(peak, "plant")}`;
  return `${origin}${span}. ${most}${isPlantSpecies(lineage) ? "" : `: a species needs ${LEAST_SPECIES_PLANTS}`}.`;
}

export function describeTree({ lineages, forgotten }: TreeOfLife): string {
  const living = countIn(lineages, "living");
  const lost = countIn(lineages, "species") - living;
  // The chart counts only those that have enough plants today.
  const common = lineages.filter(({ plants }) => plants >= LEAST_SPECIES_PLANTS).length;
  const rare = living > common ? ` (${formatCount(living - common)} now under ${LEAST_SPECIES_PLANTS} plants)` : "";
  const dropped = forgotten > 0 ? ` · ${formatCount(forgotten)} more forgotten` : "";
  return `${formatCount(living)} species living${rare}, ${formatCount(lost)} lost${dropped}`;
}
