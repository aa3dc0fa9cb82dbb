/** A short game that touches terrain, every power and every system, for comparing one JavaScript engine with another. */
import { POWERS } from "../../shared/content/powers.ts";
import { PRESETS } from "../../shared/content/presets.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import { completeRules, findPreset } from "../../shared/protocol/rules.ts";
import { applyAct, createWorld, hashWorld, step } from "../../shared/sim/index.ts";

export function playAndHash() {
  const rules = {
    "world.side": 96,
    "start.rabbit": 60,
    "start.wolf": 8,
    "start.plants": 60,
    collisions: "on",
  } as const;
  const world = createWorld({ preset: findPreset("valley"), seed: 5, rules });
  for (const { power, target } of POWERS) {
    applyAct(world, { power, target, x: 70.3, y: 60.7, radius: target === "water" ? 3 : 9 });
    for (let tick = 0; tick < TICKS_PER_DAY / 3; tick++) step(world);
  }
  return hashWorld(world);
}

/** The first hours of each preset. A large one is shrunk, with as many founders to a tile. */
export function hashPresets() {
  return PRESETS.map((preset) => {
    const shipped = completeRules(preset.rules)["world.side"];
    const side = Math.min(shipped, preset.rules["world.shape"] === "planet" ? 192 : 128);
    const founders = Object.entries(preset.rules)
      .filter(([rule, value]) => rule.startsWith("start.") && typeof value === "number")
      .map(([rule, count]) => [rule, Math.ceil(Number(count) * (side / shipped) ** 2)]);
    const world = createWorld({ preset, seed: 1, rules: { ...Object.fromEntries(founders), "world.side": side } });
    for (let tick = 0; tick < TICKS_PER_DAY / 4; tick++) step(world);
    return `${preset.name} ${hashWorld(world)}`;
  });
}
