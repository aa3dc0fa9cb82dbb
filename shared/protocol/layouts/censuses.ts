/** The bytes of a run of daily censuses: each figure in turn, as its steps from day to day. */
import { GENES } from "../../content/genes.ts";
import { SPECIES_KEYS } from "../../content/species.ts";
import { MEAN_STEPS, type Census, type SpeciesCensus } from "../census.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { readSteps, writeSteps } from "./series.ts";

/** Only an edited save has more, and a step of twice this still fits in a code. */
const LARGEST_CODE = 0x1_0000_0000_0000;

export function writeCensuses(days: readonly Census[]): Uint8Array {
  const writer = new BitWriter();
  const writeCounts = (read: (day: Census) => number): void => {
    const codes = days.map((day) => Math.max(-LARGEST_CODE, Math.min(LARGEST_CODE, Math.round(read(day)))));
    writeSteps(writer, codes);
  };
  const writeMeans = (read: (day: Census) => number | null): void => {
    writeCounts((day) => Number(read(day) === null));
    writeCounts((day) => (read(day) ?? 0) * MEAN_STEPS);
  };
  writer.number(days.length);
  for (const key of ["day", "plants", "ediblePlants", "plantSpecies"] as const) writeCounts((day) => day[key]);
  writeMeans(({ grass }) => grass);
  for (const kind of SPECIES_KEYS) {
    writeCounts(({ species }) => species[kind].count);
    for (const { key } of GENES) writeMeans(({ species }) => species[kind][key]);
  }
  return writer.finish();
}

export function readCensuses(bytes: Uint8Array): Census[] {
  const reader = new BitReader(bytes);
  const length = reader.number();
  const readCounts = (): Float64Array => readSteps(reader, length);
  const readMeans = (): (number | null)[] => {
    const isNull = readCounts();
    return Array.from(readCounts(), (code, row) => (isNull[row] === 1 ? null : code / MEAN_STEPS));
  };
  const [day, plants, ediblePlants, plantSpecies] = Array.from({ length: 4 }, readCounts);
  const grass = readMeans();
  const kinds = SPECIES_KEYS.map(() => ({ count: readCounts(), means: GENES.map(readMeans) }));
  const speciesOn = (row: number, { count, means }: (typeof kinds)[number]): SpeciesCensus => {
    const census = { count: count[row] } as SpeciesCensus;
    GENES.forEach(({ key }, gene) => (census[key] = means[gene][row]));
    return census;
  };
  return Array.from({ length }, (_, row) => ({
    day: day[row],
    plants: plants[row],
    ediblePlants: ediblePlants[row],
    plantSpecies: plantSpecies[row],
    grass: grass[row],
    species: Object.fromEntries(
      SPECIES_KEYS.map((key, kind) => [key, speciesOn(row, kinds[kind])]),
    ) as Census["species"],
  }));
}
