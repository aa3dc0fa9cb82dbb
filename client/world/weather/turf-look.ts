/** The colours of the turf: those of a place's biome, and what the time of year makes of them. */
import { dryLimit } from "../../../shared/protocol/climate/biome.ts";
import type { ClimateYear } from "../../../shared/protocol/climate/sample.ts";
import { mixColours, smoothstep } from "../maths.ts";

export interface Turf {
  dry: number;
  lush: number;
}

export interface Homeland extends Turf {
  /** From 0 to 1: how far only the shores are green. */
  aridity: number;
}

/** All are from 0 to 1. */
export interface Phase {
  spring: number;
  autumn: number;
  leaf: number;
  parched: number;
}

/** As the ground is painted, and so as it looks without a climate. turf.glsl has the same two. */
export const PLAIN_TURF: Homeland = { dry: 0xd0c369, lush: 0x52a34f, aridity: 0 };

const MEADOW = { dry: 0xc6cc66, lush: 0x68b250 };
const TAIGA = { dry: 0x97a86c, lush: 0x43835c };
const TUNDRA = { dry: 0xaea08a, lush: 0x84936e };
const SAVANNA = { dry: 0xdfb95c, lush: 0x8fae45 };
const RAINFOREST = { dry: 0x58ab48, lush: 0x22894a };
const STEPPE = { dry: 0xd2c184, lush: 0x84ad58 };
const DESERT = { dry: 0xefcd90, lush: 0x74ad50 };

const SPRING = { dry: 0xb8d070, lush: 0x68b556 };
const AUTUMN = { dry: 0xe0b85c, lush: 0xa8ae46 };
const DORMANT = { dry: 0xd8c690, lush: 0xa4b276 };
const PARCHED = { dry: 0xe4bc74, lush: 0x8fac50 };

function blend(from: Turf, to: Turf, share: number): Turf {
  return { dry: mixColours(from.dry, to.dry, share), lush: mixColours(from.lush, to.lush, share) };
}

/** It turns where `biomeOf` does, but by degrees. */
export function homelandOf(year: ClimateYear): Homeland {
  const { temperature, precipitation } = year;
  const [coldest, , , , , , , , fourthWarmest, , , warmest] = temperature.toSorted((a, b) => a - b);
  const total = precipitation.reduce((sum, month) => sum + month, 0);
  const wetness = total / Math.max(1, dryLimit(year));
  const dryMonthMargin = Math.min(...precipitation) - Math.min(60, 100 - total / 25);
  const steppe = smoothstep(1.3, 0.8, wetness);
  const desert = smoothstep(0.65, 0.35, wetness);
  const tundra = smoothstep(12, 8, warmest);

  let turf = blend(MEADOW, TAIGA, smoothstep(12.5, 8, fourthWarmest));
  turf = blend(turf, blend(SAVANNA, RAINFOREST, smoothstep(-25, 10, dryMonthMargin)), smoothstep(15, 20, coldest));
  turf = blend(blend(blend(turf, STEPPE, steppe), DESERT, desert), TUNDRA, tundra);
  return { ...turf, aridity: (0.5 * steppe + 0.5 * desert) * (1 - tundra) };
}

export function turfIn(homeland: Homeland, { spring, autumn, leaf, parched }: Phase): Turf {
  // Sand has no seasons.
  const alive = 1 - homeland.aridity;
  const growing = blend(blend(homeland, SPRING, 0.8 * spring * alive), PARCHED, 0.85 * parched * alive);
  return blend(blend(growing, AUTUMN, 0.85 * autumn * alive), DORMANT, 0.8 * (1 - leaf) * alive);
}
