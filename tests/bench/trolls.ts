/** `npx tsx tests/bench/trolls.ts WORLDS SEEDS DAYS [STRATEGIES]`: what trolls do to a world, one JSON line a run. */
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { createWorld } from "../../shared/sim/index.ts";
import { STRATEGIES, troll } from "../support/trolls.ts";

const [presets = "valley,meadow", seeds = "1,2,3", days = "150", strategies = Object.keys(STRATEGIES).join()] =
  process.argv.slice(2);

for (const seed of seeds.split(",").map(Number)) {
  for (const preset of presets.split(",")) {
    for (const strategy of strategies.split(",") as (keyof typeof STRATEGIES)[]) {
      const world = createWorld({ preset: findPreset(preset), seed, rules: { immigration: "off" } });
      const done = troll(world, STRATEGIES[strategy], Number(days));
      const fates = SPECIES_KEYS.map((key) => {
        const counts = world.history.map(({ species }) => species[key].count);
        const mean = Math.round(counts.reduce((sum, count) => sum + count) / counts.length);
        const endedOn = counts.at(-1) === 0 ? counts.findLastIndex((count) => count > 0) + 1 : null;
        return [key, { mean, fewest: Math.min(...counts), last: counts.at(-1), endedOn }];
      });
      console.log(JSON.stringify({ preset, seed, strategy, ...Object.fromEntries(fates), done }));
    }
  }
}
