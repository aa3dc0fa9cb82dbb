/** The overlays on offer, the climate chart's axes, and the weather in words. */
import { signal } from "@preact/signals";
import fc from "fast-check";
import { expect, it } from "vitest";
import { describeMark } from "../../../client/ui/chart/act-marks.ts";
import { describeYear, formatDegrees } from "../../../client/ui/climate/climate-words.ts";
import { precipitationAxis, shareOf, temperatureAxis } from "../../../client/ui/climate/climograph-scales.ts";
import { localWeather } from "../../../client/ui/climate/local-weather.ts";
import { describeWind, skyOf } from "../../../client/ui/climate/weather-words.ts";
import { describeTime } from "../../../client/ui/clock/clock-words.ts";
import { EMPTY_DRAFT, requestOf } from "../../../client/ui/front/world-draft.ts";
import { OverlayChoice } from "../../../client/ui/overlay/overlay-choice.ts";
import { hourAt } from "../../../shared/protocol/climate/calendar.ts";
import { createClimateMap } from "../../../shared/protocol/climate/climate-map.ts";
import type { WorldClimate } from "../../../shared/protocol/climate/world-climate.ts";

const PLANET: WorldClimate = {
  width: 360,
  height: 180,
  isPlanet: true,
  seed: 1,
  monthDays: 2,
  latitude: null,
  tilt: 23.44,
  sunlight: 1,
  metresPerTile: 100,
  seaHeight: 0,
  refresh: null,
  spells: [],
  map: createClimateMap(8, 4, true),
};
const JULY_NOON = { tick: 360, paused: true, speed: 1, measuredSpeed: 0 } as const;

it.each([
  [true, ["temperature", "rain", "soil", "wind", "biome", null]],
  [false, ["soil", null]],
])("cycles through the overlays and back to none, with a climate: %s", (hasClimate, round) => {
  const choice = new OverlayChoice(signal(hasClimate));
  const shown = round.map(() => {
    choice.cycle(1);
    return choice.shown.value;
  });
  expect(shown).toEqual(round);
  choice.open();
  expect(choice.shown.value).toBe(round.at(-2));
});

it("keeps every month, and freezing, inside the chart", () => {
  const year = (min: number, max: number): fc.Arbitrary<number[]> =>
    fc.array(fc.integer({ min, max }), { minLength: 1 });
  fc.assert(
    fc.property(year(-273, 300), year(0, 65_535), (degrees, millimetres) => {
      const shares = [
        ...[0, ...degrees].map((value) => shareOf(temperatureAxis(degrees), value)),
        ...millimetres.map((value) => shareOf(precipitationAxis(millimetres), value)),
      ];
      expect(shares.filter((share) => !(share >= 0 && share <= 1))).toEqual([]);
    }),
    { seed: 1 },
  );
  expect(temperatureAxis([-4, 27])).toEqual({ low: -10, step: 10 });
});

it("names the season where the camera looks, and none at the equator or without tilt", () => {
  const seasons = (climate: WorldClimate): unknown[] =>
    [40, 90, 140].map((y) => localWeather(climate, { x: 180, y }, 0, JULY_NOON).season);
  expect(seasons(PLANET)).toEqual(["summer", null, "winter"]);
  expect(seasons({ ...PLANET, tilt: 0 })).toEqual([null, null, null]);
});

it("tells the hour where the camera looks, and holds the sky still at speed", () => {
  const times = [180, 270, 359].map((x) => describeTime(JULY_NOON, hourAt(PLANET, x, 90, JULY_NOON.tick)));
  expect(times).toEqual(["Day 3 · 12:00", "Day 3 · 18:00", "Day 3 · 00:00"]);
  expect(localWeather(PLANET, { x: 0, y: 90 }, 0, JULY_NOON).isNight).toBe(true);
  expect(localWeather(PLANET, { x: 0, y: 90 }, 0, { ...JULY_NOON, paused: false, speed: 16 }).sky).toBeNull();
});

it("names a wind for where it comes from, and snow only while it falls", () => {
  const winds = [
    [5, 0],
    [0, 2],
    [0, -2],
    [-7, 7],
    [0.1, 0],
  ].map(([windEast, windSouth]) => describeWind({ windEast, windSouth }));
  expect(winds).toEqual([
    "Fresh west wind",
    "Light north wind",
    "Light south wind",
    "Strong north-east wind",
    "Still air",
  ]);
  expect([0, 0.5].map((intensity) => skyOf({ cloud: 0.8, intensity, isSnow: true }))).toEqual(["overcast", "snow"]);
});

it("puts a chart into words", () => {
  const day = [1, 3, 8, 12, 17, 21, 24, 23, 18, 12, 6, 2];
  const words = describeYear({ day, night: day.map((degrees) => degrees - 8), precipitation: day.map(() => 100) });
  expect(words).toMatch(/24\s°C in July, .* −7\s°C in January\. .* 1,200 mm a year/);
  expect(formatDegrees(-0.2)).toMatch(/^0\s°C$/);
});

it("marks a call for rain without counting it", () => {
  expect(describeMark({ day: 1, who: "you", power: "add", target: "rain", changed: 2, lastDabMs: 0 })).toBe(
    "you: called rain",
  );
});

it("reads a latitude as people write it, and only where the form shows one", () => {
  const read = (text: string, preset = "valley"): unknown =>
    requestOf({ ...EMPTY_DRAFT, preset, typed: { "climate.latitude": text } }).rules?.["climate.latitude"];
  expect(["60", "-30", "−30", "30 s", "12.5° N", ""].map((text) => read(text))).toEqual([
    60,
    -30,
    -30,
    -30,
    12.5,
    undefined,
  ]);
  for (const text of ["91", "-30 S", "north"]) expect(() => read(text)).toThrow(/climate\.latitude/);
  expect([read("north", "planet"), read("north", "meadow")]).toEqual([undefined, undefined]);
});
