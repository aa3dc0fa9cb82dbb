/** Species of plant that appear or are lost. Those that come close together share an entry. */
import type { ChronicleNote } from "../../protocol/chronicle.ts";
import { changesOf, isPlantSpecies, type Lineage } from "../../protocol/flora/tree.ts";
import { countOf, formatCount } from "../../protocol/words.ts";

/** After an entry, the next waits this long. */
const REST_DAYS = 8;
const MAX_NAMED = 3;
const MAX_CHANGES_TOLD = 2;
/** The loss of a species that never had this many is a small thing. */
const COMMON_PLANTS = 250;

export interface PlantWatch {
  /** The species that were living when they were last told of. */
  known: number[];
  restsUntilDay: number;
}

type PlantStory = Omit<ChronicleNote, "tick">;

const isLivingSpecies = (lineage: Lineage): boolean => isPlantSpecies(lineage) && lineage.extinctDay === null;

export function startPlantWatch(lineages: readonly Lineage[]): PlantWatch {
  return { known: lineages.filter(isLivingSpecies).map(({ id }) => id), restsUntilDay: 0 };
}

export function watchPlantSpecies(watch: PlantWatch, lineages: readonly Lineage[], day: number): PlantStory[] {
  if (day < watch.restsUntilDay) return [];
  const known = new Set(watch.known);
  const living = lineages.filter(isLivingSpecies);
  const greatestFirst = (one: Lineage, other: Lineage): number => other.peak - one.peak;
  const risen = living.filter(({ id }) => !known.has(id)).sort(greatestFirst);
  const lost = lineages.filter(({ id, extinctDay }) => known.has(id) && extinctDay !== null).sort(greatestFirst);
  watch.known = living.map(({ id }) => id);
  if (risen.length + lost.length > 0) watch.restsUntilDay = day + REST_DAYS;
  return [
    ...(risen.length > 0 ? [tellRisen(risen, lineages)] : []),
    ...(lost.length > 0 ? [tellLost(lost, living.length)] : []),
  ];
}

function tellRisen(risen: readonly Lineage[], lineages: readonly Lineage[]): PlantStory {
  const [first] = risen;
  const story = { kind: "newPlants", weight: 2, lineage: first.id } as const;
  if (risen.length > 1)
    return { ...story, text: `${formatCount(risen.length)} new species of plant have appeared: ${nameAll(risen)}.` };
  const parent = lineages.find(({ id }) => id === first.parent);
  if (!parent)
    return { ...story, text: `${first.name} has taken hold as a species, with ${countOf(first.peak, "plant")}.` };
  const changes = changesOf(first).slice(0, MAX_CHANGES_TOLD);
  const how = changes.length > 0 ? `: ${changes.map(({ words }) => words).join(", and ")}` : "";
  return { ...story, text: `A new species of plant, ${first.name}, has branched from ${parent.name}${how}.` };
}

function tellLost(lost: readonly Lineage[], left: number): PlantStory {
  const [{ id, name, peak }] = lost;
  const loss =
    lost.length > 1
      ? `${formatCount(lost.length)} species of plant have died out: ${nameAll(lost)}.`
      : `${name} has died out. It once had ${countOf(peak, "plant")}.`;
  const text = left === 0 ? `${loss} No species of plant is left.` : loss;
  return { kind: "lostPlants", weight: left === 0 ? 3 : peak >= COMMON_PLANTS ? 2 : 1, lineage: id, text };
}

/** "A and B", or "A, B, C and 4 more". */
function nameAll(several: readonly Lineage[]): string {
  const names = several.slice(0, MAX_NAMED).map(({ name }) => name);
  const last = several.length > MAX_NAMED ? `${formatCount(several.length - MAX_NAMED)} more` : names.pop();
  return `${names.join(", ")} and ${last}`;
}
