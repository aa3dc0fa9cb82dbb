/** Damage and healing. A plant keeps each cause's share of its damage, and dies when its health is gone. */
import { Gene } from "../../content/flora/genes.ts";
import { Limit } from "../../content/flora/status.ts";
import { length } from "../core/maths.ts";
import type { Plants } from "../plants/table.ts";
import { PERCENT, type Body } from "./body.ts";
import { leafHeating } from "./needs.ts";
import type { Site } from "./site.ts";

/** The health that a day with no water at all takes. */
export const DROUGHT_DAMAGE = 0.2;
const DAMAGE_PER_DEGREE = 0.03;
const HARDIEST_DEGREES = 75;
/** Snow of this depth of water blankets a low plant. */
export const BLANKET_SNOW = 0.02;

export function harm(plants: Plants, plant: number, wound: Uint8Array, limit: number, amount: number): void {
  if (amount <= 0 || plants.health[plant] === 0) return;
  plants.health[plant] = Math.max(0, plants.health[plant] - amount);
  wound[plant] = Math.min(PERCENT, wound[plant] + Math.ceil(amount * PERCENT));
  plants.limit[plant] = limit;
}

/** The share of its need below which it wilts. */
export function leastWaterOf({ genes }: Body): number {
  return 0.75 - 0.6 * genes[Gene.droughtTolerance];
}

/** In proportion to the shortfall. */
export function wilt(plants: Plants, plant: number, body: Body, waterMet: number, pace: number): void {
  harm(plants, plant, plants.wilted, Limit.water, pace * DROUGHT_DAMAGE * (1 - waterMet / leastWaterOf(body)));
}

/** The coldest night that does it no harm. */
function frostLimitOf({ genes, leaves, height }: Body, site: Site, isDormant: boolean): number {
  const hardiness = HARDIEST_DEGREES * genes[Gene.frostTolerance] + 6 * genes[Gene.bark];
  const tenderness = genes[Gene.leafSize] * (5 + 14 * leaves + 3 * height) + 20 * genes[Gene.succulence];
  if (!isDormant) return 4 - 0.35 * Math.max(0, hardiness - 0.3 * tenderness);
  const blanket = height < 1 && site.snow > BLANKET_SNOW ? 8 : 0;
  return 2 - Math.max(0, hardiness - tenderness) - blanket;
}

export function weather(plants: Plants, plant: number, body: Body, site: Site, isDormant: boolean): void {
  const { genes, height } = body;
  const pace = isDormant ? site.seasonPace : 1;
  const frost = frostLimitOf(body, site, isDormant) - site.night;
  harm(plants, plant, plants.frosted, Limit.frost, pace * DAMAGE_PER_DEGREE * frost);
  const heat = site.day + leafHeating(genes, site) - genes[Gene.heatTolerance];
  harm(plants, plant, plants.scorched, Limit.heat, pace * DAMAGE_PER_DEGREE * heat * body.leaves);
  if (!isDormant) {
    const wet = Math.max(Math.min(1.2, site.moisture), 0.9 * site.moistureAround);
    harm(
      plants,
      plant,
      plants.rotted,
      Limit.sodden,
      0.25 * (wet - 0.8 - 0.5 * genes[Gene.floodTolerance] + 0.55 * genes[Gene.succulence]),
    );
  }
  const sail = (0.6 + 0.6 * genes[Gene.crownWidth]) * (0.5 + 0.5 * body.leaves) * (1 - 0.4 * site.shade);
  const flatness = 1 - genes[Gene.taper];
  const snowLoad = site.snow > BLANKET_SNOW ? 1.2 * flatness * flatness * body.leaves : 0;
  const load = height * (sail * (0.8 + length(site.windEast, site.windSouth) / 10) + snowLoad + genes[Gene.succulence]);
  const strength = 0.8 + 9 * genes[Gene.woodiness] * (0.25 + genes[Gene.girth]);
  harm(plants, plant, plants.broken, Limit.wind, pace * 0.1 * (load / strength - 1));
}

export function heal(plants: Plants, plant: number, { genes }: Body): void {
  if (plants.health[plant] === 1 || plants.health[plant] === 0) return;
  const mended = 0.008 + 0.05 * genes[Gene.healing];
  plants.health[plant] = Math.min(1, plants.health[plant] + mended);
  const percent = plants.health[plant] === 1 ? PERCENT : Math.ceil(mended * PERCENT) | 0;
  const { wilted, frosted, scorched, rotted, broken, starved, burnt } = plants;
  wilted[plant] = Math.max(0, wilted[plant] - percent);
  frosted[plant] = Math.max(0, frosted[plant] - percent);
  scorched[plant] = Math.max(0, scorched[plant] - percent);
  rotted[plant] = Math.max(0, rotted[plant] - percent);
  broken[plant] = Math.max(0, broken[plant] - percent);
  starved[plant] = Math.max(0, starved[plant] - percent);
  burnt[plant] = Math.max(0, burnt[plant] - percent);
}
