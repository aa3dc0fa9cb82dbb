/** What the chart draws. Each lane has a scale of its own, so forty wolves read as well as four hundred rabbits. */
import { GENES } from "../../../shared/content/genes.ts";
import type { TargetKey } from "../../../shared/content/powers.ts";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import type { Census, Counts } from "../../../shared/protocol/census.ts";

export interface Line {
  target: TargetKey;
  style: "solid" | "dashed" | "shaded";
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

export const COUNTED = [
  { key: "plants", target: "plant" } as const,
  ...SPECIES_KEYS.map((key) => ({ key, target: key })),
];

/** Vision is whatever hearing leaves, so it needs no lane. */
export const CHARTED_GENES = GENES.filter(({ key }) => key !== "vision");

/** A few booms and busts. Any more would blur into a band. */
const POPULATION_WINDOW_DAYS = 120;
const MAX_SAMPLES = 600;
/** A trait's lane spans at least this share of its value, so that noise does not look like a trend. */
const MIN_TRAIT_SPAN = 0.2;

/** While the world is paused a sample replaces the last. Old ones go, and the daily census stands in for them. */
export function withSample(samples: readonly Sample[], sample: Sample): Sample[] {
  return [...samples.filter(({ day }) => day < sample.day), sample].slice(-MAX_SAMPLES);
}

export function populationData(history: readonly Census[], samples: readonly Sample[]): ChartData {
  const countsByDay = new Map<number, Counts>(history.map((census) => [census.day, countsOf(census)]));
  for (const { day, counts } of samples) countsByDay.set(day, counts);
  const allDays = [...countsByDay.keys()].toSorted((a, b) => a - b);
  const days = allDays.filter((day) => day >= allDays[allDays.length - 1] - POPULATION_WINDOW_DAYS);
  const edibleByDay = new Map(history.map(({ day, ediblePlants }) => [day, ediblePlants]));

  const lanes = COUNTED.map(({ key, target }): Lane => {
    const values = days.map((day) => countsByDay.get(day)?.[key] ?? 0);
    // Grazing turns a plant back into a seed without changing the count, so the shading shows what is left to eat.
    const shaded =
      key === "plants"
        ? carryForward(
            days.map((day) => edibleByDay.get(day)),
            values,
          )
        : values;
    const lines: Line[] = [
      { target, style: "solid", values },
      { target, style: "shaded", values: shaded },
    ];
    return { lines, min: 0, max: Math.max(1, ...values) };
  });
  return { days, lanes };
}

export function traitData(history: readonly Census[]): ChartData {
  const lanes = CHARTED_GENES.map(({ key }): Lane => {
    const lines = SPECIES_KEYS.map((species, index): Line => ({
      target: species,
      style: index === 0 ? "solid" : "dashed",
      values: history.map((census) => census.species[species][key]),
    }));
    const known = lines.flatMap(({ values }) => values.filter((value) => value !== null));
    if (known.length === 0) return { lines, min: 0, max: 1 };
    const [low, high] = [Math.min(...known), Math.max(...known)];
    const margin = Math.max(0, (high || 1) * MIN_TRAIT_SPAN - (high - low)) / 2;
    return { lines, min: low - margin, max: high + margin };
  });
  return { days: history.map(({ day }) => day), lanes };
}

function countsOf({ plants, species }: Census): Counts {
  return { plants, ...Object.fromEntries(SPECIES_KEYS.map((key) => [key, species[key].count])) } as Counts;
}

/** Leaves gaps between daily values for the line to span, and carries the last one on to the present. */
function carryForward(daily: (number | undefined)[], ceilings: number[]): (number | null)[] {
  const last = daily.findLastIndex((value) => value !== undefined);
  return daily.map((_value, index) => {
    const value = daily[Math.min(index, last)];
    return value === undefined ? null : Math.min(value, ceilings[index]);
  });
}
