/** What the chart draws. Each lane has a scale of its own, so forty wolves read as well as four hundred rabbits. */
import type { Gene, GeneKey } from "../../../shared/content/genes.ts";
import type { Rules } from "../../../shared/content/rules.ts";
import { SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import type { Census, Counts } from "../../../shared/protocol/census.ts";
import { describeChange } from "../../../shared/protocol/trait-words.ts";
import { speciesHad } from "../common/residents.ts";

export type Subject = "grass" | "plant" | "plantSpecies" | SpeciesKey;

export function isAnimal(subject: Subject): subject is SpeciesKey {
  return SPECIES_KEYS.some((key) => key === subject);
}

/** Whether only the daily census counts it, so that its line has gaps to span. */
export function isDaily(subject: Subject): subject is "grass" | "plantSpecies" {
  return subject === "grass" || subject === "plantSpecies";
}

export interface Line {
  subject: Subject;
  style: "solid" | "shaded";
  /** Null where there is nothing to draw. */
  values: (number | null)[];
}

export interface Lane {
  lines: Line[];
  min: number;
  max: number;
}

export interface ChartData {
  days: number[];
  /** From the top. */
  lanes: Lane[];
}

/** The counts at a moment between censuses; `day` has a fraction. */
export interface Sample {
  day: number;
  counts: Counts;
}

/** A few booms and busts. Any more would blur into a band. */
const POPULATION_WINDOW_DAYS = 120;
const MAX_SAMPLES = 600;
/** A trait's lane spans at least this share of its value, so that noise does not look like a trend. */
const MIN_TRAIT_SPAN = 0.2;
/** A lane is too low to show a cycle from zero, so it starts a little under its lowest, and spans at least this share of its peak. */
const MIN_COUNT_SPAN = 0.4;
const FOOT_SHARE = 0.15;

/** While the world is paused a sample replaces the last. Old ones go, and the daily census stands in for them. */
export function withSample(samples: readonly Sample[], sample: Sample): Sample[] {
  return [...samples.filter(({ day }) => day < sample.day), sample].slice(-MAX_SAMPLES);
}

/** A lane for each thing that the world has had. Land with no grass always has one for plants, so there is never none. */
export function populationData(
  history: readonly Census[],
  samples: readonly Sample[],
  glimpsed: readonly SpeciesKey[] = [],
  flora: Rules["flora"] = "fixed",
): ChartData {
  const countsByDay = new Map<number, Counts>(history.map((census) => [census.day, countsOf(census)]));
  for (const { day, counts } of samples) countsByDay.set(day, counts);
  const allDays = [...countsByDay.keys()].toSorted((a, b) => a - b);
  const days = allDays.filter((day) => day >= allDays[allDays.length - 1] - POPULATION_WINDOW_DAYS);
  const censusByDay = new Map(history.map((census) => [census.day, census]));
  const daily = (key: "grass" | "ediblePlants" | "plantSpecies"): (number | null)[] =>
    carryForward(days.map((day) => censusByDay.get(day)?.[key] ?? null));
  const counted = (key: keyof Counts): number[] => days.map((day) => countsByDay.get(day)?.[key] ?? 0);

  const lanes: Lane[] = [];
  const hasGrass = history.some(({ grass }) => grass !== null);
  if (hasGrass) lanes.push(laneOf("grass", daily("grass")));
  if (!hasGrass || [...countsByDay.values()].some(({ plants }) => plants > 0)) {
    const plants = counted("plants");
    // Grazing seldom changes the count, so the shading shows what is left to eat.
    const edible = daily("ediblePlants").map((value, index) => value && Math.min(value, plants[index]));
    lanes.push(laneOf("plant", plants, edible));
  }
  if (flora === "evolving") lanes.push(laneOf("plantSpecies", daily("plantSpecies")));
  const had = [...glimpsed, ...speciesHad([], [...countsByDay.values()])];
  for (const key of SPECIES_KEYS.filter((each) => had.includes(each))) lanes.push(laneOf(key, counted(key)));
  return { days, lanes };
}

function laneOf(subject: Subject, values: Line["values"], shaded: Line["values"] = values): Lane {
  const lines: Line[] = [
    { subject, style: "solid", values },
    { subject, style: "shaded", values: shaded },
  ];
  const max = Math.max(0, ...values.map((value) => value ?? 0)) || 1;
  const low = Math.min(max, ...[...values, ...shaded].filter((value) => value !== null));
  return { lines, min: Math.max(0, Math.min(max * (1 - MIN_COUNT_SPAN), low - (max - low) * FOOT_SHARE)), max };
}

export function traitData(history: readonly Census[], genes: readonly Gene[], species: SpeciesKey): ChartData {
  const lanes = genes.map(({ key }): Lane => {
    const values = history.map((census) => census.species[species][key]);
    const lines: Line[] = [{ subject: species, style: "solid", values }];
    const known = values.filter((value) => value !== null);
    if (known.length === 0) return { lines, min: 0, max: 1 };
    const [low, high] = [Math.min(...known), Math.max(...known)];
    const margin = Math.max(0, (high || 1) * MIN_TRAIT_SPAN - (high - low)) / 2;
    return { lines, min: low - margin, max: high + margin };
  });
  return { days: history.map(({ day }) => day), lanes };
}

/** "9% faster": a trait's mean at an index, or its latest, against its first. */
export function describeDrift(gene: GeneKey, values: Line["values"], index: number | null): string {
  const [first, last] = [values.find((value) => value !== null), values.at(index ?? -1)];
  if (!first || last === null || last === undefined) return "none alive";
  const change = last / first - 1;
  return Math.abs(change) < 0.005 ? "as it began" : describeChange(gene, change);
}

function countsOf({ plants, species }: Census): Counts {
  return { plants, ...Object.fromEntries(SPECIES_KEYS.map((key) => [key, species[key].count])) } as Counts;
}

/** Leaves gaps between daily values for the line to span, and carries the last one on to the present. */
function carryForward(daily: (number | null)[]): (number | null)[] {
  const last = daily.findLastIndex((value) => value !== null);
  return daily.map((_value, index) => daily[Math.min(index, last)] ?? null);
}
