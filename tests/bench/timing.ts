import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import { livingAnimals, step, type World } from "../../shared/sim/index.ts";

export function timeOneDay(world: World) {
  const day = { fewest: Infinity, animalSteps: 0, slowestMs: 0, seconds: 0 };
  for (let tick = 0; tick < TICKS_PER_DAY; tick++) {
    const animals = livingAnimals(world);
    const [cpuBefore, clockBefore] = [process.cpuUsage(), performance.now()];
    step(world);
    const clockMs = performance.now() - clockBefore;
    const { user, system } = process.cpuUsage(cpuBefore);
    // CPU time counts the collector's threads, so the longer of the two is what one core would need.
    day.seconds += Math.max(clockMs / 1e3, (user + system) / 1e6);
    day.slowestMs = Math.max(day.slowestMs, clockMs);
    day.fewest = Math.min(day.fewest, animals);
    day.animalSteps += animals;
  }
  return day;
}
