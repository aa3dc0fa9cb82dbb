/** What a run found: the object that --json prints, and its summary for people. */
import { GENES } from "../../shared/content/genes.ts";
import { SPECIES, type Species } from "../../shared/content/species.ts";
import type { Census, WorldEvent } from "../../shared/protocol/census.ts";
import { amountOf, countOf, formatPercent } from "../../shared/protocol/words.ts";
import { greensOf } from "../lab/stats/populations.ts";
import { formatTable } from "./table.ts";

const MAX_LISTED_EVENTS = 20;
const FLORA_ROWS = [
  ["edible plants", "ediblePlants"],
  ["plant species", "plantSpecies"],
] as const;

export interface RunReport {
  preset: string;
  seed: number;
  day: number;
  hash: string;
  animalSteps: number;
  cpuSeconds: number;
  /** The starting day, and each day after it. */
  census: Census[];
  events: (WorldEvent & { day: number })[];
}

/** `had` are the species that the world has ever had. */
export function summarise(report: RunReport, had: readonly Species[], doPlantsEvolve: boolean): string {
  const { preset, seed, day, hash, animalSteps, cpuSeconds, census, events } = report;
  const sections = [
    `${preset}, seed ${seed}: day ${census[0].day} to day ${day}\n`,
    formatTable(populationRows(census, had, doPlantsEvolve)),
    describeEvents(events),
    `${animalSteps.toLocaleString("en")} animal steps in ${cpuSeconds.toFixed(1)} s of processor time\nhash ${hash}\n`,
  ];
  return sections.filter((section) => section !== "").join("\n");
}

function populationRows(census: Census[], had: readonly Species[], doPlantsEvolve: boolean): string[][] {
  const [first, last] = [census[0], census[census.length - 1]];
  const countCells = (counts: number[], format: (count: number) => string = String): string[] =>
    [
      counts[0],
      counts[counts.length - 1],
      counts.reduce((lowest, count) => Math.min(lowest, count)),
      counts.reduce((highest, count) => Math.max(highest, count)),
    ].map(format);
  const mean = (value: number | null): string => value?.toFixed(2) ?? "none";
  const change = (from: number | null, to: number | null): string =>
    from === null && to === null ? "" : `${mean(from)} -> ${mean(to)}`;

  return [
    ["", "start", "end", "lowest", "highest", ...GENES.map(({ key }) => key)],
    ...greensOf(census).map((green) =>
      green === "plant"
        ? ["plants", ...countCells(census.map(({ plants }) => plants))]
        : [
            "grass",
            ...countCells(
              census.map(({ grass }) => grass ?? 0),
              formatPercent,
            ),
          ],
    ),
    ...(doPlantsEvolve ? FLORA_ROWS : []).map(([label, key]) => [label, ...countCells(census.map((day) => day[key]))]),
    ...had.map(({ key, plural }) => [
      plural,
      ...countCells(census.map(({ species }) => species[key].count)),
      ...GENES.map((gene) => change(first.species[key][gene.key], last.species[key][gene.key])),
    ]),
  ];
}

function describeEvents(events: RunReport["events"]): string {
  const lines = events.slice(0, MAX_LISTED_EVENTS).map((event) => {
    const plural = SPECIES.find(({ key }) => key === event.species)?.plural;
    const what =
      event.type === "extinction" ? `${plural} died out` : `${amountOf(event.count, event.species)} immigrated`;
    return `Day ${event.day}: ${what}.\n`;
  });
  if (events.length > lines.length)
    lines.push(`And ${countOf(events.length - lines.length, "more event")}; --json lists them all.\n`);
  return lines.join("");
}
