/** Changing the rules of a running world, between two ticks. */
import type { Rules } from "../../content/rules.ts";
import { parseLiveRules } from "../../protocol/rules.ts";
import { createKinds } from "../animals/kinds.ts";
import type { World } from "../world.ts";

export function changeRules(world: World, rules: Partial<Rules>): void {
  Object.assign(world.rules, parseLiveRules(rules));
  world.waters.steadyHour = null;
  createKinds(world.rules).forEach((kind, index) => Object.assign(world.kinds[index], kind));
}
