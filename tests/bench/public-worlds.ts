/** `npx tsx tests/bench/public-worlds.ts SEEDS DAYS`: how the server's own worlds fare alone, one JSON line a run. */
import { PUBLIC_WORLDS } from "../../shared/content/public-worlds.ts";
import { TICKS_PER_DAY, TICKS_PER_SECOND } from "../../shared/content/time.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { createChronicler, createWorld, observeTick, step, takeEvents } from "../../shared/sim/index.ts";

const [seeds = "1,2,3", days = "1000"] = process.argv.slice(2);

for (const seed of seeds.split(",").map(Number)) {
  for (const { name, preset, rules } of PUBLIC_WORLDS) {
    const world = createWorld({ preset: findPreset(preset), seed, rules });
    const chronicler = createChronicler(world);
    const notes = [];
    const before = process.cpuUsage();
    while (world.tick < Number(days) * TICKS_PER_DAY) {
      step(world);
      notes.push(...observeTick(chronicler, world, takeEvents(world)));
    }
    const { user, system } = process.cpuUsage(before);
    const seconds = world.tick / TICKS_PER_SECOND;
    const censuses = world.history.map(({ species }) => species);
    const figures = {
      shareOfDaysWith20Wolves: censuses.filter(({ wolf }) => wolf.count >= 20).length / censuses.length,
      extinctions: notes.filter(({ kind }) => kind === "extinction").map(({ species }) => species),
      fewestRabbits: Math.min(...censuses.map(({ rabbit }) => rabbit.count)),
      lastRabbitSpeed: censuses.at(-1)?.rabbit.speed,
      secondsPerEntry: Math.round(seconds / notes.length),
      shareOfCore: (user + system) / 1e6 / seconds,
    };
    console.log(JSON.stringify({ name, seed, ...figures }));
  }
}
