/** How loud each loop of ambience should be, for what is in view. */
import type { LoopName } from "../../../assets/catalogue.ts";
import { mix, smoothstep } from "../maths.ts";

/** All but the last two are from 0 to 1. */
export interface Surroundings {
  /** Shares of the view. */
  lake: number;
  river: number;
  sea: number;
  woods: number;
  crags: number;
  /** How far plants are in leaf, snow lies, and rain falls. */
  leaf: number;
  snow: number;
  rain: number;
  darkness: number;
  dawn: number;
  windMetresPerSecond: number;
  zoom: number;
}

/** Fire has its own measure, in its layer. */
export type Mix = Record<Exclude<LoopName, "fire">, number>;

export function mixFor(around: Surroundings): Mix {
  const { lake, river, sea, woods, crags, leaf, snow, rain, darkness, dawn, windMetresPerSecond, zoom } = around;
  const closeness = smoothstep(0.15, 0.8, zoom);
  const near = mix(0.2, 1, closeness);
  const land = Math.max(0, 1 - lake - sea - crags);
  const singing = Math.sqrt(land) * (1 - snow) * (1 - smoothstep(0.05, 0.5, rain)) * near;
  const warm = smoothstep(0.4, 0.9, leaf);
  const gale = smoothstep(4, 13, windMetresPerSecond);
  return {
    breeze: mix(1, 0.7, closeness) * mix(1, 0.7, darkness),
    leaves: Math.sqrt(woods) * mix(0.3, 1, leaf) * mix(0.6, 1, gale) * near,
    birds: singing * mix(0.3, 1, leaf) * (mix(0.5, 0.75, Math.sqrt(woods)) * (1 - darkness) + 0.25 * dawn),
    crickets: singing * warm * darkness * (1 - 0.5 * woods),
    frogs: smoothstep(0, 0.12, lake) * (1 - snow) * warm * darkness * near,
    lapping: smoothstep(0, 0.3, lake) * (1 - snow) * near,
    brook: Math.sqrt(smoothstep(0, 0.12, river)) * near,
    surf: Math.sqrt(sea) * mix(0.5, 1, closeness),
    rain: Math.sqrt(rain) * near,
    wind: Math.min(1, (0.7 * gale + 0.5 * crags + 0.25 * snow) * mix(0.5, 1, closeness)),
  };
}
