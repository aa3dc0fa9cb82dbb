import { describe, expect, test } from "vitest";
import { findPreset } from "../../../../shared/protocol/rules.ts";
import { applyAct, countLife, createWorld, hashWorld, type World } from "../../../../shared/sim/index.ts";
import { addPlant } from "../../../../shared/sim/plants/growth.ts";
import { countsWith } from "../../../support/counts.ts";
import { Actor, bareWorld, block, livelyWorld, pond, presetWorld } from "../../../support/worlds.ts";

const surfaceAt = ({ land, topology }: World, x: number, y: number) =>
  land.elevation[topology.tileAt(x, y)] + land.water[topology.tileAt(x, y)];

describe.each([
  ["plant", "plants", "plants"],
  ["rabbit", "rabbit", "animals"],
  ["wolf", "wolf", "animals"],
] as const)("%s", (target, counted, table) => {
  test.each([0.5, 2, 9])("a count adds exactly that many, on dry ground within a radius of %d", (radius) => {
    const world = bareWorld();
    pond(world, 24.5, 30, 5);
    expect(applyAct(world, { power: "add", target, x: 30, y: 30, radius, count: 200 })).toEqual({ changed: 200 });
    const { x, y, count } = world[table];
    expect([count, countLife(world)[counted]]).toEqual([200, 200]);
    for (let row = 0; row < count; row++) {
      expect(Math.hypot(x[row] - 30, y[row] - 30)).toBeLessThanOrEqual(radius);
      expect(world.land.water[world.topology.tileAt(x[row], y[row])]).toBe(0);
    }
  });

  test("with no count, a wider brush adds more, and the smallest adds one", () => {
    const added = [0.5, 4, 12].map(
      (radius) => applyAct(bareWorld(), { power: "add", target, x: 30, y: 30, radius }).changed,
    );
    expect([added[0], added[1] > 1, added[2] > added[1]]).toEqual([1, true, true]);
  });

  test("removing takes only that sort, only under the brush, nearest first", () => {
    const world = bareWorld();
    for (const x of [33, 31, 40, 32]) {
      addPlant(world, { x, y: 30 });
      for (const species of ["rabbit", "wolf"] as const) new Actor(world, species, x, 30);
    }
    const remove = (radius: number, count?: number) =>
      applyAct(world, { power: "remove", target, x: 30, y: 30, radius, count }).changed;
    expect([remove(5, 2), remove(2.5), remove(5), remove(5)]).toEqual([2, 0, 1, 0]);
    expect(countLife(world)).toEqual(countsWith({ plants: 4, rabbit: 4, wolf: 4, [counted]: 1 }));
  });
});

describe("water", () => {
  test("a pond on a hillside is level, and a stroke that extends it keeps its level", () => {
    const world = presetWorld("blank", 2, { "world.relief": 12 });
    expect(pond(world, 60, 60, 5).changed).toBe(80);
    const level = surfaceAt(world, 60, 60);
    expect([surfaceAt(world, 56, 60), surfaceAt(world, 60, 64)]).toEqual([
      expect.closeTo(level),
      expect.closeTo(level),
    ]);
    expect(pond(world, 60, 60, 5).changed).toBe(0);
    pond(world, 63, 60, 5);
    expect(surfaceAt(world, 67, 60)).toBeCloseTo(level, 1);
  });

  test("the smallest brush, on a corner, still wets a tile", () => {
    expect(pond(bareWorld(), 10, 10, 0.5).changed).toBe(1);
  });

  test("a pond clears what grew there, and animals scramble to its bank", () => {
    const world = bareWorld();
    addPlant(world, { x: 31, y: 30 });
    block(world, 29, 29);
    const rabbits = [30, 32].map((x) => new Actor(world, "rabbit", x, 30));
    pond(world, 30, 30, 6);
    expect(countLife(world)).toEqual(countsWith({ rabbit: 2 }));
    expect(world.land.cover.some((cover) => cover > 0)).toBe(false);
    for (const rabbit of rabbits) expect(rabbit.tilesTo(30, 30)).toBeCloseTo(6.5, -0.5);
  });

  test("a flood that leaves no land removes the animals, and counts them", () => {
    const world = bareWorld({ "start.rabbit": 5 });
    pond(world, 32, 32, 64);
    expect([countLife(world).rabbit, world.ledger[0].removed]).toEqual([0, 5]);
  });

  test("removing part of a pond leaves dry ground level with the rest", () => {
    const world = bareWorld();
    const wet = pond(world, 30, 30, 8).changed;
    const drain = (x: number, radius: number) =>
      applyAct(world, { power: "remove", target: "water", x, y: 30, radius }).changed;
    const first = drain(34, 4);
    expect(surfaceAt(world, 34, 30)).toBeCloseTo(surfaceAt(world, 25, 30));
    expect([first + drain(30, 9), drain(30, 9)]).toEqual([wet, 0]);
  });
});

describe("a refused act names its cause and changes nothing", () => {
  const good = { power: "add", target: "rabbit", x: 10, y: 10, radius: 3 };
  test.each([
    [null, /must be an object/],
    [{ ...good, power: "smite" }, /"power" must be one of add, remove, .*not "smite"/],
    [{ ...good, target: "dragon" }, /"target" must be one of plant, water, rabbit, wolf/],
    [{ ...good, x: NaN }, /"x" must be a number of tiles, not NaN/],
    [{ ...good, y: "5" }, /"y" must be a number/],
    [{ ...good, x: 64 }, /outside this world: x must be from 0 to below 64/],
    [{ ...good, y: -0.1 }, /outside this world/],
    [{ ...good, radius: undefined }, /"radius" .* but is missing/],
    [{ ...good, radius: 1e9 }, /"radius" must be a number from 0.5 to 64/],
    [{ ...good, count: 2.5 }, /"count" must be a whole number from 1 to 5000/],
    [{ ...good, target: "water", count: 2 }, /left out for water/],
    [{ ...good, raduis: 3 }, /no field "raduis"/],
    [{ ...good, x: 40, y: 40 }, /no dry, open ground/],
  ])("%j", (act, reason) => {
    const world = livelyWorld(1);
    pond(world, 40, 40, 8);
    const before = hashWorld(world);
    expect(() => applyAct(world, act as any)).toThrow(reason);
    expect(hashWorld(world)).toBe(before);
  });

  test("past the world's limits", () => {
    const world = createWorld({
      preset: findPreset("blank"),
      seed: 1,
      limits: { maxSideTiles: 128, maxAnimals: 10, maxPlants: 5, maxPlots: 0, maxSaveBytes: 1_000_000 },
    });
    const add = (target: "wolf" | "plant", count: number) => () =>
      applyAct(world, { power: "add", target, x: 9, y: 9, radius: 3, count });
    add("wolf", 10)();
    expect(add("wolf", 1)).toThrow(/has 10 animals and takes at most 10/);
    expect(add("plant", 6)).toThrow(/has 0 plants and takes at most 5/);
  });
});
