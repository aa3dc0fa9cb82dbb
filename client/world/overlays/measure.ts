/** The overlay in hand: its measure in every cell of the map, as a share of its scale or as a class. */
import { BIOMES, biomeOf } from "../../../shared/protocol/climate/biome.ts";
import { timeOfYearAt } from "../../../shared/protocol/climate/calendar.ts";
import { sampleClimate, yearAt } from "../../../shared/protocol/climate/sample.ts";
import { climatePlaceAt, meanTemperature } from "../../../shared/protocol/climate/weather.ts";
import { metresAt, type WorldClimate } from "../../../shared/protocol/climate/world-climate.ts";
import type { Frame } from "../frame.ts";
import type { Terrain } from "../ground/terrain.ts";
import { easeShare } from "../maths.ts";
import { isLifeKey, OVERLAYS, shareAlong, type LandKey, type LifeField, type OverlayKey } from "../overlay-scales.ts";
import { EasedGrid } from "../weather/eased-grid.ts";

/** The most colours that a scale or a set of classes may have. overlay.frag has the same number. */
export const PALETTE_SIZE = 16;

const CELL_TILES = 2;
const MOST_CELLS = 20_000;
const BETWEEN_SURVEYS_MS = { scale: 500, classes: 5000 };

export class Measure {
  /** What is shown: null for none, or for one that this world cannot give. */
  key: OverlayKey | null = null;
  /** Goes up when kept ground should be shaded again. */
  revision = 0;
  /** The panels supply it while an overlay of animals is on. */
  life: LifeField | null = null;
  readonly grid: EasedGrid<"share" | "doubt">;
  readonly #terrain: Terrain;
  #surveyed: unknown[] = [];
  #surveyedMs = 0;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.grid = new EasedGrid(["share", "doubt"], terrain, terrain.projection.isPlanet, CELL_TILES, MOST_CELLS);
  }

  update(wanted: OverlayKey | null, climate: WorldClimate | null, frame: Frame, landRevision: number): void {
    const key = climate || wanted === "soil" || isLifeKey(wanted) ? wanted : null;
    const isNew = key !== this.key;
    this.key = key;
    if (!key) return;
    const { grid } = this;
    const { tick } = frame.weather;
    const life = this.life?.key === key ? this.life : null;
    const facts = isLifeKey(key) ? [life] : [climate?.map, landRevision, key === "biome" || tick];
    const isDue = frame.nowMs - this.#surveyedMs >= BETWEEN_SURVEYS_MS[key === "biome" ? "classes" : "scale"];
    if (isNew || (isDue && !grid.isSurveying && facts.some((fact, index) => fact !== this.#surveyed[index]))) {
      this.#surveyed = facts;
      this.#surveyedMs = frame.nowMs;
      grid.begin(({ share, doubt }, cell, x, y) => {
        share[cell] = isLifeKey(key) ? (life?.shareAt(x, y) ?? 0.5) : shareOf(key, climate, this.#terrain, x, y, tick);
        doubt[cell] = isLifeKey(key) ? (life?.doubtAt(x, y) ?? 1) : 0;
      });
    }
    grid.work(isNew ? Infinity : frame.elapsedMs / 10);
    // Between two classes lies no third.
    const isAtOnce = isNew || key === "biome" || frame.calm;
    grid.ease(isAtOnce ? 1 : easeShare(frame.elapsedMs, frame.unhurried ? 400 : 1500));
    if (isNew || frame.nowMs === this.#surveyedMs || frame.paused || isLifeKey(key)) this.revision = grid.revision;
  }
}

export function shareOf(
  key: LandKey,
  climate: WorldClimate | null,
  terrain: Terrain,
  x: number,
  y: number,
  tick: number,
): number {
  if (key === "soil" || !climate) return shareAlong(OVERLAYS.soil, 100 * soilAround(terrain, x, y));
  const { map } = climate;
  const place = climatePlaceAt(climate, x, y);
  const height = terrain.heightAt(x, y);
  const time = timeOfYearAt(climate, tick);
  if (key === "biome")
    return (BIOMES.indexOf(biomeOf(yearAt(map, place, metresAt(climate, height)))) + 0.5) / PALETTE_SIZE;
  if (key === "temperature") return shareAlong(OVERLAYS[key], meanTemperature(climate, place, height, time));
  if (key === "rain") return shareAlong(OVERLAYS[key], sampleClimate(map, "precipitation", place, time));
  const speed = Math.hypot(sampleClimate(map, "windEast", place, time), sampleClimate(map, "windSouth", place, time));
  return shareAlong(OVERLAYS[key], speed);
}

/** Soil comes in a few steps, whose edges would be jagged. */
function soilAround(terrain: Terrain, x: number, y: number): number {
  let sum = 0;
  for (let near = 0; near < 9; near++)
    sum += terrain.soil[terrain.tileAt(Math.floor(x) + (near % 3) - 1, Math.floor(y) + Math.floor(near / 3) - 1)];
  return sum / 9;
}
