/** Reads the climate, cell by cell, into what the picture needs. */
import { biomeOf, type Biome } from "../../../shared/protocol/climate/biome.ts";
import { timeOfYearAt } from "../../../shared/protocol/climate/calendar.ts";
import { MONTHS, type ClimateMap } from "../../../shared/protocol/climate/climate-map.ts";
import { sampleClimate, yearAt, type ClimatePlace } from "../../../shared/protocol/climate/sample.ts";
import { spellsAt } from "../../../shared/protocol/climate/spells.ts";
import {
  climatePlaceAt,
  cloudsAt,
  meanTemperature,
  seasonalAt,
  SNOWS_BELOW,
} from "../../../shared/protocol/climate/weather.ts";
import { metresAt, type WeatherSpell, type WorldClimate } from "../../../shared/protocol/climate/world-climate.ts";
import type { Terrain } from "../ground/terrain.ts";
import { smoothstep } from "../maths.ts";
import type { Planes, Survey } from "./eased-grid.ts";
import { homelandOf, PLAIN_TURF, turfIn, type Homeland, type Phase } from "./turf-look.ts";

/** In the order that season.glsl reads them. */
// prettier-ignore
export const GROUND_PLANES = ["dryRed", "dryGreen", "dryBlue", "snow", "lushRed", "lushGreen", "lushBlue", "ice", "cloud", "rain", "thirst"] as const;
/** `flakes` is the share of what falls that is snow. The winds are in metres a second, and the rest from 0 to 1. */
export const PLANES = [...GROUND_PLANES, "leaf", "autumn", "spring", "flakes", "windEast", "windSouth"] as const;
export type Plane = (typeof PLANES)[number];

/** Fresh water freezes only round its shores, since animals still drink from it. */
const LAKE_ICE = 0.46;
/** When storms pass too fast to follow, the month's mean cloud stands for them, as this much. */
const MEAN_CLOUD = 0.45;

/** What changes only with the climate map or the land. */
export interface Site {
  map: ClimateMap;
  metres: number;
  place: ClimatePlace;
  homeland: Homeland;
  biome: Biome;
}

export interface Moment {
  climate: WorldClimate | null;
  spells: readonly WeatherSpell[];
  tick: number;
  showsStorms: boolean;
}

export function surveyOf(
  terrain: Terrain,
  sites: Site[],
  { climate, spells, tick, showsStorms }: Moment,
): Survey<Plane> {
  const extent = { width: terrain.width, height: terrain.height, isPlanet: terrain.projection.isPlanet };
  return (planes, cell, x, y) => {
    const { rain, drought } = spellsAt(spells, extent, x, y, tick);
    planes.cloud[cell] = planes.rain[cell] = rain;
    if (!climate) {
      planes.snow[cell] = planes.ice[cell] = planes.flakes[cell] = 0;
      writeTurf(planes, cell, PLAIN_TURF, { spring: 0, autumn: 0, leaf: 1, parched: drought }, drought);
      return;
    }
    const { map } = climate;
    const height = terrain.heightAt(x, y);
    const { place, homeland } = (sites[cell] = siteAt(climate, x, y, height, sites[cell]));
    const time = timeOfYearAt(climate, tick);
    const { snowCover, seaIce, lakeIce, leaf, autumn } = seasonalAt(climate, x, y, height, tick, place);
    const warmth = meanTemperature(climate, place, height, time);
    const warming = warmth - meanTemperature(climate, place, height, time - 1 / MONTHS);
    const spring = smoothstep(0.8, 2.5, warming) * smoothstep(18, 12, warmth);
    const drySeason = smoothstep(0.45, 0.05, sampleClimate(map, "soilWetness", place, time)) * (1 - rain);
    writeTurf(planes, cell, homeland, { spring, autumn, leaf, parched: Math.max(drought, 0.7 * drySeason) }, drought);
    planes.snow[cell] = snowCover;
    planes.ice[cell] = Math.max(seaIce, lakeIce * LAKE_ICE);
    planes.flakes[cell] = smoothstep(SNOWS_BELOW + 1, SNOWS_BELOW - 1, warmth);
    planes.windEast[cell] = sampleClimate(map, "windEast", place, time);
    planes.windSouth[cell] = sampleClimate(map, "windSouth", place, time);
    if (showsStorms) {
      const { cloud, intensity } = cloudsAt(climate, x, y, tick, place);
      planes.cloud[cell] = cloud;
      planes.rain[cell] = intensity;
    } else planes.cloud[cell] = Math.max(rain, MEAN_CLOUD * sampleClimate(map, "cloud", place, time) * (1 - drought));
  };
}

function siteAt(climate: WorldClimate, x: number, y: number, height: number, known: Site | undefined): Site {
  const { map } = climate;
  const metres = metresAt(climate, height);
  if (known?.map === map && Math.abs(known.metres - metres) < 30) return known;
  const place = climatePlaceAt(climate, x, y);
  const year = yearAt(map, place, metres);
  return { map, metres, place, homeland: homelandOf(year), biome: biomeOf(year) };
}

function writeTurf(planes: Planes<Plane>, cell: number, homeland: Homeland, phase: Phase, drought: number): void {
  const { dry, lush } = turfIn(homeland, phase);
  planes.dryRed[cell] = (dry >> 16) / 255;
  planes.dryGreen[cell] = ((dry >> 8) & 0xff) / 255;
  planes.dryBlue[cell] = (dry & 0xff) / 255;
  planes.lushRed[cell] = (lush >> 16) / 255;
  planes.lushGreen[cell] = ((lush >> 8) & 0xff) / 255;
  planes.lushBlue[cell] = (lush & 0xff) / 255;
  planes.thirst[cell] = Math.max(homeland.aridity, 0.9 * drought, 0.4 * phase.parched);
  planes.leaf[cell] = phase.leaf;
  planes.autumn[cell] = phase.autumn;
  planes.spring[cell] = phase.spring;
}
