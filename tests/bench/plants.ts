/** Do 250,000 evolving plants, with their seeds, cost less than a twentieth of a core at 1x? */
import { mean, sum } from "d3-array";
import { TICKS_PER_DAY, TICKS_PER_SECOND } from "../../shared/content/time.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { createWorld } from "../../shared/sim/index.ts";
import { livingRows, NO_ANIMALS, runDays } from "../support/flora.ts";
import { timeOneDay } from "./timing.ts";

const PLANTS = 250_000;
/** They grow a little in number while it warms up. */
const SOWN = 246_000;
const MOST_OF_A_CORE = 0.05;
const WARM_UP_DAYS = 10;
const DAYS = 5;
/** Always in season, since a dormant plant would flatter the figure. */
const LAND = { "world.side": 798, "flora.spacing": 2, "climate.latitude": 5, "world.rivers": 0, ...NO_ANIMALS };

function shareOfCore(count: number) {
  const world = createWorld({ preset: findPreset("valley"), seed: 1, rules: { ...LAND, "start.plants": count } });
  runDays(world, WARM_UP_DAYS);
  const days = Array.from({ length: DAYS }, () => ({ ...timeOneDay(world), plants: livingRows(world).length }));
  return {
    share: sum(days, (day) => day.seconds) / ((DAYS * TICKS_PER_DAY) / TICKS_PER_SECOND),
    plants: Math.round(mean(days, (day) => day.plants)!),
    seeds: world.seeds.count,
    slowestMs: Math.max(...days.map((day) => day.slowestMs)),
  };
}

export function plants() {
  const percent = (share: number) => `${(100 * share).toFixed(1)}% of a core`;
  const [bare, green] = [shareOfCore(0), shareOfCore(SOWN)];
  const cost = green.share - bare.share;
  const isMet = green.plants >= PLANTS && cost < MOST_OF_A_CORE;
  console.log(`\nA tropical valley of ${LAND["world.side"]} tiles a side; ${DAYS} days timed, after ${WARM_UP_DAYS}`);
  console.log(`  bare land, with its weather  ${percent(bare.share)}`);
  console.log(`  with ${green.plants} plants and ${green.seeds} seeds  ${percent(green.share)}`);
  console.log(`  slowest tick                 ${green.slowestMs.toFixed(0)} ms`);
  console.log(`  the plants cost ${percent(cost)}: ${isMet ? "met" : "NOT MET"}`);
  return isMet;
}
