/** What a plant needs of its site, how much of that it gets, and the sugar that it makes of it in a day. */
import { Gene } from "../../content/flora/genes.ts";
import { Limit } from "../../content/flora/status.ts";
import { SOIL_CAPACITY } from "../../content/water.ts";
import type { Genes } from "../../protocol/flora/genome.ts";
import { clamp } from "../core/maths.ts";
import { SIDES } from "../land/topology.ts";
import type { Plants } from "../plants/table.ts";
import { DROPS } from "../weather/ground.ts";
import type { World } from "../world.ts";
import { PERCENT, waterRoomOf, type Body } from "./body.ts";
import { feedSoil } from "./plots.ts";
import type { Site } from "./site.ts";

const SUGAR_PER_COVER = 6.5;
/** The depth that it takes from a tile's soil, and the share of a plot's nutrients, for each unit that it uses. */
const DEPTH_PER_WATER = 0.12 * SOIL_CAPACITY;
const SOIL_PER_NUTRIENT = 0.03;
/** Water must be lifted to the crown, so each tile of height leaves this much of the moisture out of reach. */
const LIFT_PER_TILE = 0.06;
/** Above this share of everything, nothing is said to limit it. */
const ENOUGH = 0.8;

const HEAT_FLOOR = 18;
const HEAT_SPAN = 32;

/** What a protection adds to the cost of growth: `rate` at its highest. */
function taxFor(share: number, rate: number): number {
  return rate * share * (0.5 + 0.5 * share);
}

function taxOf(genes: Genes): number {
  return (
    1 +
    taxFor((genes[Gene.heatTolerance] - HEAT_FLOOR) / HEAT_SPAN, 0.25) +
    taxFor(genes[Gene.frostTolerance], 0.4) +
    taxFor(genes[Gene.droughtTolerance], 0.35) +
    taxFor(genes[Gene.floodTolerance], 0.15) +
    taxFor(genes[Gene.bark], 0.1) +
    taxFor(genes[Gene.lifespan], 1.6) +
    taxFor(genes[Gene.healing], 0.2) +
    taxFor(genes[Gene.soilToxin], 0.6) +
    taxFor(genes[Gene.nitrogen], 0.4) +
    taxFor(genes[Gene.thorns], 0.8) +
    taxFor(genes[Gene.poison], 0.7) +
    taxFor(genes[Gene.regrowth], 0.2)
  );
}

/** How far its leaves stand above the air's °C. */
export function leafHeating(genes: Genes, site: Site): number {
  return site.sun * (1 - site.shade) * (7 * genes[Gene.leafDarkness] - 5 * genes[Gene.leafWax]);
}

/** The moisture that its roots are in. The subsoil follows the topsoil slowly, and holds more. */
export function feelMoisture(world: World, plant: number, { genes, area }: Body, site: Site): number {
  const { plants } = world;
  const reach = 0.6 * genes[Gene.rootSpread];
  const top = site.moisture + (site.moistureAround - site.moisture) * reach;
  const before = plants.deepWater[plant];
  const lag = 0.2 * Math.sqrt(site.seasonPace);
  const deep = (plants.deepWater[plant] =
    before + (Math.min(1, top) * PERCENT - before) * lag + world.random.flora.fraction());
  const depth = 0.75 * genes[Gene.rootDepth] * (plants.roots[plant] / PERCENT);
  const mulched = 1 + 0.3 * Math.min(1.5, site.mulch + area * genes[Gene.mulch]);
  return (top + ((1.2 * deep) / PERCENT - top) * depth) * mulched;
}

export function liftedOf({ height }: Body, moisture: number): number {
  return Math.max(0, moisture - LIFT_PER_TILE * Math.max(0, height - 0.5));
}

function uptakeOf({ genes, pull }: Body, site: Site): number {
  const poisoned = Math.max(0, site.toxin - 1.2 * genes[Gene.soilToxin]);
  return pull / (1 + 0.7 * site.rivalRoots * (1 - 0.3 * genes[Gene.rootSpread]) + 0.6 * poisoned);
}

/** Says what share of its need it got. `effort` is 1 when it is awake. */
export function drink(world: World, plant: number, body: Body, site: Site, moisture: number, effort: number): number {
  const { genes } = body;
  const { storedWater } = world.plants;
  const pores = (0.25 + 1.3 * genes[Gene.thirst]) * (0.8 + 0.4 * genes[Gene.leafSize]);
  const skin = (1 - 0.4 * genes[Gene.leafWax]) * (1 - 0.88 * genes[Gene.succulence]);
  const air = clamp(0.3 + site.day / 30, 0.2, 1.8) * (1 - 0.4 * site.shade);
  const need = effort * (body.cover + 0.1 * body.area) * pores * skin * air;
  const lifted = liftedOf(body, moisture);
  const taken = Math.min(
    lifted * (1.5 + 8 * Math.min(0.8, moisture)) * uptakeOf(body, site),
    need + waterRoomOf(body) - storedWater[plant],
  );
  const held = storedWater[plant] + Math.max(0, taken);
  storedWater[plant] = Math.max(0, held - need);
  if (taken > 0) {
    const outside = 0.6 * genes[Gene.rootSpread] * taken;
    transpire(world, site.tile, taken - outside);
    transpire(world, site.sideTiles[world.plants.ageDays[plant] % SIDES], outside);
  }
  return Math.min(1, held / need);
}

/** Soil under water stays full. */
function transpire({ land, waters }: World, tile: number, water: number): void {
  if (land.water[tile] > 0 || land.flow[tile] > 0) return;
  const before = land.soil[tile];
  land.soil[tile] = Math.max(0, before - Math.round(water * DEPTH_PER_WATER * DROPS) / DROPS);
  waters.ledger.transpired += before - land.soil[tile];
}

function feed(world: World, plant: number, body: Body, site: Site): number {
  const { genes } = body;
  const { nutrients } = world.plots;
  const beside = site.sidePlots[world.plants.ageDays[plant] % SIDES];
  const reach = 0.6 * genes[Gene.rootSpread];
  const appetite = (0.2 + 1.1 * genes[Gene.nutrientNeed]) * (0.75 + 0.5 * genes[Gene.foodValue]);
  const need = (body.cover + 0.01) * appetite * (0.8 + 0.4 * genes[Gene.leafDarkness]);
  const soil = nutrients[site.plot] * (1 - reach) + nutrients[beside] * reach;
  const fixed = 0.45 * genes[Gene.nitrogen] * body.area * body.roots;
  const taken = Math.min(need, 2.6 * soil * uptakeOf(body, site));
  feedSoil(world, site.plot, SOIL_PER_NUTRIENT * (fixed - taken * (1 - reach)));
  feedSoil(world, beside, SOIL_PER_NUTRIENT * (fixed - taken) * reach);
  return Math.min(1, (taken + fixed) / need);
}

/** It notes in its status how well each need was met. */
export function makeSugar(world: World, plant: number, body: Body, site: Site, waterMet: number): number {
  const { plants } = world;
  const { genes } = body;
  const caught = (1 - 0.3 * genes[Gene.leafWax]) * (0.8 + 0.4 * genes[Gene.leafDarkness]);
  const light = site.sun * (1 - site.shade) * caught * (1 + 1.6 * genes[Gene.taper] * (0.65 - site.sun));
  const craving = 0.06 + 0.6 * genes[Gene.lightNeed];
  const lightMet = light / (light + craving);

  const leafWarmth = site.warmth + leafHeating(genes, site);
  const off = (leafWarmth - genes[Gene.bestWarmth]) / genes[Gene.warmthRange];
  const warmthMet = Math.max(0, 1 - off * off) * clamp((leafWarmth + 2) / 6, 0, 1);
  const nutrientsMet = feed(world, plant, body, site);

  plants.lightMet[plant] = PERCENT * Math.min(1, (lightMet * (0.6 + craving)) / 0.6);
  plants.warmthMet[plant] = PERCENT * warmthMet;
  plants.nutrientsMet[plant] = PERCENT * nutrientsMet;

  const leaf =
    (0.7 + 1.05 * genes[Gene.lightNeed]) *
    (1.35 - genes[Gene.warmthRange] / 45) *
    (0.45 + genes[Gene.thirst] * (1.7 - 0.8 * genes[Gene.thirst])) *
    (0.6 + genes[Gene.nutrientNeed] * (1.3 - 0.6 * genes[Gene.nutrientNeed])) *
    (1 + (genes[Gene.leafSize] - 0.5) * clamp((site.warmth - 15) / 12, -0.5, 0.45)) *
    (0.75 + genes[Gene.foodValue] * (0.7 - 0.35 * genes[Gene.foodValue])) *
    (1 - 0.25 * genes[Gene.leafToughness]) *
    Math.max(0.05, 1 - genes[Gene.succulence] * (0.16 + 0.25 * body.height));
  const chemistry = clamp(0.65 + leafWarmth / 50, 0.6, 1.15);
  return (
    (SUGAR_PER_COVER * body.cover * leaf * chemistry * lightMet * warmthMet * waterMet * nutrientsMet) / taxOf(genes)
  );
}

/** The sugar that it burns in a day awake. */
export function upkeepOf({ genes, leafMass, leaves, rootMass, roots, stemMass }: Body, site: Site): number {
  const leafDays = 2.5 + 28 * genes[Gene.leafToughness];
  const mulch = genes[Gene.mulch];
  const leafRate = 1 / leafDays + 0.1 * mulch * mulch + 0.03 * genes[Gene.lightNeed];
  const stemRate = 0.016 + 0.01 * (1 - genes[Gene.woodiness]);
  const burning = (0.75 + 0.5 * genes[Gene.pace]) * clamp(0.5 + site.warmth / 35, 0.3, 1.5);
  return (leafMass * leaves * leafRate + rootMass * roots * 0.06 + stemMass * stemRate) * burning;
}

/** The need that is least met. */
export function scarcest(plants: Plants, plant: number, { genes }: Body, site: Site): number {
  const light = plants.lightMet[plant];
  const warmth = plants.warmthMet[plant];
  const water = plants.waterMet[plant];
  const ungrazed = PERCENT - 1.5 * plants.grazed[plant];
  const least = Math.min(light, warmth, water, plants.nutrientsMet[plant], ungrazed);
  if (least >= ENOUGH * PERCENT) return Limit.nothing;
  if (least === water) return Limit.water;
  if (least === warmth)
    return site.warmth + leafHeating(genes, site) < genes[Gene.bestWarmth] ? Limit.cold : Limit.heat;
  if (least === light) return site.shade > 0.25 ? Limit.shade : Limit.dimness;
  return least === ungrazed ? Limit.grazing : Limit.nutrients;
}
