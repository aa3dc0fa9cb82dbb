import fc from "fast-check";
import { expect, test } from "vitest";
import { POWERS } from "../../../../shared/content/powers.ts";
import type { Act } from "../../../../shared/protocol/acts.ts";
import { Refusal } from "../../../../shared/protocol/refusal.ts";
import { setGoal } from "../../../../shared/sim/animals/behaviour/goals.ts";
import { State } from "../../../../shared/content/states.ts";
import { moveAnimals } from "../../../../shared/sim/animals/movement.ts";
import * as sim from "../../../../shared/sim/index.ts";
import { depthOf } from "../../../../shared/sim/land/land.ts";
import { expectBudgetToClose, settle, shapedWorld, use } from "../../../support/water.ts";
import { Actor, presetWorld, reloaded, run, runUntil } from "../../../support/worlds.ts";

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

function tryAct(world: sim.World, act: Act) {
  try {
    sim.applyAct(world, act);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function strays({ animals, plants, kinds, land, topology }: sim.World) {
  return [animals, plants].flatMap((table) =>
    Array.from({ length: table.count }, (_, row) => row).filter((row) => {
      if (table === animals && kinds[animals.kind[row]].flight !== null) return false;
      const tile = topology.tileAt(table.x[row], table.y[row]);
      return depthOf(land, tile) > land.wadeDepth || land.elevation[tile] > land.rockLine;
    }),
  );
}

test(
  "under random sculpting and flooding no walker is in deep water or on rock, the budget closes, and a save at any tick plays on the same",
  () => {
    const pairs = POWERS.filter(({ counted }) => !counted).map(({ power, target }) => ({ power, target }));
    const moves = fc.record({
      pair: fc.constantFrom(...pairs),
      x: fc.integer({ min: 0, max: 47 }),
      y: fc.integer({ min: 0, max: 47 }),
      radius: fc.constantFrom(0.5, 2, 4, 8, 16),
      dabs: fc.constantFrom(1, 3, 9),
      ticks: fc.integer({ min: 0, max: 35 }),
    });
    const lands = fc.constantFrom("valley", "archipelago", "highlands", "meadow-small");
    const plays = fc.array(moves, { minLength: 12, maxLength: 16 });
    const property = fc.property(lands, fc.nat(), fc.constantFrom(0, 0, 0.2), plays, (preset, seed, rain, play) => {
      const life = { "start.rabbit": 25, "start.wolf": 2, "start.fox": 2, "start.hawk": 1, "start.plants": 30 };
      const world = presetWorld(preset, seed, { ...life, "world.side": 48, "water.rain": rain });
      let twin = reloaded(world);
      for (const [turn, { pair, dabs, ticks, ...brush }] of play.entries()) {
        for (const each of [world, twin]) for (let dab = 0; dab < dabs; dab++) tryAct(each, { ...pair, ...brush });
        expect(strays(world)).toEqual([]);
        if (turn % 3 === 0) twin = reloaded(twin);
        for (let tick = 0; tick < ticks; tick++) {
          sim.step(world);
          expect(strays(world)).toEqual([]);
        }
        run(twin, ticks);
        if (turn % 3 === 1) twin = reloaded(twin);
        expectBudgetToClose(world);
      }
      expect(sim.hashWorld(twin)).toBe(sim.hashWorld(world));
    });
    fc.assert(property, { seed: 7, numRuns: 8 * SCALE, endOnFailure: SCALE > 1 });
  },
  60_000 * SCALE,
);

function riverWorld(wadeDepth: number) {
  const world = shapedWorld((x, y) => 8 - x * 0.06 + Math.abs(y - 32) * 0.25, { "water.wadeDepth": wadeDepth });
  use(world, "add", "spring", 1, 32);
  settle(world, 60);
  run(world, 35);
  return world;
}

test("walkers wade a river more slowly than they walk, and where they cannot wade it parts the land", () => {
  const world = riverWorld(0.35);
  const { animals, land, topology } = world;
  const { row } = new Actor(world, "rabbit", 30.5, 27.5);
  animals.state[row] = State.wander;
  setGoal(world, row, 30.5, 37.5);
  const strides = Array.from({ length: 150 }, () => {
    const from = animals.y[row];
    moveAnimals(world);
    return { from, tiles: animals.y[row] - from };
  });
  expect(animals.y[row]).toBeCloseTo(37.5);
  expect((strides.find(({ from }) => from >= 32)?.tiles ?? 1) / strides[0].tiles).toBeLessThan(0.75);
  expect(land.region[topology.tileAt(30, 27)]).toBe(land.region[topology.tileAt(30, 37)]);
  const { region } = riverWorld(0).land;
  expect(region[topology.tileAt(30, 27)]).not.toBe(region[topology.tileAt(30, 37)]);
});

test("a thirsty animal drinks from a river", () => {
  const world = riverWorld(0.35);
  const { row } = new Actor(world, "rabbit", 30.5, 28.5);
  world.animals.water[row] = 5;
  expect(runUntil(world, 200, () => world.animals.water[row] > 30)).toBeGreaterThan(1);
});

test("an animal runs from rising water on its own legs, and the plant that it leaves drowns", () => {
  const world = shapedWorld((x, y) => Math.hypot(x - 32, y - 32) * 0.15);
  const { animals, land, topology } = world;
  sim.applyAct(world, { power: "add", target: "plant", x: 32.5, y: 32.5, radius: 0.5, count: 1 });
  const { row } = new Actor(world, "rabbit", 33.5, 32.5);
  use(world, "add", "spring", 32, 32, 8);
  for (let tick = 0; tick < 150; tick++) {
    // Left to itself it would stand still.
    animals.state[row] = State.idle;
    animals.idleTicksLeft[row] = 9;
    const [x, y] = [animals.x[row], animals.y[row]];
    sim.step(world);
    expect(Math.hypot(animals.x[row] - x, animals.y[row] - y)).toBeLessThan(0.6);
  }
  expect(land.water[topology.tileAt(33, 32)]).toBeGreaterThan(land.wadeDepth);
  expect(land.water[topology.tileAt(animals.x[row], animals.y[row])]).toBeLessThan(0.1);
  expect(world.plants.count).toBe(0);
});

test("a world loads with the water that it had, from its first tick on, through rain and drought", () => {
  const life = { "world.side": 64, "start.rabbit": 30, "start.wolf": 3, "start.plants": 40 };
  const world = presetWorld("valley", 5, { ...life, climate: "off" });
  const twin = reloaded(world);
  const wetness = ({ land }: sim.World) =>
    land.open.map((open, tile) => open + (depthOf(land, tile) > 0 ? 2 : 0)).join("");
  const unlike: number[] = [];
  for (let tick = 0; tick < 170; tick++) {
    if (tick % 3 === 0 && wetness(reloaded(world)) !== wetness(world)) unlike.push(tick);
    for (const each of [world, twin]) {
      if (tick === 10) sim.applyAct(each, { power: "add", target: "rain", x: 44, y: 44, radius: 14 });
      if (tick === 20) sim.applyAct(each, { power: "add", target: "drought", x: 16, y: 24, radius: 14 });
      sim.step(each);
    }
  }
  expect(unlike).toEqual([]);
  expect(sim.hashWorld(twin)).toBe(sim.hashWorld(world));
});
