/** The verdicts in docs/what-if.md: `npx tsx tests/bench/compare.ts [SEEDS] [ACTS]`. Each is a default comparison on day 5 of a valley. */
import { cross, range } from "d3-array";
import { Comparison } from "../../client/trial/comparison.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { Act } from "../../shared/protocol/acts.ts";
import { tellEffects } from "../../shared/protocol/comparison-words.ts";
import { clearEffects, COMPARISON } from "../../shared/protocol/comparison.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { writeTrialHead } from "../../shared/protocol/trial.ts";
import * as sim from "../../shared/sim/index.ts";
import { run } from "../support/worlds.ts";

const everywhere = (act: Omit<Act, "x" | "y" | "radius">): Act[] =>
  cross(range(40, 300, 75), range(40, 300, 75), (x, y) => ({ ...act, x, y, radius: 60 }));

const STROKES: Record<string, Act[]> = {
  nothing: [{ power: "remove", target: "fire", x: 100, y: 100, radius: 1 }],
  draining: [...everywhere({ power: "remove", target: "spring" }), ...everywhere({ power: "remove", target: "water" })],
  wolves: everywhere({ power: "add", target: "wolf", count: 10 }),
};

const [seeds = "1,2,3", names = Object.keys(STROKES).join()] = process.argv.slice(2);
for (const seed of seeds.split(",").map(Number)) {
  const world = sim.createWorld({ preset: findPreset("valley"), seed });
  run(world, 5 * TICKS_PER_DAY);
  const { tick } = world;
  for (const name of names.split(",")) {
    const stroke = STROKES[name].map((act) => ({ tick, deed: { type: "act", act } as const }));
    const commons = sim.createCommons(world);
    const head = writeTrialHead({ rulesVersion: sim.RULES_VERSION, commons, leadUp: [], tick, stroke, since: stroke });
    const fetch = async () => Buffer.concat([head, sim.saveWorld(world)]);
    const hire = () => ({ play: async ({ leg }) => sim.playLeg(leg), stop() {} });
    const comparison = new Comparison({ fetch, hire, players: 1 }, "stroke");
    const before = process.cpuUsage();
    await comparison.pursue();
    const seconds = Math.round(process.cpuUsage(before).user / 1e6);
    console.log(
      `seed ${seed}, ${seconds} s of CPU: ${tellEffects(clearEffects(comparison.runs.value), name, COMPARISON.days)}`,
    );
  }
}
