import { describe, expect, test } from "vitest";
import { FLAME_HOURS, FULL_BLAZE, LEAST_WANING, SCORCH_HOURS } from "../../../../shared/content/fire.ts";
import { Phase } from "../../../../shared/content/flora/status.ts";
import { Cover, PlantStage } from "../../../../shared/content/states.ts";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../../../../shared/content/time.ts";
import { SOIL_CAPACITY } from "../../../../shared/content/water.ts";
import { readBurns, SCORCH_MARKS } from "../../../../shared/protocol/fire/burns.ts";
import { CALM, fireWind } from "../../../../shared/protocol/fire/wind.ts";
import { advanceFire } from "../../../../shared/sim/fire/spread.ts";
import * as sim from "../../../../shared/sim/index.ts";
import { Actor, bareWorld, block, livelyWorld, pond, run, runUntil } from "../../../support/worlds.ts";

const SEEDS = [1, 2, 3, 4];

function light(world: sim.World, x = 32, y = 32, radius = 2) {
  return sim.applyAct(world, { power: "add", target: "fire", x, y, radius }).changed;
}

function cast(world: sim.World, target: "rain" | "drought") {
  sim.applyAct(world, { power: "add", target, x: 32, y: 32, radius: 32 });
}

/** The fire alone, so that the soil stays as it was set. Says how many hours it burnt. */
function burn(world: sim.World, mostHours = Infinity) {
  let hours = 0;
  for (; hours < mostHours && world.fire.burning.length > 0; hours++) {
    world.tick += TICKS_PER_HOUR;
    advanceFire(world);
  }
  return hours;
}

function scorchedPlaces({ fire, size }: sim.World) {
  return fire.scorched.map((tile) => ({ x: (tile % size.width) + 0.5, y: Math.floor(tile / size.width) + 0.5 }));
}

function areaBurnt(seed: number, prepare: (world: sim.World) => void, hours = 24) {
  const world = bareWorld({}, seed);
  prepare(world);
  light(world);
  burn(world, hours);
  return world.fire.scorched.length;
}

describe("spreading", () => {
  test.each(SEEDS)("it goes further on dry soil than on damp, and further still in a drought (seed %i)", (seed) => {
    const damp = areaBurnt(seed, ({ land }) => land.soil.fill(0.7 * SOIL_CAPACITY), Infinity);
    const dry = areaBurnt(seed, () => {});
    expect(damp).toBeLessThan(200);
    expect(dry).toBeGreaterThan(1.5 * damp);
    expect(areaBurnt(seed, (world) => cast(world, "drought"))).toBeGreaterThan(1.3 * dry);
  });

  test.each(SEEDS)("it goes further downwind than upwind (seed %i)", (seed) => {
    const world = bareWorld({}, seed);
    light(world);
    burn(world, 24);
    const { windEast, windSouth } = fireWind(CALM, seed, world.tick / 2);
    const along = scorchedPlaces(world).map(({ x, y }) => (x - 32) * windEast + (y - 32) * windSouth);
    expect(Math.max(...along)).toBeGreaterThan(-1.3 * Math.min(...along));
  });

  test.each(SEEDS)("it climbs a slope faster than it goes down one (seed %i)", (seed) => {
    const [rising, falling] = [0.25, -0.25].map((slope) => {
      const world = bareWorld({}, seed);
      world.land.elevation.forEach((_, tile, all) => (all[tile] = slope * ((tile % 64) - 32)));
      light(world);
      burn(world, 24);
      return scorchedPlaces(world).reduce((sum, { x }, _, all) => sum + x / all.length, 0);
    });
    expect(rising).toBeGreaterThan(falling);
  });

  test("a brook one tile wide stops it, even where it runs corner to corner, and so do snow and boulders", () => {
    for (const lay of ["stream", "snow", "cover"] as const) {
      const world = bareWorld({ "world.side": 32 });
      for (let at = 0; at < 32; at++) world.land[lay][at * 33] = lay === "cover" ? Cover.boulder : 0.1;
      light(world, 20, 14);
      burn(world);
      const sides = scorchedPlaces(world).map(({ x, y }) => x - y);
      expect(Math.min(...sides)).toBe(1);
    }
  });

  test("it crosses a planet's seam and its pole", () => {
    const world = bareWorld({ "world.shape": "planet", "world.side": 128 });
    cast(world, "drought");
    light(world, 2.5, 2.5);
    burn(world, 30);
    const columns = scorchedPlaces(world).map(({ x }) => x);
    expect(columns).toContain(126.5);
    expect(columns).toContain(66.5);
  });

  test("rain puts it out within hours, and so does Remove at once", () => {
    const [rained, removed] = [bareWorld(), bareWorld()];
    for (const world of [rained, removed]) {
      light(world);
      burn(world, 8);
    }
    const [scorched, burning] = [rained.fire.scorched.length, rained.fire.burning.length];
    cast(rained, "rain");
    expect(burn(rained)).toBeLessThanOrEqual(3);
    expect(rained.fire.scorched).toHaveLength(scorched);
    expect(sim.applyAct(removed, { power: "remove", target: "fire", x: 32, y: 32, radius: 30 }).changed).toBe(burning);
    expect(removed.fire).toMatchObject({ burning: [], danger: null });
  });

  test("the fiercest fire goes out in its time, and the ground heals", () => {
    const world = bareWorld({ "world.side": 48 });
    cast(world, "drought");
    light(world);
    expect(burn(world)).toBeLessThanOrEqual(Math.ceil(FULL_BLAZE / LEAST_WANING));
    expect(() => light(world)).toThrow("burnt already");
    for (let hour = 0; hour < SCORCH_HOURS; hour++) advanceFire(world);
    expect(world.fire.scorched).toEqual([]);
    expect(sim.packBurns(world)).toHaveLength(0);
    expect(light(world)).toBeGreaterThan(0);
  });

  test("it takes the grass, and burns fixed plants back to seed", () => {
    const world = bareWorld({ grass: "on" });
    sim.applyAct(world, { power: "add", target: "plant", x: 32.5, y: 32.5, radius: 0.5, count: 1 });
    sim.applyAct(world, { power: "add", target: "plant", x: 5, y: 5, radius: 0.5, count: 1 });
    light(world);
    burn(world, FLAME_HOURS);
    expect([...world.plants.stage.subarray(0, 2)]).toEqual([PlantStage.seed, PlantStage.mature]);
    expect([world.land.grass[32 * 64 + 32], world.land.grass[0]]).toEqual([0, 0b1111]);
  });
});

describe("lighting", () => {
  test.each<[string, (world: sim.World) => unknown]>([
    ["Water does not burn", (world) => pond(world, 32, 32, 6)],
    ["Bare rock", ({ land }) => land.cover.fill(Cover.boulder)],
    ["under snow", ({ land }) => land.snow.fill(0.1)],
    ["too wet", ({ land }) => land.soil.fill(SOIL_CAPACITY)],
    ["rain or snow is falling", (world) => cast(world, "rain")],
    ["Too little grows", ({ land }) => land.elevation.fill(land.treeLine)],
  ])("is refused with its reason, and changes nothing: %s", (reason, prepare) => {
    const world = bareWorld();
    prepare(world);
    const hash = sim.hashWorld(world);
    expect(() => light(world)).toThrow(reason);
    expect(sim.hashWorld(world)).toBe(hash);
  });

  test("has limits, and is not for visitors", () => {
    const world = bareWorld({ "world.side": 128 });
    const act = { power: "add", target: "fire", x: 9, y: 9, radius: 2 } as const;
    expect(() => sim.applyVisitorAct(world, sim.createCommons(world), act, 100)).toThrow("or set it alight");
    expect(() => light(world, 32, 32, 17)).toThrow("at most 16 tiles");
    expect(() => {
      for (let dab = 0; dab < 16; dab++) light(world, 16 + 32 * (dab % 4), 16 + 32 * (dab >> 2), 16);
    }).toThrow("At most 10,000 tiles can be alight");
    expect(light(world, 16, 16)).toBe(0);
  });

  test("viewers get each tile's flames and scorch", () => {
    const world = bareWorld();
    light(world, 33.5, 2.5, 0.5);
    light(world, 3.5, 40.5, 0.5);
    sim.applyAct(world, { power: "remove", target: "fire", x: 3.5, y: 40.5, radius: 1 });
    const burns = readBurns(sim.packBurns(world));
    expect([...burns.keys()]).toEqual([1, 2]);
    expect(burns.get(1)![2 * 32 + 1]).toBeGreaterThan(SCORCH_MARKS);
    expect(burns.get(2)![8 * 32 + 3]).toBe(SCORCH_MARKS);
  });
});

describe("animals", () => {
  test.each(["needs", "reflexes"] as const)("run from flames and come to no harm, under %s", (behaviour) => {
    const world = bareWorld({ behaviour, breeding: "clonal" });
    const walkers = [new Actor(world, "rabbit", 35.5, 32.5), new Actor(world, "wolf", 28.5, 32.5)];
    light(world);
    run(world, 2);
    for (const { id } of walkers) {
      expect(sim.inspect(world, { type: "animal", id })).toMatchObject({ summary: "Running from the fire!" });
    }
    run(world, 15);
    for (const walker of walkers) {
      expect(walker.tilesTo(32, 32)).toBeGreaterThan(5);
      expect(walker.get("health")).toBe(100);
    }
  });

  test("one that is hemmed in dies of it, and a hawk above it does not", () => {
    const world = bareWorld();
    const rabbit = new Actor(world, "rabbit", 32.5, 32.5);
    const hawk = new Actor(world, "hawk", 31.5, 31.5).pin().rest();
    for (const [x, y] of [
      [31, 32],
      [33, 32],
      [32, 31],
      [32, 33],
    ])
      block(world, x, y);
    light(world);
    runUntil(world, 25, () => rabbit.state === "dead");
    expect(sim.inspect(world, { type: "animal", id: rabbit.id })).toMatchObject({ summary: "Died in a fire." });
    expect(world.ledger[0]).toMatchObject({ died: { fire: 1 }, lastLoss: "fire" });
    expect(hawk.get("health")).toBe(100);
  });
});

test("a world saved or exported in the middle of a fire plays on the same", () => {
  const world = livelyWorld(3, { "world.side": 32, "world.lakes": 0 });
  light(world, 16, 16, 3);
  run(world, 43);
  const files = [sim.saveWorld(world), Buffer.from([...sim.exportWorld(world)].join(""))];
  const copies = files.map((file) => sim.loadWorld(file));
  const scorched = world.fire.scorched.length;
  for (const each of [world, ...copies]) run(each, 60);
  expect(world.fire.scorched.length).toBeGreaterThan(2 * scorched);
  for (const copy of copies) expect(sim.hashWorld(copy)).toBe(sim.hashWorld(world));

  world.land.scorch[world.fire.burning[0]] = 0;
  expect(() => sim.loadWorld(sim.saveWorld(world))).toThrow(/land\.scorch.*where it burns/);
});

describe("evolving plants", () => {
  const sown = (plants: number) => bareWorld({ "world.side": 32, flora: "evolving", "start.plants": plants });
  const living = ({ plants }: sim.World) =>
    plants.phase.subarray(0, plants.count).filter((phase) => phase !== Phase.dead).length;

  test("are the only fuel", () => {
    expect(() => light(sown(0), 16, 16)).toThrow("Too little grows");
  });

  test("come back from the seed bank after a fire that has killed them all", () => {
    const world = sown(256);
    run(world, 18 * TICKS_PER_DAY);
    const [before, seeds] = [living(world), world.seeds.count];
    for (const x of [8, 24]) for (const y of [8, 24]) light(world, x, y, 12);
    burn(world);
    expect(living(world)).toBe(0);
    expect(world.seeds.count).toBeGreaterThan(0.7 * seeds);
    run(world, 8 * TICKS_PER_DAY);
    expect(living(world)).toBeGreaterThan(0.5 * before);
    expect(light(world, 16, 16, 4)).toBeGreaterThan(0);
  });
});
