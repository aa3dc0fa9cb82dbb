/** The inspector's numbers, in words. */
import type { GeneKey } from "../../../shared/content/genes.ts";
import type { Rules } from "../../../shared/content/rules.ts";
import { SPECIES, SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import { HOURS_PER_DAY } from "../../../shared/content/time.ts";
import type { Fate } from "../../../shared/protocol/family.ts";
import { describeLoss } from "../../../shared/protocol/fate-words.ts";
import type { AnimalInspection, GeneInspection } from "../../../shared/protocol/inspection.ts";
import { founderMeanOf, geneOf, traitWords } from "../../../shared/protocol/trait-words.ts";
import { capitalise, countOf, formatCount, formatPercent } from "../common/words.ts";

export function describeAge(ageDays: number, generation: number): string {
  if (ageDays >= 1) return `${countOf(Math.floor(ageDays), "day")} old`;
  const hours = Math.floor(ageDays * HOURS_PER_DAY);
  if (hours > 0) return `${countOf(hours, "hour")} old`;
  // The first generation is placed full-grown, not born.
  return generation === 1 ? "just arrived" : "newborn";
}

/** "female wolf", or just "wolf" where sex plays no part. */
export function describeKind(
  { sex, species }: Pick<AnimalInspection, "sex" | "species">,
  { behaviour, breeding }: Pick<Rules, "behaviour" | "breeding">,
): string {
  return behaviour === "needs" && breeding === "sexual" ? `${sex} ${species}` : species;
}

/** What has no upper limit, and so no bar. */
export function describeFigures({
  species,
  state,
  energy,
  altitude,
  senses,
}: AnimalInspection): { label: string; text: string }[] {
  const figures = [];
  if (energy !== null) {
    figures.push(
      { label: "Energy", text: formatCount(Math.ceil(energy)) },
      { label: "Sight", text: `${countOf(Math.round(senses.hearingRadius), "tile")} all round` },
    );
  }
  if (SPECIES[SPECIES_KEYS.indexOf(species)].flight && state !== "dead") {
    const tiles = Math.round(altitude);
    figures.push({ label: "Height", text: tiles > 0 ? `${countOf(tiles, "tile")} up` : "at the ground" });
  }
  return figures;
}

/** `rank` is the fraction of its kind with a lower value. */
export function describeRank(gene: GeneKey, rank: number): string {
  return traitWords(gene).ranks[[rank > 0.1, rank >= 0.3, rank > 0.7, rank >= 0.9].filter(Boolean).length];
}

/** What a gene comes to: a sense's reach, or how a measure compares with the founders' mean. */
export function describeMeasure(
  { key, value }: Pick<GeneInspection, "key" | "value">,
  species: SpeciesKey,
  senses: AnimalInspection["senses"],
): string {
  if (key === "vision") return `sees ${countOf(Math.round(senses.visionLength), "tile")} ahead`;
  if (key === "hearing") return `hears ${countOf(Math.round(senses.hearingRadius), "tile")} away`;
  const percent = Math.round(100 * (value / founderMeanOf(species, key) - 1));
  if (percent === 0) return "like the founders";
  if (key === "coat") return `${Math.abs(percent)}% ${percent > 0 ? "paler" : "darker"}`;
  return `${Math.abs(percent)}% ${percent > 0 ? "over" : "under"} founders`;
}

/** What became of an animal that is gone, from its fate if that is known, and else from the last that was seen of it. */
export function describeFate(
  last: Pick<AnimalInspection, "state" | "summary">,
  removedBy: string | null,
  fate?: Fate,
  worldSeed?: number,
): string {
  if (fate && fate.loss !== "removed") return `${capitalise(describeLoss(fate, worldSeed))}. Nothing is left now.`;
  if (last.state === "dead") return `${last.summary} Nothing is left now.`;
  if (fate || removedBy !== null) return `Taken out of the world by ${removedBy ?? "a player"}.`;
  return `Its end came too quickly to see. Last seen: ${last.summary}`;
}

/** Vision and hearing are shares of one budget; the others are measures. */
export function formatTrait(gene: GeneKey, value: number): string {
  return geneOf(gene).kind === "share" ? formatPercent(value) : value.toFixed(2);
}
