/** How well the chronicle's warnings foretell extinctions: `tsx tests/bench/warnings.ts PRESET SEEDS DAYS`. */
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { createChronicler, createWorld, observeTick, step, takeEvents } from "../../shared/sim/index.ts";

const [preset = "meadow-small", seeds = "10", days = "300"] = process.argv.slice(2);
const leadDays: number[] = [];
const totals = { extinctions: 0, warnings: 0, recoveries: 0 };

for (let seed = 1; seed <= Number(seeds); seed++) {
  const world = createWorld({ preset: findPreset(preset), seed, rules: { immigration: "on" } });
  const chronicler = createChronicler(world);
  const warnedAt = new Map<unknown, number>();
  while (world.tick < Number(days) * TICKS_PER_DAY) {
    step(world);
    for (const { kind, species, tick, text } of observeTick(chronicler, world, takeEvents(world))) {
      if (kind !== "warning" && kind !== "recovery" && kind !== "extinction") continue;
      console.log(`seed ${seed}, day ${Math.floor(tick / TICKS_PER_DAY)}: ${text}`);
      const warned = warnedAt.get(species);
      if (kind === "extinction" && warned !== undefined) leadDays.push((tick - warned) / TICKS_PER_DAY);
      totals[kind === "recovery" ? "recoveries" : (`${kind}s` as const)]++;
      if (kind === "warning") warnedAt.set(species, tick);
      else warnedAt.delete(species);
    }
  }
}
leadDays.sort((one, other) => one - other);
console.log({
  ...totals,
  foretold: leadDays.length,
  leastDays: leadDays[0],
  medianDays: leadDays[leadDays.length >> 1],
});
