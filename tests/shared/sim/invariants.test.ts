import fc from "fast-check";
import { expect, test } from "vitest";
import { isSpecies, POWERS } from "../../../shared/content/powers.ts";
import { RULES } from "../../../shared/content/rules.ts";
import { State, STATE_KEYS } from "../../../shared/content/states.ts";
import type { Act } from "../../../shared/protocol/acts.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { flies } from "../../../shared/sim/animals/height.ts";
import { Gait, PLANTS_REMEMBERED } from "../../../shared/sim/animals/table.ts";
import { applyAct, countLife, hashWorld, step, type World } from "../../../shared/sim/index.ts";
import { isInSky } from "../../../shared/sim/land/sky.ts";
import { addPlant } from "../../../shared/sim/plants/growth.ts";
import { savedColumns } from "../../../shared/sim/save/saved-columns.ts";
import { Actor, bareWorld, livelyWorld, reloaded, run } from "../../support/worlds.ts";

const coordinate = fc.oneof(
  fc.integer({ min: -20, max: 6420 }).map((hundredths) => hundredths / 100),
  fc.constantFrom(0, 32, 63.999999, 64),
);
const acts = fc
  .record({
    pair: fc.constantFrom(...POWERS),
    x: coordinate,
    y: coordinate,
    radius: fc.oneof({ weight: 9, arbitrary: fc.constantFrom(0.5, 1, 2.5, 4, 7, 12) }, fc.constantFrom(30, 64)),
    count: fc.option(fc.integer({ min: 1, max: 30 }), { nil: undefined }),
  })
  .map(({ pair: { power, target, counted }, count, ...brush }): Act => ({
    power,
    target,
    ...brush,
    count: counted ? count : undefined,
  }));
const plays = fc.array(fc.record({ act: acts, ticks: fc.integer({ min: 0, max: 40 }) }), {
  minLength: 10,
  maxLength: 25,
});
const variants = fc.record({
  collisions: fc.constantFrom("on", "off"),
  genetics: fc.constantFrom("on", "off", "neutral"),
  immigration: fc.constantFrom("on", "off"),
  flora: fc.constantFrom("fixed", "evolving"),
});

/** Says how many things it changed, or null if it was refused. */
function tryAct(world: World, act: Act) {
  try {
    return applyAct(world, act).changed;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function expectSound(world: World) {
  const { animals, plants, land, topology } = world;
  expect(
    savedColumns(world)
      .filter(({ values }) => [NaN, Infinity, -Infinity].some((value) => values.includes(value)))
      .map(({ name }) => name),
  ).toEqual([]);
  const faults: string[] = [];
  for (const table of [animals, plants]) {
    const { x, y, count } = table;
    for (let row = 0; row < count; row++) {
      const tile = topology.tileAt(x[row], y[row]);
      const isAstray =
        table === animals && flies(world, row)
          ? !isInSky(land, x[row], y[row], animals.z[row])
          : land.water[tile] > land.wadeDepth || land.cover[tile] !== 0;
      if (isAstray) faults.push(`astray at ${x[row]}, ${y[row]}`);
    }
  }
  for (let animal = 0; animal < animals.count; animal++) {
    const memories = animals.plantMemoryHours.subarray(animal * PLANTS_REMEMBERED, (animal + 1) * PLANTS_REMEMBERED);
    if (memories.filter((hours) => hours > 0).length !== animals.plantsKnown[animal])
      faults.push("miscounts its plants");
    if ([animals.food, animals.water, animals.health, animals.stamina].some((bar) => bar[animal] < 0))
      faults.push("below 0");
  }
  expect(faults).toEqual([]);
  const counts = countLife(world);
  world.ledger.forEach(({ added, born, immigrated, removed, died }, kind) => {
    const deaths = Object.values(died).reduce((sum, count) => sum + count);
    expect(born + added + immigrated - deaths - removed).toBe(counts[world.kinds[kind].key]);
  });
}

test("random acts leave no NaN and nobody off walkable ground, and every animal is accounted for", () => {
  fc.assert(
    fc.property(fc.nat(), variants, plays, (seed, rules, play) => {
      const world = livelyWorld(seed, rules);
      for (const { act, ticks } of play) {
        const counted = act.target === "plant" ? "plants" : isSpecies(act.target) ? act.target : null;
        const before = countLife(world);
        const changed = tryAct(world, act) ?? 0;
        const gained = counted === null ? null : countLife(world)[counted] - before[counted];
        expect(gained).toBe(counted === null ? null : act.power === "add" ? changed : 0 - changed);
        expectSound(world);
        run(world, ticks);
        expectSound(world);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a world saved and loaded after every act equals one that never was", () => {
  fc.assert(
    fc.property(fc.nat(), variants, plays, (seed, rules, play) => {
      const unbroken = livelyWorld(seed, rules);
      let broken = livelyWorld(seed, rules);
      for (const { act, ticks } of play) {
        expect(tryAct(broken, act)).toBe(tryAct(unbroken, act));
        broken = reloaded(broken);
        run(unbroken, ticks);
        run(broken, ticks);
      }
      expect(hashWorld(broken)).toBe(hashWorld(unbroken));
    }),
    { seed: 2, numRuns: 6 },
  );
});

test("a world stays sound with its rules at the ends of their ranges", () => {
  const extremes = Object.entries(RULES)
    .filter(([key, rule]) => key !== "world.side" && (rule.type === "choice" || !key.startsWith("start.")))
    .map(([key, rule]) => [
      key,
      fc.constantFrom<unknown>(...(rule.type === "choice" ? rule.choices : [rule.min, rule.max])),
    ]);
  // At their far ends, the levels leave no ground.
  extremes.push(["world.seaLevel", fc.constantFrom(0, 0.3)], ["world.walkLevel", fc.constantFrom(0.7, 0.9)]);
  extremes.push(["world.flyLevel", fc.constantFrom(0.9, 1)], ["water.seaRise", fc.constantFrom(-8, 0)]);
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(32, 34, 70), fc.record(Object.fromEntries(extremes)), (seed, side, rules) => {
      if (rules.behaviour === "reflexes") rules.breeding = "clonal";
      const world = livelyWorld(seed, {
        ...rules,
        "world.side": side,
        "start.rabbit": 12,
        "start.hawk": 2,
        "start.plants": 10,
      });
      // At the highest rate, clones double every 23 ticks.
      run(world, rules.behaviour === "reflexes" ? 120 : 400);
      expectSound(world);
      expect(hashWorld(reloaded(world))).toBe(hashWorld(world));
    }),
    { seed: 3, numRuns: 16 },
  );
});

test("no animal that means to go somewhere stands stuck, among trees and newly dug ponds", () => {
  const travelling = ["wander", "searchWorld", "pursueFood", "pursueWater", "hunt", "pursueMate", "flee"] as const;
  const isTravelling = STATE_KEYS.map((key) => travelling.some((each) => each === key));
  let longestStand = 0;
  let travellingTicks = 0;
  for (let seed = 1; seed <= 3; seed++) {
    const world = livelyWorld(seed, { "world.trees": 800, "world.side": 80 });
    const { animals } = world;
    // Where each was when it last got a tile further, or had a reason to stand.
    const marks = new Map<number, { x: number; y: number; tick: number }>();
    for (let tick = 0; tick < 1200; tick++) {
      if (tick % 10 === 0 && tick < 300)
        applyAct(world, { power: "add", target: "water", x: 10 + tick / 5, y: 25, radius: 2 });
      step(world);
      for (let animal = 0; animal < animals.count; animal++) {
        const now = { x: animals.x[animal], y: animals.y[animal], tick };
        const mark = marks.get(animals.id[animal]);
        const means = isTravelling[animals.state[animal]] && animals.vigour[animal] === 1;
        // Hemmed in by wolves, a rabbit may pace up and down; anyone else has to get somewhere.
        const paces = animals.state[animal] === State.flee && animals.gait[animal] !== Gait.stand;
        if (!mark || !means || paces || Math.hypot(now.x - mark.x, now.y - mark.y) > 1)
          marks.set(animals.id[animal], now);
        else longestStand = Math.max(longestStand, tick - mark.tick);
        if (animals.gait[animal] !== Gait.stand && animals.state[animal] !== State.dead) travellingTicks++;
      }
    }
  }
  expect(travellingTicks).toBeGreaterThan(100_000);
  // A newborn at a walk takes about 20 ticks to cross a tile, and may turn back halfway.
  expect(longestStand).toBeLessThan(55);
});

test("a rabbit whose plant has a wolf beside it goes elsewhere, instead of starting and stopping", () => {
  const world = bareWorld();
  addPlant(world, { x: 38, y: 30 });
  new Actor(world, "wolf", 40, 30).pin();
  const rabbit = new Actor(world, "rabbit", 20, 30).rest();
  run(world, 6);
  rabbit.fill(0.4);
  let flights = 0;
  for (let tick = 0, before = rabbit.state; tick < 60; tick++, before = rabbit.state) {
    step(world);
    if (rabbit.state === "flee" && before !== "flee") flights++;
  }
  expect(flights).toBe(1);
});
