/** Contests between an end of a gene's range and its middle, in plants that are otherwise alike. */
import { PLANT_GENES, type PlantGeneKey } from "../../shared/content/flora/genes.ts";
import type { Rules } from "../../shared/content/rules.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { Random } from "../../shared/sim/core/random.ts";
import { applyAct, type World } from "../../shared/sim/index.ts";
import { pasture } from "./flora-trials.ts";
import { fillWith, garden, geneValues, genomeWith, runDays, seasonalGarden, type GeneChanges } from "./flora.ts";

export const ENDS = ["lowest", "highest"] as const;
export type End = (typeof ENDS)[number];

/** An end starts with as many plants as the middle, and is beaten if it keeps less than this share of the two. */
export const BEATEN = 0.4;
/** A contest that ends with fewer plants shows nothing. */
export const LEAST_PLANTS = 200;

const BUSH = { stature: 0.5, woodiness: 0.5, rootMass: 0.7 };
const TREE = { stature: 0.7, woodiness: 0.6, girth: 0.5, rootMass: 0.7 };

/** How each differs from the founder. */
const BUILDS = {
  herbs: {},
  "deciduous herbs": { leafDrop: 1, seedEffort: 0.8 },
  "hardy herbs": { heatTolerance: 44, bestWarmth: 26, droughtTolerance: 0.7, rootDepth: 0.6, sleepDryness: 0.6 },
  "hungry herbs": { nutrientNeed: 1, rootMass: 0.3, nitrogen: 0 },
  "tender herbs": { frostTolerance: 0, bark: 0 },
  "wintergreen herbs": { sleepWarmth: -8, bestWarmth: 13, frostTolerance: 0.8, lifespan: 0.7, seedEffort: 0.7 },
  perennials: { lifespan: 0.9, stature: 0.4, woodiness: 0.6, blossomSize: 0.9, seedEffort: 0.8 },
  bushes: BUSH,
  "deciduous bushes": { ...BUSH, leafDrop: 1, storage: 0.7 },
  trees: TREE,
  broadleaves: { ...TREE, stature: 0.6, leafSize: 0.9 },
  conifers: { ...TREE, girth: 0.35, leafDrop: 0, leafSize: 0.2 },
} satisfies Record<string, GeneChanges>;

interface Place {
  open: (seed: number, side: number) => World;
  days: number;
  /** The chance that a fire is lit somewhere on a day. */
  fires?: number;
}

const steady = (rules: Partial<Rules>): Place => ({
  open: (seed, side) => garden({ "world.side": side, ...rules }, seed),
  days: 240,
});
const seasonal = (latitude: number, monthDays = 2): Place => ({
  open: (seed, side) => seasonalGarden(latitude, { "world.side": side, "climate.monthDays": monthDays }, seed),
  days: monthDays === 2 ? 360 : 720,
});

const PLACES = {
  "a mild garden": steady({}),
  "a wet garden": steady({ "water.rain": 0.025, "water.evaporation": 0.04 }),
  "a pasture": { open: (seed, side) => pasture(seed, side, true, { "flora.mutations": 0 }), days: 240 },
  "the tropics": seasonal(5),
  "a savanna": seasonal(15),
  "a half desert": seasonal(22),
  "a dry land": seasonal(30),
  "a cool land": seasonal(50),
  "a cold land": seasonal(62),
  "a burnt land": { ...seasonal(48), fires: 0.1 },
  "a desert": seasonal(22, 30),
  "a long summer": seasonal(40, 30),
  "a long winter": seasonal(55, 30),
} satisfies Record<string, Place>;

export type Arena = readonly [build: keyof typeof BUILDS, place: keyof typeof PLACES, days?: number];

/** Sows an end and the middle alike, with no mutation. Gives the plants left in the end, and the end's share of them. */
export function contest(key: PlantGeneKey, end: End, [build, placeName, days]: Arena, seed: number, side = 64) {
  const { min, max } = PLANT_GENES.find((gene) => gene.key === key)!;
  const extreme = end === "lowest" ? min : max;
  const place: Place = PLACES[placeName];
  const world = place.open(seed, side);
  fillWith(
    world,
    [extreme, (min + max) / 2].map((value) => genomeWith({ ...BUILDS[build], [key]: value })),
  );
  const sparks = new Random(seed, "sparks");
  for (let day = 0; day < (days ?? place.days); day++) {
    if (sparks.chance(place.fires ?? 0)) light(world, sparks.between(0, side), sparks.between(0, side));
    runDays(world, 1);
  }
  const values = geneValues(world, key);
  const share = values.filter((value) => Math.abs(value - extreme) < 1e-6).length / values.length;
  return { share, plants: values.length };
}

function light(world: World, x: number, y: number) {
  try {
    applyAct(world, { power: "add", target: "fire", x, y, radius: 6 });
  } catch (error) {
    // There may be nothing there to burn.
    if (!(error instanceof Refusal)) throw error;
  }
}
