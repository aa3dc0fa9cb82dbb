/** What the picture makes of a climate. Its map is made up: a wet world, with a cold north in January. */
import { signal } from "@preact/signals";
import { describe, expect, it } from "vitest";
import { Camera } from "../../../client/world/camera/camera.ts";
import { Daylight } from "../../../client/world/effects/daylight.ts";
import { Terrain } from "../../../client/world/ground/terrain.ts";
import { OVERLAYS, shareAlong } from "../../../client/world/overlay-scales.ts";
import { shareOf } from "../../../client/world/overlays/measure.ts";
import { EasedGrid } from "../../../client/world/weather/eased-grid.ts";
import { homelandOf } from "../../../client/world/weather/turf-look.ts";
import { Weather } from "../../../client/world/weather/weather.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { createClimateMap, MONTHS, writeMonth } from "../../../shared/protocol/climate/climate-map.ts";
import type { WeatherSpell, WorldClimate } from "../../../shared/protocol/climate/world-climate.ts";
import { terrainOf } from "./hills.ts";

const SIZE = { width: 64, height: 32 };
const [JULY, JANUARY] = [2, 8].map((months) => months * 2 * TICKS_PER_DAY);
const [NORTH, SOUTH] = [2, 30];

const map = createClimateMap(8, 4, true);
for (let month = 0; month < MONTHS; month++) {
  const summer = -Math.cos((2 * Math.PI * month) / MONTHS);
  const warmth = new Float32Array(32).map((_, block) => 8 + (block < 16 ? 16 : -16) * summer);
  writeMonth(map, "day", month, warmth);
  writeMonth(map, "night", month, warmth);
  writeMonth(map, "precipitation", month, new Float32Array(32).fill(80));
}
const facts = { seed: 1, monthDays: 2, latitude: null, tilt: 23, sunlight: 1, metresPerTile: 100, seaHeight: 0 };
const planet: WorldClimate = { ...SIZE, ...facts, isPlanet: true, refresh: null, spells: [], map };

function watch(climate: WorldClimate | null, spells: WeatherSpell[] = []) {
  const weather = new Weather(new Terrain(SIZE, "planet"));
  const link = { climate: signal(climate), spells: signal(spells), clock: signal({}) };
  let nowMs = 0;
  return {
    weather,
    at: (plane: keyof typeof weather.grid.shown, x: number, y: number) =>
      weather.grid.shown[plane][weather.grid.cellAt(x, y)],
    frame: (tick: number, unhurried = true) => {
      link.clock.value = { tick };
      weather.update(link, { nowMs: (nowMs += 50), elapsedMs: 50, calm: false, paused: false, unhurried }, 0);
    },
  };
}

describe("the seasons shown", () => {
  it.each([
    [JANUARY, NORTH, SOUTH],
    [JULY, SOUTH, NORTH],
  ])("are opposite in the two hemispheres, at tick %i", (tick, wintry, summery) => {
    const { frame, at } = watch(planet);
    frame(tick);
    expect([at("snow", 9, wintry), at("leaf", 9, wintry)]).toEqual([1, 0]);
    expect([at("snow", 9, summery), at("leaf", 9, summery)]).toEqual([0, 1]);
  });

  it("never flash, even when a year passes in a second", () => {
    const { frame, at } = watch(planet);
    const snow = Array.from({ length: 100 }, (_, count) => {
      frame(JULY + count * 151, false);
      return at("snow", 9, NORTH);
    });
    expect(Math.max(...snow)).toBeGreaterThan(0);
    expect(Math.max(...snow.slice(1).map((share, index) => Math.abs(share - snow[index])))).toBeLessThan(0.06);
  });

  it("leave a world without a climate alone, but show its spells, across the seam too", () => {
    const plain = watch(null);
    plain.frame(0);
    expect(plain.weather.isShown).toBe(false);
    const { frame, at } = watch(null, [{ kind: "rain", x: 1, y: 16, radius: 8, startTick: 0, endTick: 300 }]);
    frame(0);
    expect([at("rain", 2, 16), at("rain", 62, 16), at("rain", 32, 16)]).toEqual([1, 1, 0]);
  });

  it("make sand of a dry year, and not of a wet one", () => {
    const aridity = (millimetres: number) =>
      homelandOf({ temperature: Array(12).fill(24), precipitation: Array(12).fill(millimetres) }).aridity;
    expect([aridity(3), aridity(200)]).toEqual([1, 0]);
  });
});

it("shows no part of a survey until all of it is done", () => {
  const grid = new EasedGrid(["value"], SIZE, false, 4, 1000);
  grid.begin(({ value }, cell) => (value[cell] = 1));
  for (let row = 0; row < grid.rows; row++) {
    grid.ease(1);
    expect(grid.shown.value[0]).toBe(0);
    grid.work(0);
  }
  expect(Math.min(...grid.shown.value)).toBe(1);
});

describe("night on a planet", () => {
  const darkness = (tick: number, x: number, y: number, speed: 1 | 4 = 1) => {
    const camera = new Camera(new Terrain(SIZE, "planet"));
    camera.moveBy(camera.projection.pictureX(x, y), camera.projection.pictureY(x, y, 0));
    const daylight = new Daylight();
    daylight.update({ tick, speed, paused: false, measuredSpeed: speed }, false, 10_000, planet);
    daylight.aim(camera, 0);
    return Math.round(daylight.darkness);
  };

  it("is half a world from noon, and only at 1x", () => {
    expect([darkness(0, 32, 16), darkness(0, 0, 16), darkness(60, 32, 16), darkness(0, 0, 16, 4)]).toEqual([
      0, 1, 1, 0,
    ]);
  });

  it("lasts through a pole's winter noon, and misses its summer midnight", () => {
    expect([darkness(JANUARY, 32, 0.5), darkness(JULY, 0, 0.5)]).toEqual([1, 0]);
  });
});

describe("the overlays", () => {
  it("put each stop at an even step, and clip beyond the ends", () => {
    expect([-5, 0, 25, 75, 400, 900].map((value) => shareAlong(OVERLAYS.rain, value) * 6)).toEqual([
      0, 0, 2, 3.5, 6, 6,
    ]);
  });

  it.each(["rain", "soil", "wind"] as const)("darken at every step of %s, so that grey alone would do", (key) => {
    const greys = OVERLAYS[key].stops.map(
      ({ colour }) => 3 * (colour >> 16) + 6 * ((colour >> 8) & 255) + (colour & 255),
    );
    for (let stop = 1; stop < greys.length; stop++) expect(greys[stop - 1] - greys[stop]).toBeGreaterThan(200);
  });

  it("show the soil's own water, however near the shore", () => {
    const shore = terrainOf(32, () => ({ dampness: 1, soil: 0.5 }));
    expect(shareOf("soil", null, shore, 9, 9, 0)).toBeCloseTo(0.5);
  });
});
