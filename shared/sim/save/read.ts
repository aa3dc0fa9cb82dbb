/** Loading a save or a JSON export. Either may come from anybody: it gives a sound world, or a refusal. */
import { HEADLESS_WORLD_LIMITS, type WorldLimits } from "../../content/limits.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { resumeClimateMap } from "../weather/refresh.ts";
import type { World } from "../world.ts";
import { checkWeather } from "./check-weather.ts";
import { checkWorld } from "./check.ts";
import { unseal } from "./envelope.ts";
import { readExport } from "./json/read.ts";
import { isJsonObject } from "./json/text.ts";
import { readPayload } from "./payload.ts";
import { Flaw, flawed } from "./refusals.ts";

export function loadWorld(file: Uint8Array, limits: WorldLimits = HEADLESS_WORLD_LIMITS): World {
  if (file.length === 0) throw new Refusal("The file is empty, so it is not a Wildmere save.");
  const form = isJsonObject(file) ? "export" : "save";
  try {
    const world = form === "export" ? readExport(file, limits) : readPayload(unseal(file, limits.maxSaveBytes), limits);
    checkWorld(world);
    checkWeather(world);
    resumeClimateMap(world);
    return world;
  } catch (error) {
    throw error instanceof Flaw ? flawed(form, error) : error;
  }
}
