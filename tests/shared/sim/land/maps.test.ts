/** Worlds on heightmaps, and the height bands. */
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Rules } from "../../../../shared/content/rules.ts";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import { VISITOR_MAX_POINTS } from "../../../../shared/content/visitors.ts";
import type { Act } from "../../../../shared/protocol/acts.ts";
import { flyLineOf } from "../../../../shared/protocol/maps/bands.ts";
import { fitMap } from "../../../../shared/protocol/maps/fit.ts";
import { rulesOnMap, sharesOf } from "../../../../shared/protocol/maps/map-rules.ts";
import { Refusal } from "../../../../shared/protocol/refusal.ts";
import { findPreset } from "../../../../shared/protocol/rules.ts";
import * as sim from "../../../../shared/sim/index.ts";
import { isRock } from "../../../../shared/sim/land/land.ts";
import { gridOf, hills, mapOf, type Grid } from "../../../support/maps.ts";
import { livelyWorld, pond, run } from "../../../support/worlds.ts";

const SMALL = { "world.side": 64, "start.rabbit": 20, "start.wolf": 3, "start.plants": 30 };
const RAMP = gridOf(64, 32, (x) => x);
const BANDS = { "world.seaLevel": 0.25, "world.walkLevel": 0.75 };

function worldOn(grid: Grid, rules: Partial<Rules> = {}, seed = 1) {
  return sim.createWorld({ preset: findPreset("valley"), seed, rules: { ...SMALL, ...rules }, heightmap: mapOf(grid) });
}

const rockOf = ({ land }: sim.World) => land.open.map((_, tile) => Number(isRock(land, tile))).join("");

function expectLifeInItsBand({ animals, plants, kinds, land, topology }: sim.World) {
  const tilesOf = ({ x, y, count }: typeof animals | typeof plants) =>
    Array.from({ length: count }, (_, row) => topology.tileAt(x[row], y[row]));
  const tiles = [...tilesOf(animals).filter((_, row) => kinds[animals.kind[row]].flight === null), ...tilesOf(plants)];
  expect(
    tiles.filter((tile) => !(land.water[tile] <= land.wadeDepth && land.elevation[tile] <= land.rockLine)),
  ).toEqual([]);
}

test("the levels are fractions of the map's range: water below the one, rock above the other", () => {
  const world = worldOn(RAMP, { ...BANDS, "world.trees": 0 });
  const { water, open, elevation } = world.land;
  const row = Array.from({ length: 64 }, (_, x) => (water[x] > 0 ? "~" : open[x] ? "." : "#")).join("");
  expect(row).toBe("~".repeat(16) + ".".repeat(32) + "#".repeat(16));
  expect([elevation[0], elevation[0] + water[0], elevation[63]]).toEqual([-7.5, 0, 22.5]);
  expect(sim.inspect(world, { type: "ground", x: 60, y: 5 })).toMatchObject({ summary: expect.stringMatching(/rock/) });
});

test("above the flying level are peaks, and a walking level that nobody set keeps under it", () => {
  const ramp = mapOf(RAMP);
  const rules = rulesOnMap(ramp, { ...BANDS, "world.flyLevel": 0.875, "world.relief": 8 }, {});
  expect(sharesOf(ramp, rules)).toEqual({ water: 0.25, ground: 0.5, rock: 0.125, peak: 0.125 });
  expect([flyLineOf(rules), flyLineOf({ ...rules, "world.flyLevel": 1 })]).toEqual([5, Infinity]);
  expect(rulesOnMap(ramp, {}, { "world.flyLevel": 0.5 })["world.walkLevel"]).toBe(0.5);
});

test("starting numbers that nobody set keep their density on the ground near the water", () => {
  const ramp = mapOf(gridOf(300, 300, (x) => x));
  const { rules: meadow } = findPreset("meadow");
  const numbers = (preset: Partial<Rules>, set: Partial<Rules>) => {
    const rules = rulesOnMap(ramp, preset, set);
    return [rules["start.plants"], rules["start.rabbit"], rules["start.fox"]];
  };
  const usual = [meadow["start.plants"]!, meadow["start.rabbit"]!, 0];
  const scaled = usual.map((count) => Math.round((count * 65 * 300) / (0.8 * 300 * 300)));
  expect(numbers(meadow, {})).toEqual(scaled);
  expect(numbers(meadow, { "start.rabbit": 500 })).toEqual([scaled[0], 500, 0]);
  expect(numbers({ ...meadow, "start.rabbit": 7 }, {})).toEqual([usual[0], 7, 0]);
  expect(numbers({ ...meadow, ...BANDS }, {})).toEqual(usual);
});

test("a level means the same at any size, although blending wears down a peak", () => {
  const peaked = gridOf(256, 256, (x, y) => (x === 250 && y === 9 ? 510 : x));
  for (const side of [32, 64, 300]) expect(fitMap(mapOf(peaked), side).heights[side / 2]).toBeCloseTo(0.25, 1);
});

test.each([
  [37, 21, 64, 36],
  [21, 37, 36, 64],
  [500, 1, 64, 8],
  [2, 2, 64, 64],
])("a map of %i × %i makes a world of %i × %i, which saves, exports and is pictured", (across, down, width, height) => {
  const world = worldOn(hills(across, down));
  expect(world.size).toEqual({ width, height });
  run(world, 30);
  const copies = [sim.saveWorld(world), Buffer.from([...sim.exportWorld(world)].join(""))].map((file) =>
    sim.loadWorld(file),
  );
  for (const each of [world, ...copies]) run(each, 30);
  expect(copies.map(sim.hashWorld)).toEqual([sim.hashWorld(world), sim.hashWorld(world)]);
  const { rgba } = sim.paintThumbnail(world);
  const columns = new Set(Array.from({ length: rgba.length / 4 }, (_, at) => (rgba[4 * at + 3] ? at % 480 : 240)));
  expect(Math.abs(columns.size - (224 * (width + height)) / 64)).toBeLessThan(12);
});

test.each<[string, Grid]>([
  ["hills", hills(50, 40)],
  ["an island in a flat sea", gridOf(64, 64, (x, y) => Math.max(0, 20 - Math.hypot(x - 32, y - 32)))],
  ["two levels", gridOf(64, 64, (x) => Number(x > 20))],
  ["a plateau with a pit", gridOf(64, 64, (x, y) => Number(x + y > 0))],
  ["a plain with a spike", gridOf(64, 64, (x, y) => Number(x + y === 0))],
  ["noise", gridOf(64, 64, (x, y) => (Math.sin(x * 12.9898 + y * 78.233) * 43_758.5) % 1)],
])("left to choose, %s gets water, room, and life that can walk to a shore", (_, grid) => {
  const world = worldOn(grid);
  const { land, animals, topology } = world;
  expect(land.open.filter(Boolean).length).toBeGreaterThan(64 * 64 * 0.15);
  expectLifeInItsBand(world);
  const watered = new Set(land.shoreTiles.map((tile) => land.region[tile]));
  for (let animal = 0; animal < animals.count; animal++) {
    const tile = topology.tileAt(animals.x[animal], animals.y[animal]);
    expect([watered.has(land.region[tile]), land.elevation[tile] <= land.treeLine]).toEqual([true, true]);
  }
});

test.each<[Partial<Rules>, RegExp]>([
  [{ "world.seaLevel": 0.6, "world.walkLevel": 0.5 }, /no ground.*must be above world.seaLevel/],
  [{ "world.seaLevel": 1 }, /no ground/],
  [{ "world.walkLevel": 0 }, /no ground/],
  [{ "world.seaLevel": 0.5, "world.walkLevel": 0.501, "start.rabbit": 0 }, /no ground to walk on between/],
  [{ "world.walkLevel": 0.7, "world.flyLevel": 0.6 }, /flyLevel \(0.6\) may not be below world.walkLevel/],
  [{ "world.seaLevel": 0.5, "world.flyLevel": 0.4 }, /no air to fly in/],
  [{ "world.relief": 0 }, /would be flat/],
])("%o is refused", (rules, message) => {
  expect(() => worldOn(RAMP, rules)).toThrow(message);
});

test("a map that blends to nothing is refused", () => {
  expect(() => worldOn(gridOf(512, 512, (x, y) => (x + y) % 2))).toThrow(/this map is flat/);
});

test("exported terrain comes back as the same world, and generated land to within 16 bits", () => {
  const gridFrom = (world: sim.World): Grid => ({ ...world.size, values: [...sim.pictureTerrain(world).greys] });
  const first = worldOn(hills(201, 133, 65_535));
  expect(sim.hashWorld(worldOn(gridFrom(first)))).toBe(sim.hashWorld(first));

  const generated = livelyWorld(2);
  const { elevation } = generated.land;
  const [lowest, highest] = [Math.min(...elevation), Math.max(...elevation)];
  const again = worldOn(gridFrom(generated), { "world.relief": highest - lowest, "world.seaLevel": 0 }).land.elevation;
  const errors = elevation.map((height, tile) => Math.abs(height - lowest - again[tile]));
  expect(Math.max(...errors)).toBeLessThan((highest - lowest) / 65_535);
});

test("nothing is placed or dug on rock, and a save with an animal there is refused", () => {
  const world = worldOn(RAMP, BANDS);
  const before = sim.hashWorld(world);
  expect(() => pond(world, 58, 16)).toThrow(/cannot be dug in bare rock/);
  expect(() => sim.applyAct(world, { power: "add", target: "wolf", x: 58, y: 16, radius: 3 })).toThrow(/no dry, open/);
  expect(sim.hashWorld(world)).toBe(before);
  world.animals.x[0] = 60;
  expect(() => sim.loadWorld(sim.saveWorld(world))).toThrow(/clear of water, rock/);
});

test("under any acts, no walker is in deep water or on rock, the rock stays, and the save opens", () => {
  const acts = fc.record({
    power: fc.constantFrom("add", "add", "remove"),
    target: fc.constantFrom("water", "water", "water", "rabbit", "plant"),
    x: fc.integer({ min: 0, max: 63 }),
    y: fc.integer({ min: 0, max: 47 }),
    radius: fc.constantFrom(0.5, 2, 3, 9),
  }) as fc.Arbitrary<Act>;
  const plays = fc.array(fc.tuple(acts, fc.boolean()), { minLength: 25, maxLength: 40 });
  const property = fc.property(plays, fc.boolean(), fc.nat(99), (play, isMap, seed) => {
    const rules = { "world.seaLevel": 0.3, "world.walkLevel": 0.6, "world.relief": 60, collisions: "on" } as const;
    const world = isMap ? worldOn(hills(64, 48), rules, seed) : livelyWorld(seed, { ...rules, "world.lakes": 0 });
    const commons = sim.createCommons(world);
    const rock = rockOf(world);
    for (const [act, isVisitor] of play) {
      try {
        if (isVisitor) sim.applyVisitorAct(world, commons, act, VISITOR_MAX_POINTS);
        else sim.applyAct(world, act);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      run(world, 5);
      expectLifeInItsBand(world);
    }
    expect(rockOf(world)).toBe(rock);
    expect(sim.loadWorld(sim.saveWorld(world)).land.open.join("")).toBe(world.land.open.join(""));
  });
  fc.assert(property, { seed: 5, numRuns: 10 });
});

test("immigrants reach an island", () => {
  const island = gridOf(64, 64, (x, y) => Math.max(0, 16 - Math.hypot(x - 32, y - 32)));
  const world = worldOn(island, { "start.wolf": 0, "start.rabbit": 1 });
  sim.applyAct(world, { power: "remove", target: "rabbit", x: 32, y: 32, radius: 64 });
  run(world, 10.5 * TICKS_PER_DAY);
  expect(sim.takeEvents(world).map(({ type }) => type)).toEqual(["extinction", "immigration"]);
  expectLifeInItsBand(world);
});
