/** A place's weather now, and its year. */
import { biomeOf } from "../../protocol/climate/biome.ts";
import { latitudeAt } from "../../protocol/climate/calendar.ts";
import { MONTHS } from "../../protocol/climate/climate-map.ts";
import { sampleMonth, warmthAtHeight, yearAt } from "../../protocol/climate/sample.ts";
import { climatePlaceAt, weatherAt } from "../../protocol/climate/weather.ts";
import { metresAt } from "../../protocol/climate/world-climate.ts";
import type { ClimateInspection } from "../../protocol/inspection.ts";
import { levelOf } from "../land/land.ts";
import { climateOf } from "../weather/climate.ts";
import type { World } from "../world.ts";

/** An inspection is sent whenever it differs, so it holds no more digits than anybody reads. */
const rounded = (value: number, steps: number): number => Math.round(value * steps) / steps + 0;

export function inspectWeather(world: World, x: number, y: number): ClimateInspection | null {
  const climate = climateOf(world);
  if (!climate) return null;
  const height = levelOf(world.land, world.topology.tileAt(x, y));
  const metres = metresAt(climate, height);
  const place = climatePlaceAt(climate, x, y);
  const warmth = warmthAtHeight(climate.map, place, metres);
  const monthly = (field: "day" | "night" | "precipitation", added: number): number[] =>
    Array.from({ length: MONTHS }, (_, month) => rounded(sampleMonth(climate.map, field, place, month) + added, 10));
  const { isSnow, ...amounts } = weatherAt(climate, x, y, height, world.tick);
  for (const key of Object.keys(amounts) as (keyof typeof amounts)[]) amounts[key] = rounded(amounts[key], 100);
  return {
    latitude: latitudeAt(climate, y),
    metres: rounded(metres, 1),
    biome: biomeOf(yearAt(climate.map, place, metres)),
    now: { ...amounts, isSnow },
    year: { day: monthly("day", warmth), night: monthly("night", warmth), precipitation: monthly("precipitation", 0) },
  };
}
