/** How many evolving plants a world starts with, and may have. */
import { expect, test } from "vitest";
import { plantLimitOf, SERVED_WORLD_LIMITS } from "../../../shared/content/limits.ts";
import { PRESETS } from "../../../shared/content/presets.ts";
import type { Rules } from "../../../shared/content/rules.ts";
import { rulesOnLand } from "../../../shared/protocol/flora/cover.ts";
import { rulesOnMap } from "../../../shared/protocol/maps/map-rules.ts";
import { completeRules } from "../../../shared/protocol/rules.ts";
import { checkPlots } from "../../../shared/sim/flora/state.ts";
import { checkStartingNumbers } from "../../../shared/sim/index.ts";

const GREEN = { flora: "evolving", "flora.start": "stock", "world.side": 100, "start.plants": 1000 } as const;

test.each<[Partial<Rules>, number]>([
  [{}, 1000],
  [{ "world.side": 50 }, 250],
  [{ "world.side": 1000 }, 100_000],
  [{ "flora.spacing": 4 }, 250],
  [{ "world.side": 50, "start.plants": 7 }, 7],
  [{ "world.side": 50, flora: "fixed" }, 1000],
])("a cover of 1,000 plants, with %j, starts as %i", (overrides, plants) => {
  expect(rulesOnLand(GREEN, overrides)["start.plants"]).toBe(plants);
});

test("on a heightmap a cover follows the ground, unless it is set", () => {
  const map = { width: 40, height: 40, heights: new Float32Array(1600).map((_, tile) => (tile < 800 ? 0.1 : 0.5)) };
  const levels = { "world.seaLevel": 0.2, "world.walkLevel": 0.9 };
  expect(rulesOnMap(map, GREEN, levels)["start.plants"]).toBe(100);
  expect(rulesOnMap(map, GREEN, { ...levels, "start.plants": 7 })["start.plants"]).toBe(7);
});

test("a server takes every preset at its largest size, and refuses more plots than those have", () => {
  const side = SERVED_WORLD_LIMITS.maxSideTiles;
  const size = { width: side, height: side };
  for (const preset of PRESETS) {
    const rules = rulesOnLand(preset.rules, { "world.side": side });
    expect(() => checkStartingNumbers(rules, SERVED_WORLD_LIMITS)).not.toThrow();
    expect(() => checkPlots(rules, size, SERVED_WORLD_LIMITS)).not.toThrow();
  }
  const close = completeRules(GREEN, { "flora.spacing": 1 });
  expect(() => checkPlots(close, size, SERVED_WORLD_LIMITS)).toThrow(/at most 262144 plots/);
});

test("only a large world of evolving plants may be sown past 30,000", () => {
  const limitOf = (rules: Partial<Rules>) => plantLimitOf(completeRules(GREEN, rules), SERVED_WORLD_LIMITS);
  const limits = [{}, { "world.side": 320 }, { "world.side": 1024 }, { "world.side": 1024, flora: "fixed" as const }];
  expect(limits.map(limitOf)).toEqual([30_000, 51_200, 524_288, 30_000]);
});
