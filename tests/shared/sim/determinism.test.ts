import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PRESETS } from "../../../shared/content/presets.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import * as sim from "../../../shared/sim/index.ts";
import { livelyWorld, presetWorld, run } from "../../support/worlds.ts";

const { applyAct, hashWorld, loadWorld, saveWorld, step } = sim;

describe("determinism", () => {
  test.each(PRESETS.map(({ name }) => name))("%s: the same seed gives the same hash, another seed another", (name) => {
    const [first, again, other] = [7, 7, 8].map((seed) => {
      const world = presetWorld(name, seed, { "world.side": 64, "start.rabbit": 60, "start.wolf": 8 });
      run(world, TICKS_PER_DAY / 2);
      return hashWorld(world);
    });
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test("10 days, save, load and 10 more equal 20 unbroken", () => {
    const unbroken = presetWorld("meadow-small", 3);
    run(unbroken, 10 * TICKS_PER_DAY);
    const loaded = loadWorld(saveWorld(unbroken));
    for (const world of [unbroken, loaded]) run(world, 10 * TICKS_PER_DAY);
    expect(unbroken.ledger[0].born).toBeGreaterThan(100);
    expect(hashWorld(loaded)).toBe(hashWorld(unbroken));
  });

  test("two worlds stepped in turn equal each alone", () => {
    const make = () => [livelyWorld(1), livelyWorld(2, { collisions: "on", "world.side": 80 })];
    const alone = make();
    for (const world of alone) run(world, 600);
    const inTurn = make();
    for (let tick = 0; tick < 600; tick++) inTurn.forEach(step);
    expect(inTurn.map(hashWorld)).toEqual(alone.map(hashWorld));
  });

  test("being watched changes nothing", () => {
    const [unwatched, watched] = [livelyWorld(4), livelyWorld(4)];
    for (let tick = 0; tick < 300; tick++) {
      for (const world of [unwatched, watched]) {
        if (tick % 50 === 0) applyAct(world, { power: "add", target: "water", x: 5 + tick / 6, y: 20, radius: 3 });
      }
      sim.packAnimals(watched, [0, 1, 2, 3]);
      sim.packPlants(watched, [0, 1, 2, 3]);
      sim.packGround(watched, tick % 4);
      sim.packAnimalDots(watched);
      sim.inspect(watched, { type: "animal", id: watched.animals.id[tick % watched.animals.count] });
      sim.takeCensus(watched);
      sim.takeEvents(watched);
      sim.takeChangedGround(watched);
      [unwatched, watched].forEach(step);
    }
    expect(hashWorld(watched)).toBe(hashWorld(unwatched));
  });

  test("the engine uses no maths whose last bits differ between JavaScript engines", () => {
    const exact = /^Math\.(abs|ceil|floor|round|trunc|sign|min|max|sqrt|imul|fround|clz32|SQRT2|SQRT1_2|PI)$/;
    const root = join(import.meta.dirname, "../../../shared");
    const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
    const offences = files.flatMap((file) => {
      const code = readFileSync(join(root, file), "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
      return (code.match(/Math\.\w+|\*\*/g) ?? []).filter((use) => !exact.test(use)).map((use) => `${file}: ${use}`);
    });
    expect(files.length).toBeGreaterThan(50);
    expect(offences).toEqual([]);
  });
});
