/** Finds a lasting change in a species' mean traits. It says what changed, never why: drift looks the same. */
import { SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import type { Census } from "../../../shared/protocol/census.ts";
import { capitalise, formatCount, formatPercent, pluralOf } from "../common/words.ts";

/** The mean of fewer animals than this swings with every litter. */
const MIN_POPULATION = 30;
/** A shift must hold through this many of the latest censuses. */
const CENSUSES_TO_CONFIRM = 3;

/** Hearing varies more between animals, so it must move further to count. */
const TRAITS = [
  { key: "speed", minChange: 0.08, verb: "are", more: "faster", less: "slower" },
  { key: "size", minChange: 0.08, verb: "are", more: "larger", less: "smaller" },
  { key: "hearing", minChange: 0.15, verb: "have", more: "sharper hearing", less: "weaker hearing" },
] as const;
type Trait = (typeof TRAITS)[number];

export interface TraitShift {
  /** Names the species and the trait. */
  topic: string;
  change: number;
  text: string;
  highlight: string;
}

/** The largest shift, if there is one. A topic in `toldOnDay` is measured from that day, so it is not told twice. */
export function findTraitShift(history: readonly Census[], toldOnDay: ReadonlyMap<string, number>): TraitShift | null {
  const shifts = SPECIES_KEYS.flatMap((species) =>
    TRAITS.flatMap((trait) => measureShift(history, species, trait, toldOnDay) ?? []),
  );
  return shifts.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change))[0] ?? null;
}

function measureShift(
  history: readonly Census[],
  species: SpeciesKey,
  trait: Trait,
  toldOnDay: ReadonlyMap<string, number>,
): TraitShift | null {
  const topic = `${species}.${trait.key}`;
  const isLarge = (census: Census): boolean => census.species[species].count >= MIN_POPULATION;
  const meanOf = (census: Census): number => census.species[species][trait.key] ?? 0;

  // Those that come after an extinction are strangers, not descendants.
  const lineage = history.slice(history.findLastIndex((census) => census.species[species].count === 0) + 1);
  const latest = lineage.slice(-CENSUSES_TO_CONFIRM);
  const baseline = lineage
    .slice(0, -CENSUSES_TO_CONFIRM)
    .find((census) => census.day >= (toldOnDay.get(topic) ?? 0) && isLarge(census));
  if (!baseline || meanOf(baseline) === 0 || !latest.every(isLarge)) return null;

  const changes = latest.map((census) => meanOf(census) / meanOf(baseline) - 1);
  const change = changes[changes.length - 1];
  if (!changes.every((each) => each * Math.sign(change) >= trait.minChange)) return null;

  const highlight = `${formatPercent(Math.abs(change))} ${change > 0 ? trait.more : trait.less}`;
  const text = `${capitalise(pluralOf(species))} ${trait.verb} ${highlight} than on day ${formatCount(baseline.day)}`;
  return { topic, change, text, highlight };
}
