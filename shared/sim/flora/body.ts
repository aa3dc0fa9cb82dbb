/** A plant's body, as its genes and its status make it. Areas are in plots, and masses in the sugar that built them. */
import { Gene } from "../../content/flora/genes.ts";
import { GENE_COUNT, readGenes, type Genes } from "../../protocol/flora/genome.ts";
import { fullHeightOf } from "../../protocol/flora/look.ts";
import type { Plants } from "../plants/table.ts";

export const PERCENT = 100;

export class Body {
  readonly genes: Genes = new Float64Array(GENE_COUNT);
  fullHeight = 0.5;
  height = 0.5;
  /** Shares of a full crown, and of full roots. */
  leaves = 0.5;
  roots = 0.5;
  /** The ground under its crown, and how much of that its leaves catch the light of. */
  area = 0.5;
  cover = 0.5;
  /** How hard its roots draw. */
  pull = 0.5;
  /** With a full crown and full roots. */
  leafMass = 0.5;
  rootMass = 0.5;
  stemMass = 0.5;

  read(plants: Plants, plant: number): this {
    readGenes(plants.genome, plant, this.genes);
    this.fullHeight = fullHeightOf(this.genes[Gene.stature]);
    return this.measure(plants, plant);
  }

  /** For the same plant, after its status has changed. */
  measure(plants: Plants, plant: number): this {
    const { genes } = this;
    const height = (this.height = plants.height[plant]);
    const area = (this.area = areaAt(genes, height));
    this.leaves = plants.leaves[plant] / PERCENT;
    this.roots = plants.roots[plant] / PERCENT;
    const layers = leafLayers(genes) * this.leaves;
    this.cover = (1.3 * area * layers) / (layers + 0.9);
    // A plot has only so much rain, so a wider plant gets less for its width.
    this.pull = (0.36 + 0.18 * area) * this.roots * (0.4 + genes[Gene.rootMass]);
    this.leafMass = area * leafMassPerArea(genes);
    this.rootMass = area * rootMassPerArea(genes);
    this.stemMass = height * (0.2 + height * stemDensity(genes));
    return this;
  }

  /** What a tile more of height would cost just now, with the roots and leaves that go with it. */
  get costOfHeight(): number {
    const { genes } = this;
    const perArea = leafMassPerArea(genes) * this.leaves + rootMassPerArea(genes);
    return 0.2 + 2 * this.height * stemDensity(genes) + (areaAt(genes, 1) - areaAt(genes, 0)) * perArea;
  }
}

function areaAt(genes: Genes, height: number): number {
  return (0.28 + 0.27 * height) * (0.6 + 0.8 * genes[Gene.crownWidth]) * (1 - 0.25 * genes[Gene.crownBase]);
}

export function leafLayers(genes: Genes): number {
  return 0.6 + 2.4 * genes[Gene.crownDensity];
}

function leafMassPerArea(genes: Genes): number {
  return leafLayers(genes) * (0.5 + 0.3 * genes[Gene.leafToughness]);
}

function rootMassPerArea(genes: Genes): number {
  const mass = genes[Gene.rootMass];
  const depth = genes[Gene.rootDepth];
  const spread = genes[Gene.rootSpread];
  return 0.1 + 2.4 * mass * mass + 1.8 * depth * depth + 1.2 * spread * spread;
}

function stemDensity(genes: Genes): number {
  return (
    0.25 +
    1.2 * genes[Gene.succulence] +
    0.7 * genes[Gene.woodiness] * genes[Gene.woodiness] +
    0.6 * genes[Gene.girth] * genes[Gene.girth] +
    0.25 * genes[Gene.bark]
  );
}

/** In days awake, for a plant of this height. A trunk outlasts a stalk. */
export function lifeDaysOf(genes: Genes, height: number): number {
  const span = genes[Gene.lifespan];
  const build = 1.3 + height * height * (0.08 + 0.22 * genes[Gene.woodiness]);
  return (10 + 24 * span) * build * (1.15 - 0.3 * genes[Gene.pace]);
}

/** The height at which it starts to flower. */
export function matureHeightOf({ genes, fullHeight }: Body): number {
  return fullHeight * (0.45 + 0.55 * genes[Gene.maturity]);
}

export function waterRoomOf({ genes, area }: Body): number {
  const flesh = genes[Gene.succulence];
  return area * (0.1 + 5 * flesh * flesh) * (0.6 + 0.8 * genes[Gene.girth]);
}

/** The reserve that it keeps back from its stem and its seeds. */
export function keptReserveOf({ genes, leafMass, stemMass }: Body): number {
  return genes[Gene.storage] * (1.5 * leafMass + 0.1 * stemMass);
}
