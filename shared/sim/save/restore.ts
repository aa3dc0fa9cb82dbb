/** The steps from a file to a world that both forms share, each checked against the limits before it allocates. */
import type { WorldLimits } from "../../content/limits.ts";
import type { Rules } from "../../content/rules.ts";
import { completeRules, parseRules } from "../../protocol/rules.ts";
import { MAX_ROWS, reserveRows } from "../core/table.ts";
import { createEmptyWorld, STREAM_NAMES, type World } from "../world.ts";
import type { Facts } from "./header.ts";
import { mustBe, tooLarge, type Form } from "./refusals.ts";
import { bytesPerValue, SPECS, type TableName } from "./saved-columns.ts";

export function readRules(form: Form, facts: Facts, { maxSideTiles }: WorldLimits): Rules {
  const rules = completeRules(parseRules(facts.rules));
  const side = rules["world.side"];
  if (side > maxSideTiles) throw tooLarge(form, `its world is ${side} tiles a side`, maxSideTiles);
  const longer = Math.max(facts.size.width, facts.size.height);
  if (longer !== side) throw mustBe("the longer side of its size", `${side}, as world.side says`, longer);
  if (rules["world.shape"] === "planet" && facts.size.width !== 2 * facts.size.height)
    throw mustBe("size.width", "twice size.height on a planet", facts.size.width);
  return rules;
}

/** Its columns are still to be filled. */
export function startWorld(facts: Facts, rules: Rules, limits: WorldLimits): World {
  const world = createEmptyWorld(facts.preset, facts.seed, rules, limits, facts.size);
  world.tick = facts.tick;
  world.history = facts.history;
  Object.assign(world.waters, facts.water);
  Object.assign(world.weather, facts.weather);
  Object.assign(world.flora, facts.flora);
  world.land.wadeDepth = rules["water.wadeDepth"];
  for (const name of STREAM_NAMES) world.random[name].state.set(facts.random[name]);
  world.kinds.forEach(({ key }, kind) => (world.ledger[kind] = facts.ledger[key]));
  return world;
}

/** A free slot takes four bytes of a file but a whole row of memory, so it counts as a row. */
function maxSlots(name: TableName, { maxSaveBytes }: WorldLimits): number {
  const rowBytes = Object.values(SPECS[name]).reduce((sum, spec) => sum + spec.width * bytesPerValue(spec), 0);
  return Math.min(MAX_ROWS, Math.floor(maxSaveBytes / rowBytes));
}

export function makeRoom(form: Form, world: World, name: TableName, slots: number): void {
  const limit = maxSlots(name, world.limits);
  if (slots > limit) throw tooLarge(form, `it needs room for ${slots} ${name}`, limit);
  reserveRows(world[name], slots);
}
