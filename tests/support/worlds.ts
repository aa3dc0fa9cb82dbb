/** Small real worlds for tests, and ways to stage a scene in one. */
import { expect } from "vitest";
import type { Rules } from "../../shared/content/rules.ts";
import { SPECIES_KEYS, type SpeciesKey } from "../../shared/content/species.ts";
import { Cover, State, STATE_KEYS } from "../../shared/content/states.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { tankSize } from "../../shared/sim/animals/body.ts";
import { addFounder } from "../../shared/sim/animals/spawn.ts";
import { addRow, rowWithId } from "../../shared/sim/core/table.ts";
import { applyAct, createWorld, loadWorld, step, writePayload, type World } from "../../shared/sim/index.ts";
import { markEdited } from "../../shared/sim/land/land.ts";
import { reseal } from "./saves.ts";

export const LIFELESS = { "start.rabbit": 0, "start.wolf": 0, "start.fox": 0, "start.hawk": 0, "start.plants": 0 };

export function presetWorld(name: string, seed = 1, rules: Partial<Rules> = {}) {
  return createWorld({ preset: findPreset(name), seed, rules });
}

/** Flat and empty, with every animal at the founders' mean of 1.2. */
export function bareWorld(rules: Partial<Rules> = {}, seed = 1) {
  const bare = { "world.side": 64, "world.relief": 0, genetics: "off", "wolf.mateCallTiles": 0 } as const;
  return presetWorld("blank", seed, { ...bare, ...rules });
}

/** A busy little world with everything in it. */
export function livelyWorld(seed: number, rules: Partial<Rules> = {}) {
  const lively = { "world.side": 64, "world.trees": 300, "start.rabbit": 40, "start.wolf": 6, "start.plants": 60 };
  return presetWorld("meadow-small", seed, { ...lively, "start.settled": "on", ...rules });
}

/** The same with evolving plants. They come from the founder, so no change to the stock can reach a test. */
export function evolvingWorld(seed: number, rules: Partial<Rules> = {}) {
  return livelyWorld(seed, { flora: "evolving", "flora.start": "founder", "world.trees": 0, ...rules });
}

/** A copy by way of a save, packed by zlib as a server's checkpoints are, which is far quicker than `saveWorld`. */
export function reloaded(world: World) {
  return loadWorld(reseal(writePayload(world)));
}

export function run(world: World, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) step(world);
}

/** Steps until the condition holds, and says how many ticks that took. */
export function runUntil(world: World, maxTicks: number, condition: () => boolean) {
  for (let tick = 1; tick <= maxTicks; tick++) {
    step(world);
    if (condition()) return tick;
  }
  return expect.fail(`Still not so after ${maxTicks} ticks: ${String(condition)}`);
}

export function pond(world: World, x: number, y: number, radius = 3) {
  return applyAct(world, { power: "add", target: "water", x, y, radius });
}

export function block(world: World, x: number, y: number) {
  const tile = world.topology.tileAt(x, y);
  world.land.cover[tile] = Cover.boulder;
  markEdited(world.land, tile);
}

/** One animal, followed by id, since rows move. It starts facing east. */
export class Actor {
  readonly world: World;
  readonly id: number;

  constructor(world: World, species: SpeciesKey, x: number, y: number) {
    const kind = SPECIES_KEYS.indexOf(species);
    const row = addFounder(world, kind, { x, y }, world.random.arrivals);
    world.ledger[kind].added++;
    this.world = world;
    this.id = world.animals.id[row];
    this.set({ headingX: 1, headingY: 0 });
  }

  get row() {
    return rowWithId(this.world.animals, this.id);
  }

  get state() {
    return STATE_KEYS[this.get("state")];
  }

  get(column: string): number {
    return (this.world.animals as any)[column][this.row];
  }

  set(values: Record<string, number>) {
    for (const [column, value] of Object.entries(values)) (this.world.animals as any)[column][this.row] = value;
    return this;
  }

  /** As fractions of a tank. */
  fill(food: number, water = 1) {
    const tank = tankSize(this.get("size"));
    return this.set({ food: food * tank, water: water * tank });
  }

  /** It rests where it is, still facing east, unless something gives it a reason to move. */
  rest() {
    return this.set({ state: State.idle, idleTicksLeft: 255 });
  }

  /** It gets a new home, which it leads. */
  settleAt(x: number, y: number) {
    const { homes } = this.world;
    const home = addRow(homes);
    [homes.kind[home], homes.x[home], homes.y[home], homes.mother[home]] = [this.get("kind"), x, y, this.get("ref")];
    return this.set({ home: homes.ref[home] });
  }

  /** It cannot move at all. */
  pin() {
    return this.set({ vigour: 0 });
  }

  tilesTo(x: number, y: number) {
    return Math.hypot(this.get("x") - x, this.get("y") - y);
  }
}
