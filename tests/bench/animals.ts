/** Can one core tick 20,000 animals, under the full rules, ten times a second? */
import type { Rules } from "../../shared/content/rules.ts";
import { TICKS_PER_DAY, TICKS_PER_SECOND } from "../../shared/content/time.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { countLife, createWorld, step } from "../../shared/sim/index.ts";
import { timeOneDay } from "./timing.ts";

const ANIMALS = 20_000;
/** Founders are idle at first, which would flatter the figure. */
const WARM_UP_DAYS = 10;
const REPEATS = 3;
const SIDE_TILES = 1600;
const MEADOWS = (SIDE_TILES / 300) ** 2;

/** The meadow at its own density of lakes, plants and founders, with the small meadow's trees to route round. */
const LARGE_MEADOW: Partial<Rules> = {
  "world.side": SIDE_TILES,
  "world.trees": 46.2,
  "start.rabbit": Math.round(230 * MEADOWS),
  "start.wolf": Math.round(75 * MEADOWS),
  "start.plants": Math.round(400 * MEADOWS),
};

function measure(collisions: Rules["collisions"]) {
  const world = createWorld({ preset: findPreset("meadow"), seed: 1, rules: { ...LARGE_MEADOW, collisions } });
  while (world.tick < WARM_UP_DAYS * TICKS_PER_DAY) step(world);
  const days = Array.from({ length: REPEATS }, () => timeOneDay(world));
  const rates = days.map(({ seconds }) => TICKS_PER_DAY / seconds);
  const fewest = Math.min(...days.map((day) => day.fewest));
  const stepsPerSecond = days.reduce((sum, day) => sum + day.animalSteps / day.seconds, 0) / REPEATS;
  const isMet = fewest >= ANIMALS && Math.min(...rates) >= TICKS_PER_SECOND;
  const { rabbit, wolf, plants } = countLife(world);
  console.log(
    `\nCollisions ${collisions}: never fewer than ${fewest} animals; at the end ${rabbit} rabbits, ${wolf} wolves, ${plants} plants`,
  );
  console.log(`  ticks a second        ${rates.map((rate) => rate.toFixed(1)).join(", ")}`);
  console.log(`  slowest tick          ${Math.max(...days.map((day) => day.slowestMs)).toFixed(0)} ms`);
  console.log(`  animal-steps a second ${Math.round(stepsPerSecond)}`);
  console.log(`  ${ANIMALS} animals at ${TICKS_PER_SECOND} ticks a second: ${isMet ? "met" : "NOT MET"}`);
  return isMet;
}

export function animals() {
  console.log(
    `\nMeadow rules on ${SIDE_TILES} × ${SIDE_TILES} tiles; ${REPEATS} days timed, after ${WARM_UP_DAYS} to warm up`,
  );
  return ![measure("off"), measure("on")].includes(false);
}
