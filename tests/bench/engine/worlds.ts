/** The large worlds that the engine is measured on. */
import type { Rules } from "../../../shared/content/rules.ts";
import { findPreset } from "../../../shared/protocol/rules.ts";
import { createWorld } from "../../../shared/sim/index.ts";

/** The yardstick's size and founders, under the highlands' rules. */
export function flatHighlands() {
  const founders = { "start.rabbit": 16_000, "start.fox": 3000, "start.hawk": 3000 };
  const rules = { "world.side": 1000, "world.relief": 0, "world.seaLevel": 0, ...founders };
  return createWorld({ preset: findPreset("highlands"), seed: 1, rules });
}

/** At the meadow's own density of lakes, plants and founders, with the small meadow's trees to route round. */
export function largeMeadow(sideTiles: number, collisions: Rules["collisions"] = "off") {
  const meadows = (sideTiles / 300) ** 2;
  const rules = {
    "world.side": sideTiles,
    "world.trees": 46.2,
    "start.rabbit": Math.round(230 * meadows),
    "start.wolf": Math.round(75 * meadows),
    "start.plants": Math.round(400 * meadows),
    collisions,
  };
  return createWorld({ preset: findPreset("meadow"), seed: 1, rules });
}

/** Sixteen times the preset's area, and more thickly settled. A few of each die while it runs. */
export function crowdedPlanet() {
  const founders = { "start.rabbit": 52_000, "start.wolf": 2000, "start.fox": 2000, "start.hawk": 1500 };
  const rules = { "world.side": 2048, "start.plants": 252_000, ...founders };
  return createWorld({ preset: findPreset("planet"), seed: 1, rules });
}
