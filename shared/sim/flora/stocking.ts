/** Opening a world green: each plot gets a species of the stock, the likelier the more like its home the place is. */
import { exponential } from "../../content/exact-maths.ts";
import type { StockSpecies } from "../../content/flora/stock-record.ts";
import { parseGenome } from "../../protocol/flora/genome.ts";
import type { Random } from "../core/random.ts";
import { noise } from "../land/noise.ts";
import { onSphere, sphereNoise } from "../land/sphere-noise.ts";
import { centreX, centreY } from "../land/topology.ts";
import type { World } from "../world.ts";
import { surveyHabitats, type Habitat } from "./habitat.ts";
import { lineageFor } from "./lineages.ts";
import { settle, shuffledPlots } from "./settling.ts";

/** In squared deviations: what it counts to have evolved under another calendar, and how far behind the best is hopeless. */
const OTHER_CALENDAR = 40;
const HOPELESS = 10;
/** Up to this misfit, any place is as likely to be taken as another. */
const HOMELY = 10;
const LONGEST_SHORT_MONTH = 7;
/** Species that suit a place alike take it in patches of about this many tiles. */
const PATCH_TILES = 26;
const PATCH_STRENGTH = 6;

/** The most barren places are the last to be taken. With more plants than plots, it starts again from the first. */
export function sowStock(world: World, stock: readonly StockSpecies[], count: number, random: Random): void {
  const habitatOf = surveyHabitats(world);
  const misfitsAt = (tile: number): number[] => {
    const habitat = habitatOf(tile);
    return stock.map((species) => misfitOf(world, species, habitat));
  };
  const tiles = shuffledPlots(world, world.land.open.keys(), random)
    .map((tile) => ({ tile, misfit: Math.max(HOMELY, Math.min(...misfitsAt(tile))) }))
    .toSorted((one, other) => one.misfit - other.misfit);
  const commonness = stock.map(({ share, spread }) => spread.reduce((density, width) => density / width, share));
  const genomes = stock.map((species) => species.genomes.map(parseGenome));
  const lineages: number[] = [];
  for (let sown = 0; sown < count; sown++) {
    const { tile } = tiles[sown % tiles.length];
    const misfits = misfitsAt(tile);
    const least = Math.min(...misfits);
    const weights = misfits.map((misfit, kind) =>
      misfit > least + HOPELESS
        ? 0
        : commonness[kind] * exponential((least - misfit) / 2 + PATCH_STRENGTH * patchAt(world, kind, tile)),
    );
    let left = random.fraction() * weights.reduce((sum, weight) => sum + weight);
    const kind = weights.findIndex((weight, at) => (left -= weight) < 0 || at === weights.length - 1);
    lineages[kind] ??= lineageFor(world, genomes[kind][0]).id;
    settle(world, tile, genomes[kind][random.below(genomes[kind].length)], lineages[kind], random);
  }
}

function misfitOf({ rules }: World, species: StockSpecies, habitat: Habitat): number {
  const isShort = rules.climate === "off" || rules["climate.monthDays"] <= LONGEST_SHORT_MONTH;
  let sum = isShort === species.monthDays <= LONGEST_SHORT_MONTH ? 0 : OTHER_CALENDAR;
  for (let figure = 0; figure < habitat.length; figure++) {
    const deviations = (habitat[figure] - species.habitat[figure]) / species.spread[figure];
    sum += deviations * deviations;
  }
  return sum;
}

function patchAt({ rules, seed, topology }: World, kind: number, tile: number): number {
  const [x, y] = [centreX(topology, tile), centreY(topology, tile)];
  if (rules["world.shape"] === "bounded") return noise(seed + kind, x / PATCH_TILES, y / PATCH_TILES);
  return sphereNoise(seed + kind, onSphere(topology, x, y), topology.height / Math.PI / PATCH_TILES, 1);
}
