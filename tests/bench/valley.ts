/**
 * `npx tsx tests/bench/valley.ts TRIAL SEEDS [DAYS] [PRESET]`: the trials of docs/wildlife.md, one JSON line a seed.
 * TRIAL is lasts, drained, speed or coat. Immigration is off in all of them.
 */
import type { Rules } from "../../shared/content/rules.ts";
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import { TICKS_PER_DAY, TICKS_PER_SECOND } from "../../shared/content/time.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { Random } from "../../shared/sim/core/random.ts";
import * as sim from "../../shared/sim/index.ts";
import { depthOf } from "../../shared/sim/land/land.ts";
import { centreX, centreY } from "../../shared/sim/land/topology.ts";
import { livingRows } from "../../shared/sim/view/census.ts";

const [trial = "lasts", seeds = "1,2,3,4,5,6,7,8,9,10", daysAsked, preset = "valley"] = process.argv.slice(2);

/** A quarter of the valley, for the trials of selection. */
const QUARTER = { "world.side": 160, "start.rabbit": 250, "start.wolf": 0, "start.fox": 0, "start.hawk": 0 };
const WOLVES_KEPT = 20;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const round = (value: number) => Number(value.toPrecision(3));
const rabbitsOf = (world: sim.World) => world.history.at(-1)!.species.rabbit;

function open(seed: number, rules: Partial<Rules> = {}) {
  return sim.createWorld({ preset: findPreset(preset), seed, rules: { immigration: "off", ...rules } });
}

function playDay(world: sim.World, afterTick = () => {}) {
  for (let tick = 0; tick < TICKS_PER_DAY; tick++) {
    sim.step(world);
    afterTick();
  }
}

function lasts(seed: number, days = 1000) {
  const world = open(seed);
  const lost = () => SPECIES_KEYS.filter((key) => world.history.at(-1)!.species[key].count === 0);
  const before = process.cpuUsage();
  while (world.tick < days * TICKS_PER_DAY && lost().length === 0) playDay(world);
  const { user, system } = process.cpuUsage(before);
  const counts = SPECIES_KEYS.map((key) => world.history.map(({ species }) => species[key].count));
  const yearDays = 12 * world.rules["climate.monthDays"];
  const years = Array.from({ length: Math.floor(counts[0].length / yearDays) }, (_, year) =>
    counts[0].slice(year * yearDays, (year + 1) * yearDays),
  );
  return {
    day: world.tick / TICKS_PER_DAY,
    lost: lost(),
    leastMeanMost: counts.map((each) => [Math.min(...each), Math.round(mean(each)), Math.max(...each)]),
    yearlySwing: round(mean(years.map((year) => Math.max(...year) / Math.min(...year)))),
    timesRealTime: Math.round(world.tick / TICKS_PER_SECOND / ((user + system) / 1e6)),
  };
}

/** From day 10, a player fills in whatever water there is, once a day. */
function drained(seed: number, days = 100) {
  const world = open(seed);
  const { land, topology } = world;
  for (let day = 0; day < days && sim.livingAnimals(world) > 0; day++) {
    for (let tile = 0; day >= 10 && tile < land.open.length; tile++) {
      if (depthOf(land, tile) === 0) continue;
      const place = { x: centreX(topology, tile), y: centreY(topology, tile) };
      sim.applyAct(world, { power: "remove", target: "water", ...place, radius: 16 });
    }
    playDay(world);
  }
  return { day: world.tick / TICKS_PER_DAY, left: sim.countLife(world), rabbitsDied: world.ledger[0].died };
}

/** A player keeps up the wolves' number each midnight, setting each down beside some rabbit. */
function keepWolves(seed: number, days: number, wolves: number, rules: Partial<Rules> = {}) {
  const world = open(seed, { ...QUARTER, ...rules });
  const random = new Random(seed, "player");
  const chronicler = sim.createChronicler(world);
  const snowShares = [];
  let toldOnDay: number | null = null;
  for (let day = 0; day < days && rabbitsOf(world).count > 0; day++) {
    const { x, y } = world.animals;
    const places = livingRows(world, 0).map((row) => ({ x: x[row], y: y[row] }));
    snowShares.push(mean(places.map((at) => Number(world.land.snow[world.topology.tileAt(at.x, at.y)] > 0.01))));
    for (let wolf = sim.countLife(world).wolf; wolf < wolves; wolf++)
      sim.applyAct(world, {
        power: "add",
        target: "wolf",
        ...places[random.below(places.length)],
        radius: 16,
        count: 1,
      });
    playDay(world, () => {
      const notes = sim.observeTick(chronicler, world, sim.takeEvents(world));
      if (notes.some(({ text }) => /^Rabbits are \d+% faster/.test(text))) toldOnDay ??= day + 1;
    });
  }
  return { ...rabbitsOf(world), onSnow: round(mean(snowShares)), toldOnDay };
}

function speed(seed: number, days = 100) {
  const [treated, control] = [WOLVES_KEPT, 0].map((wolves) => keepWolves(seed, days, wolves));
  return { treated, control, difference: treated.speed! - control.speed! };
}

/** With no seasons, snow lies all year in the north and never further south. Plants are fixed, since few grow under it. */
function coat(seed: number, days = 100) {
  const still = { "climate.tilt": 0, flora: "fixed", "start.plants": 400 } as const;
  const [treated, control] = [65, 35].map((latitude) =>
    keepWolves(seed, days, WOLVES_KEPT, { ...still, "climate.latitude": latitude }),
  );
  return { treated, control, difference: treated.coat! - control.coat! };
}

const play = new Map<string, (seed: number, days?: number) => object>(
  Object.entries({ lasts, drained, speed, coat }),
).get(trial);
if (!play) throw new Error(`There is no trial called "${trial}". Choose lasts, drained, speed or coat.`);
const differences: number[] = [];
for (const seed of seeds.split(",").map(Number)) {
  const result = play(seed, daysAsked ? Number(daysAsked) : undefined);
  console.log(JSON.stringify({ trial, preset, seed, ...result }));
  if ("difference" in result) differences.push(result.difference as number);
}
if (differences.length > 1) {
  const middle = mean(differences);
  const error = Math.sqrt(mean(differences.map((each) => (each - middle) ** 2)) / (differences.length - 1));
  console.log(JSON.stringify({ trial, meanDifference: round(middle), standardError: round(error) }));
}
