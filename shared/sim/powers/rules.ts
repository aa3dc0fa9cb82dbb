/** Changing the rules of a running world, between two ticks. */
import type { Rules } from "../../content/rules.ts";
import { parseLiveRules } from "../../protocol/rules.ts";
import { keepFliersInSky } from "../animals/height.ts";
import { createKinds } from "../animals/kinds.ts";
import { askForRefresh } from "../weather/refresh.ts";
import type { World } from "../world.ts";
import { moveSea } from "./edits.ts";

const CLIMATE_CAUSES = ["water.seaRise", "climate.sunlight", "climate.tilt"] as const;

export function changeRules(world: World, rules: Partial<Rules>): void {
  const before = { ...world.rules };
  Object.assign(world.rules, parseLiveRules(rules));
  const hasChanged = (key: keyof Rules): boolean => world.rules[key] !== before[key];
  if (hasChanged("water.seaRise")) {
    moveSea(world, world.rules["water.seaRise"]);
    keepFliersInSky(world);
  }
  if (CLIMATE_CAUSES.some(hasChanged)) askForRefresh(world);
  world.waters.steadyHour = null;
  createKinds(world.rules).forEach((kind, index) => Object.assign(world.kinds[index], kind));
}
