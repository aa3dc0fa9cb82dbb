/** The trials of the valley's wildlife, for docs/validation.md and for their short forms. Immigration is off in all. */
import type { Rules } from "../../shared/content/rules.ts";
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { Random } from "../../shared/sim/core/random.ts";
import * as sim from "../../shared/sim/index.ts";
import { depthOf } from "../../shared/sim/land/land.ts";
import { centreX, centreY } from "../../shared/sim/land/topology.ts";
import { livingRows } from "../../shared/sim/view/census.ts";

/** About a quarter of the valley, with rabbits alone. */
export const QUARTER = {
  "world.side": 160,
  "start.plants": 2250,
  "start.rabbit": 250,
  "start.wolf": 0,
  "start.fox": 0,
  "start.hawk": 0,
};
/** Wolves for each rabbit: about twice what the valley keeps by itself. */
export const HEAVY_PRESSURE = 1 / 8;

/** With no seasons, snow lies all year in the north and never in the valley. Plants are fixed, since few grow under it. */
const SEASONLESS = { "climate.tilt": 0, flora: "fixed", "start.plants": 400 } as const;
export const SNOWY = { ...SEASONLESS, "climate.latitude": 62 };
export const SNOWLESS = { ...SEASONLESS, "climate.latitude": 45 };

export function open(seed: number, rules: Partial<Rules> = {}, preset = "valley") {
  return sim.createWorld({ preset: findPreset(preset), seed, rules: { immigration: "off", ...rules } });
}

export const rabbitsOf = (world: sim.World) => world.history.at(-1)!.species.rabbit;
export const lostIn = (world: sim.World) => SPECIES_KEYS.filter((key) => sim.countLife(world)[key] === 0);

function playDay(world: sim.World, afterTick = () => {}) {
  for (let tick = 0; tick < TICKS_PER_DAY; tick++) {
    sim.step(world);
    afterTick();
  }
}

/** It stops early if a species is lost. */
export function leaveAlone(world: sim.World, days: number) {
  for (let day = 0; day < days && lostIn(world).length === 0; day++) playDay(world);
}

/** A player fills in whatever water there is, once a day, until no animal is left. */
export function drain(world: sim.World, days: number) {
  const { land, topology } = world;
  for (let day = 0; day < days && sim.livingAnimals(world) > 0; day++) {
    for (let tile = 0; tile < land.open.length; tile++) {
      if (depthOf(land, tile) === 0) continue;
      const place = { x: centreX(topology, tile), y: centreY(topology, tile) };
      sim.applyAct(world, { power: "remove", target: "water", ...place, radius: 16 });
    }
    playDay(world);
  }
}

/** Each midnight a player makes up the wolves' number, setting each down near some rabbit. Yields the day's news. */
export function* keepWolves(world: sim.World, wolvesPerRabbit: number, days: number) {
  const random = new Random(world.seed, "player");
  const chronicler = sim.createChronicler(world);
  for (let day = 0; day < days && rabbitsOf(world).count > 0; day++) {
    const { x, y } = world.animals;
    const places = livingRows(world, 0).map((row) => ({ x: x[row], y: y[row] }));
    for (let wolves = sim.countLife(world).wolf; wolves < wolvesPerRabbit * places.length; wolves++) {
      const place = places[random.below(places.length)];
      sim.applyAct(world, { power: "add", target: "wolf", ...place, radius: 16, count: 1 });
    }
    const news: string[] = [];
    playDay(world, () => {
      for (const { text } of sim.observeTick(chronicler, world, sim.takeEvents(world))) news.push(text);
    });
    yield news;
  }
}

export function tellsOf(change: "faster" | "paler", news: readonly string[]) {
  return news.some((text) => new RegExp(`^Rabbits are \\d+% ${change}`).test(text));
}
