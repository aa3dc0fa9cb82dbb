/** Keeping the tree of life: its entries, their numbers over time, and their ends. */
import { PLANT_GENES } from "../../content/flora/genes.ts";
import { plantName } from "../../content/flora/names.ts";
import {
  CROSSING_DISTANCE,
  LEAST_SPECIES_PLANTS,
  MAX_LINEAGE_COUNTS,
  MAX_LINEAGES,
} from "../../content/flora/species.ts";
import { Phase } from "../../content/flora/status.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import { founderGenome, geneticDistance, parseGenome, readGenes, spellGenome } from "../../protocol/flora/genome.ts";
import { formOf } from "../../protocol/flora/look.ts";
import { rangeSize, spellRange, type Lineage } from "../../protocol/flora/tree.ts";
import { scramble } from "../core/maths.ts";
import type { World } from "../world.ts";

const GENES_APART = 4;
const LEAST_SHARE_APART = 0.05;

export function todayOf({ tick }: World): number {
  return Math.floor(tick / TICKS_PER_DAY);
}

export function livingLineages({ flora }: World): Lineage[] {
  return flora.lineages.filter(({ extinctDay }) => extinctDay === null);
}

/** Says whether there is room for one more, having forgotten the least of the extinct if it had to. */
export function makeRoomInTree({ flora }: World): boolean {
  if (flora.lineages.length < MAX_LINEAGES) return true;
  const lost = flora.lineages.filter(({ extinctDay }) => extinctDay !== null);
  if (lost.length === 0) return false;
  const weight = ({ peak, bornDay, extinctDay }: Lineage): number => peak * ((extinctDay ?? 0) - bornDay + 1);
  const least = lost.reduce((one, other) => (weight(other) < weight(one) ? other : one));
  flora.lineages = flora.lineages.filter((each) => each !== least);
  for (const each of flora.lineages) if (each.parent === least.id) each.parent = least.parent;
  flora.forgotten++;
  return true;
}

/** `kin` is the genome that it is told apart from. */
export function addLineage(world: World, genome: Uint32Array, parent: number | null, kin = founderGenome()): Lineage {
  const { flora } = world;
  const id = flora.nextLineage++;
  const genes = readGenes(genome);
  let name = "";
  for (let salt = scramble(id ^ scramble(world.seed)); name === ""; salt = scramble(salt + 1)) {
    const candidate = plantName(formOf(genes), genes, salt);
    if (flora.lineages.every((each) => each.name !== candidate)) name = candidate;
  }
  const lineage: Lineage = {
    id,
    name,
    parent,
    bornDay: todayOf(world),
    extinctDay: null,
    plants: 0,
    peak: 0,
    genome: spellGenome(genome),
    apart: genesApart(readGenes(kin), genes),
    counts: [],
    range: rangeOf(world, []),
  };
  flora.lineages.push(lineage);
  return lineage;
}

function genesApart(before: Float64Array, after: Float64Array): Lineage["apart"] {
  const round = (value: number): number => Math.round(value * 1000) / 1000 + 0;
  return PLANT_GENES.map(({ key, min, max, cost }, gene) => ({
    change: { gene: key, from: round(before[gene]), to: round(after[gene]) },
    // Looks drift freely, and would crowd out what matters.
    share: (Math.abs(after[gene] - before[gene]) / (max - min)) * (cost === null ? 0.5 : 1),
  }))
    .filter(({ share }) => share >= LEAST_SHARE_APART)
    .toSorted((one, other) => other.share - one.share)
    .slice(0, GENES_APART)
    .map(({ change }) => change);
}

/** The living one that a sown plant can cross with; else a new one; or, in a full tree, the nearest. */
export function lineageFor(world: World, genome: Uint32Array): Lineage {
  const [nearest] = livingLineages(world)
    .map((lineage) => ({ lineage, distance: geneticDistance(genome, 0, parseGenome(lineage.genome), 0) }))
    .toSorted((one, other) => one.distance - other.distance);
  if (nearest && nearest.distance < CROSSING_DISTANCE) return nearest.lineage;
  return makeRoomInTree(world) ? addLineage(world, genome, null) : nearest.lineage;
}

export function rangeOf({ plants, size }: World, rows: readonly number[]): string {
  const { width, height } = rangeSize(size);
  const cells = new Uint8Array(width * height);
  for (const plant of rows) {
    const row = Math.floor((plants.y[plant] * height) / size.height);
    cells[row * width + Math.floor((plants.x[plant] * width) / size.width)] = 1;
  }
  return spellRange(cells);
}

/** The rows of the living plants of each living lineage. */
export function membersOf(world: World): Map<number, number[]> {
  const { lineage, phase, count } = world.plants;
  const members = new Map(livingLineages(world).map(({ id }): [number, number[]] => [id, []]));
  for (let plant = 0; plant < count; plant++) if (phase[plant] !== Phase.dead) members.get(lineage[plant])?.push(plant);
  return members;
}

export function countSpecies(world: World): number {
  const { lineage, phase, count } = world.plants;
  const tallies = new Map(livingLineages(world).map(({ id }) => [id, { plants: 0 }]));
  for (let plant = 0; plant < count; plant++) {
    const tally = tallies.get(lineage[plant]);
    if (tally && phase[plant] !== Phase.dead) tally.plants++;
  }
  return [...tallies.values()].filter(({ plants }) => plants >= LEAST_SPECIES_PLANTS).length;
}

export function countLineages(world: World, members: Map<number, number[]>): void {
  const { seeds } = world;
  const day = todayOf(world);
  for (const lineage of livingLineages(world)) {
    const rows = members.get(lineage.id) ?? [];
    lineage.plants = rows.length;
    if (rows.length > lineage.peak) {
      lineage.peak = rows.length;
      lineage.range = rangeOf(world, rows);
    }
    if (rows.length === 0 && !seeds.lineage.subarray(0, seeds.count).includes(lineage.id)) lineage.extinctDay = day;
    noteCount(lineage, day);
  }
}

/** The last entry is always the latest. The others are evenly spread, and twice as far apart once there are too many. */
function noteCount(lineage: Lineage, day: number): void {
  let stride = 1;
  while ((day - lineage.bornDay) / stride > MAX_LINEAGE_COUNTS - 2) stride *= 2;
  const kept = lineage.counts.filter(
    ([then], at) => then < day && (at === 0 || (then - lineage.bornDay) % stride === 0),
  );
  lineage.counts = [...kept.slice(1 - MAX_LINEAGE_COUNTS), [day, lineage.plants]];
}
