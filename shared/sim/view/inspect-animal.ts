/** Inspecting one animal: its bars, its state, and its genes beside those of the rest of its species. */
import { GENE_BITS, GENES, type Gene } from "../../content/genes.ts";
import { animalName } from "../../content/names.ts";
import { DEATH_CAUSE_KEYS, STATE_KEYS } from "../../content/states.ts";
import type { AnimalInspection, GeneInspection } from "../../protocol/inspection.ts";
import { isOld } from "../animals/ageing.ts";
import { FULL_HEALTH, FULL_STAMINA, tankSize } from "../animals/body.ts";
import { readGenome, readTrait } from "../animals/gene-columns.ts";
import { traitsOf, type Genome } from "../animals/genome.ts";
import { altitudeOf } from "../animals/height.ts";
import { hearingRadius, visionLength } from "../animals/senses/gaze.ts";
import { Pregnancy } from "../animals/table.ts";
import type { World } from "../world.ts";
import { livingRows } from "./census.ts";
import { regardOf, routeOf } from "./inspect-route.ts";
import { describeAlarm, inspectWild } from "./inspect-wild.ts";
import { summarise } from "./summary.ts";

const HISTOGRAM_BINS = 11;

/** A larger species is compared by an even sample, since an open inspector asks ten times a second. */
const MAX_PEERS = 2000;

/** For each gene, its values in a sample of one species. */
export type Peers = number[][];

function samplePeers(world: World, kind: number): Peers {
  const living = livingRows(world, kind);
  // By id, so that the sample holds still as rows move.
  const stride = 1 + Math.floor(living.length / MAX_PEERS);
  const sample = living.filter((peer) => world.animals.id[peer] % stride === 0);
  return GENES.map((gene) => readTrait(world.animals, gene, sample));
}

/** `peersByKind` is filled as needed, for the inspections of one moment to share. */
export function inspectAnimal(world: World, animal: number, peersByKind: Map<number, Peers>): AnimalInspection {
  const { animals } = world;
  const kind = world.kinds[animals.kind[animal]];
  const state = STATE_KEYS[animals.state[animal]];
  const tank = tankSize(animals.size[animal]);
  const genome = readGenome(animals, animal, "own");
  const peers = peersByKind.get(animals.kind[animal]) ?? samplePeers(world, animals.kind[animal]);
  peersByKind.set(animals.kind[animal], peers);
  return {
    type: "animal",
    id: animals.id[animal],
    x: animals.x[animal],
    y: animals.y[animal],
    name: animalName(kind.key, animals.id[animal], world.seed),
    species: kind.key,
    sex: animals.female[animal] === 1 ? "female" : "male",
    ageDays: animals.ageDays[animal],
    lifeStage: animals.childDaysLeft[animal] > 0 ? "young" : isOld(world, animal) ? "old" : "adult",
    generation: animals.generation[animal],
    state,
    summary: `${summarise(world, animal)} ${describeAlarm(world, animal)}`.trim(),
    pregnant: animals.pregnancy[animal] !== Pregnancy.none,
    deathCause: state === "dead" ? DEATH_CAUSE_KEYS[animals.deathCause[animal]] : null,
    altitude: altitudeOf(world, animal),
    energy: kind.hasReflexes && state !== "dead" ? animals.food[animal] : null,
    health: { value: animals.health[animal], max: FULL_HEALTH },
    food: { value: Math.min(tank, animals.food[animal]), max: tank },
    water: { value: Math.min(tank, animals.water[animal]), max: tank },
    stamina: { value: animals.stamina[animal], max: FULL_STAMINA },
    genes: GENES.map((gene, index) => inspectGene(gene, genome, peers[index])),
    route: routeOf(world, animal),
    regard: regardOf(world, animal),
    ...inspectWild(world, animal),
    senses: kind.hasReflexes
      ? { visionLength: 0, visionWidth: 0, hearingRadius: kind.reflexes.sightTiles }
      : {
          visionLength: visionLength(kind, animals.visionShare[animal]),
          visionWidth: kind.visionWidthTiles,
          hearingRadius: hearingRadius(kind, animals.visionShare[animal]),
        },
  };
}

function inspectGene({ key, kind }: Gene, genome: Genome, values: number[]): GeneInspection {
  const value = traitsOf(genome)[key];
  const lowest = kind === "share" ? 0 : Math.min(value, ...values);
  const span = kind === "share" ? 1 : Math.max(value, ...values) - lowest;
  const binOf = (each: number): number =>
    Math.min(HISTOGRAM_BINS - 1, Math.floor((span === 0 ? 0.5 : (each - lowest) / span) * HISTOGRAM_BINS));
  const histogram = Array.from({ length: HISTOGRAM_BINS }, () => 0);
  let below = 0;
  for (const each of values) {
    histogram[binOf(each)]++;
    below += each < value ? 1 : each === value ? 0.5 : 0;
  }
  const bits = genome.bits[key].toString(2).padStart(GENE_BITS, "0");
  return { key, bits, value, rank: values.length === 0 ? 0.5 : below / values.length, histogram, bin: binOf(value) };
}
