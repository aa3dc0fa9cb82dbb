/** Answering a click on an evolving plant. */
import { Gene } from "../../content/flora/genes.ts";
import {
  PLANT_LIMIT_KEYS,
  PLANT_PHASE_KEYS,
  PLANT_STATUS,
  type PlantLimitKey,
  type PlantPhaseKey,
  type PlantStatusKey,
} from "../../content/flora/status.ts";
import { spellGenome } from "../../protocol/flora/genome.ts";
import type { FloraInspection, GroundInspection } from "../../protocol/inspection.ts";
import { countOf } from "../../protocol/words.ts";
import { NO_REF, NO_ROW, rowOf } from "../core/table.ts";
import { Body, lifeDaysOf, matureHeightOf } from "../flora/body.ts";
import { figureOf } from "../flora/figure.ts";
import { cycleDaysOf, FLOWERING_DAYS } from "../flora/flowering.ts";
import { plotOfTile } from "../flora/plots.ts";
import type { World } from "../world.ts";

type Status = FloraInspection["status"];

const DEATHS: Record<PlantLimitKey, string> = {
  nothing: "It has died.",
  dimness: "It starved for want of light.",
  shade: "It starved in its neighbours' shade.",
  cold: "It starved in the cold.",
  heat: "The heat killed it.",
  water: "It died for want of water.",
  nutrients: "It starved on poor soil.",
  frost: "Frost killed it.",
  sodden: "Its roots rotted in sodden ground.",
  wind: "It broke: its stem was too weak for its height.",
  grazing: "It was grazed to death.",
  fire: "It burnt.",
  seeding: "It spent itself on seed.",
  age: "It died of old age.",
};

const LIMITS: Record<PlantLimitKey, (status: Status) => string> = {
  nothing: () => "It has all that it needs.",
  dimness: ({ lightMet }) => `The sun is too weak: it makes ${lightMet}% of what it could.`,
  shade: ({ shade }) => `Its neighbours take ${shade}% of its light.`,
  cold: ({ warmthMet }) => `Too cool for it: it grows at ${warmthMet}% of its best.`,
  heat: ({ warmthMet, scorched }) =>
    scorched > 0 ? "The heat is scorching it." : `Too warm for it: it grows at ${warmthMet}% of its best.`,
  water: ({ waterMet }) => `Short of water: it gets ${waterMet}% of what it needs.`,
  nutrients: ({ nutrientsMet }) => `The soil is poor: it gets ${nutrientsMet}% of the nutrients that it needs.`,
  frost: () => "The nights are too cold, and frost is harming it.",
  sodden: () => "The ground is too wet, and its roots are rotting.",
  wind: () => "Its stem is too weak for its height, and is breaking.",
  grazing: ({ leaves }) => `Grazers keep eating it: it has ${leaves}% of its leaves.`,
  fire: () => "It has been burnt.",
  seeding: () => "Its last crop has worn it down.",
  age: () => "It is old, and failing.",
};

function limitWordsOf(phase: PlantPhaseKey, limit: PlantLimitKey, status: Status): string {
  if (phase === "dead") return DEATHS[limit];
  if (phase === "dormant" && limit === "cold") return "It is waiting for warmer weather.";
  if (phase === "dormant" && limit === "water") return "It is waiting for rain.";
  return status.ageDays === 0 && limit === "nothing" ? "It is new here." : LIMITS[limit](status);
}

export function inspectFlora(world: World, plant: number): { summary: string; flora: FloraInspection } {
  const { plants } = world;
  const body = new Body().read(plants, plant);
  const keys = Object.keys(PLANT_STATUS) as PlantStatusKey[];
  const status = Object.fromEntries(keys.map((key) => [key, plants[key][plant]])) as Status;
  const lineage = world.flora.lineages.find(({ id }) => id === status.lineage);
  const [phase, limit] = [PLANT_PHASE_KEYS[status.phase], PLANT_LIMIT_KEYS[status.limit]];
  const isMature = phase !== "dead" && body.height >= Math.fround(matureHeightOf(body));
  const genome = spellGenome(plants.genome, plant);
  const flora: FloraInspection = {
    species: { id: status.lineage, name: lineage?.name ?? "A lost species", plants: lineage?.plants ?? 0 },
    figure: figureOf(world, plant),
    phase,
    limit,
    limitWords: limitWordsOf(phase, limit, status),
    height: { value: body.height, max: body.fullHeight },
    life: { value: status.activeDays, max: Math.round(lifeDaysOf(body.genes, body.height)) },
    cycle: {
      day: isMature ? status.cycleDay : null,
      days: cycleDaysOf(body.genes),
      floweringDays: FLOWERING_DAYS,
      isPollinated: status.sire !== NO_REF,
    },
    genome,
    speciesGenome: lineage?.genome ?? genome,
    status,
  };
  return { summary: summaryOf(flora, body), flora };
}

function summaryOf({ phase, cycle, status }: FloraInspection, { genes }: Body): string {
  const daysToSeed = cycle.days - status.cycleDay + 1;
  const daysToFlower = daysToSeed - FLOWERING_DAYS;
  const summaries: Record<PlantPhaseKey, string> = {
    rooting: "A seedling, putting down roots.",
    shooting: "Growing its stem.",
    leafy:
      daysToFlower > 1
        ? `In leaf. It can flower in ${countOf(daysToFlower, "day")}.`
        : `In leaf. It flowers once it can afford to, above ${Math.round(genes[Gene.bloomWarmth]) + 0} °C.`,
    flowering: `In flower${cycle.isPollinated ? ", and pollinated" : ""}. It seeds in ${countOf(daysToSeed, "day")}.`,
    dormant: "Dormant.",
    dead: "Dead, and feeding the soil.",
  };
  return summaries[phase];
}

export function inspectSoil(world: World, tile: number): GroundInspection["soil"] {
  const { flora, plots, seeds } = world;
  const plot = plotOfTile(world, tile);
  const seed = rowOf(seeds, flora.bank[plot]);
  const lineage = seed === NO_ROW ? undefined : flora.lineages.find(({ id }) => id === seeds.lineage[seed]);
  return { nutrients: plots.nutrients[plot], seed: lineage?.name ?? null };
}
