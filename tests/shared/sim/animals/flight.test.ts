import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { State } from "../../../../shared/content/states.ts";
import { altitudeOf } from "../../../../shared/sim/animals/height.ts";
import { Pregnancy } from "../../../../shared/sim/animals/table.ts";
import { applyAct, countLife, inspect, step, type World } from "../../../../shared/sim/index.ts";
import { markEdited } from "../../../../shared/sim/land/land.ts";
import { Actor, bareWorld, livelyWorld, pond, presetWorld, run, runUntil } from "../../../support/worlds.ts";

const REFLEXES = { behaviour: "reflexes", breeding: "clonal", "hawk.clonesPerSecond": 0 } as const;

/** A wall along x = 30 to 32, from the top of the map down to `toY`. */
function ridge({ land, topology }: World, height: number, toY = 64) {
  land.rockLine = 3;
  land.flyLine = 12;
  for (let y = 0; y < toY; y++) {
    for (const tile of [30, 31, 32].map((x) => topology.tileAt(x, y))) {
      land.elevation[tile] = height;
      markEdited(land, tile);
    }
  }
}

/** Where it was on each tick of a flight to a place. */
function flyTo(world: World, hawk: Actor, x: number, y: number) {
  hawk.set({ state: State.wander, goalX: x, goalY: y, goalZ: 1, food: 1000 });
  const track: { x: number; y: number; z: number }[] = [];
  runUntil(world, 600, () => {
    track.push({ x: hawk.get("x"), y: hawk.get("y"), z: hawk.get("z") });
    return hawk.tilesTo(x, y) < 0.2;
  });
  return track;
}

describe("a hawk with reflexes", () => {
  test("crosses water in a straight line", () => {
    const world = bareWorld(REFLEXES);
    pond(world, 31, 20, 5);
    const track = flyTo(world, new Actor(world, "hawk", 22, 20).set({ z: 1 }), 40, 20);
    expect(new Set(track.map(({ y }) => y))).toEqual(new Set([20]));
    expect(track.length).toBeCloseTo(18 / 0.12, -1);
  });

  test("flies over a ridge that no walker can cross", () => {
    const world = bareWorld(REFLEXES);
    ridge(world, 8);
    const over = flyTo(world, new Actor(world, "hawk", 22, 20).set({ z: 1 }), 40, 20).filter(
      ({ x }) => x >= 30 && x < 33,
    );
    expect(over.length).toBeGreaterThan(10);
    expect(Math.min(...over.map(({ z }) => z))).toBeGreaterThanOrEqual(8);
  });

  test("goes round a peak that stands above the fly line", () => {
    const world = bareWorld(REFLEXES);
    ridge(world, 13, 28);
    const past = flyTo(world, new Actor(world, "hawk", 22, 20).set({ z: 1 }), 40, 20).filter(
      ({ x }) => x >= 30 && x < 33,
    );
    expect(past.length).toBeGreaterThan(10);
    expect(Math.min(...past.map(({ y }) => y))).toBeGreaterThanOrEqual(28);
  });

  test("dives at a rabbit, takes it only within a tile, and climbs seven", () => {
    const world = bareWorld({ ...REFLEXES, "rabbit.clonesPerSecond": 0 });
    new Actor(world, "rabbit", 30, 30).pin().set({ food: 1000 });
    const hawk = new Actor(world, "hawk", 30, 30).set({ z: 10.05, food: 100 });
    const ticks = runUntil(world, 100, () => world.ledger[0].died.eaten === 1);
    expect(ticks).toBe(Math.ceil(9.05 / 0.12) + 1);
    const struckAt = hawk.get("goalZ") - 7;
    expect(struckAt).toBeCloseTo(0.93, 3);
    run(world, 57);
    expect(hawk.get("z")).toBeCloseTo(struckAt + 58 * 0.12, 3);
    expect(hawk.tilesTo(30, 30)).toBe(0);
  });
});

describe("a hawk with needs", () => {
  test("cruises, dives on prey beyond a moat, eats on the ground, and climbs again", () => {
    const world = bareWorld();
    for (let y = 0; y < 64; y += 2) pond(world, 30, y, 2);
    const rabbit = new Actor(world, "rabbit", 36, 30).pin();
    const hawk = new Actor(world, "hawk", 24, 30).set({ z: 5 }).fill(0.4);
    runUntil(world, 10, () => hawk.state === "hunt");
    expect(inspect(world, { type: "animal", id: hawk.id })).toMatchObject({ summary: "Diving at a rabbit." });
    runUntil(world, 40, () => rabbit.state === "dead");
    expect(altitudeOf(world, hawk.row)).toBeLessThan(1.3);
    runUntil(world, 5, () => hawk.state === "eat");
    runUntil(world, 200, () => hawk.state !== "eat");
    expect(hawk.get("food")).toBeGreaterThan(100);
    runUntil(world, 300, () => altitudeOf(world, hawk.row) > 4.5);
  });

  test("frightens a rabbit from over the water", () => {
    const world = bareWorld();
    pond(world, 36, 30, 3);
    const rabbit = new Actor(world, "rabbit", 30, 30).rest();
    new Actor(world, "hawk", 20, 20).set({ x: 36, y: 30, z: 5 }).pin();
    expect(runUntil(world, 10, () => rabbit.state === "flee")).toBeLessThan(5);
  });

  test("comes down to drink and to bear its young, and falls when it dies", () => {
    const world = bareWorld();
    pond(world, 40, 30, 3);
    const hawk = new Actor(world, "hawk", 20, 30).set({ z: 5 }).fill(1, 0.3);
    runUntil(world, 100, () => hawk.state === "drink");
    expect(altitudeOf(world, hawk.row)).toBeLessThan(1.3);
    runUntil(world, 400, () => altitudeOf(world, hawk.row) > 4);
    hawk.fill(1).set({ pregnancy: Pregnancy.due });
    runUntil(world, 400, () => world.ledger[3].born > 0);
    expect(altitudeOf(world, hawk.row)).toBeLessThan(1);
    hawk.set({ z: 9, health: 0 });
    step(world);
    expect([hawk.state, altitudeOf(world, hawk.row)]).toEqual(["dead", 0]);
  });
});

test.each(["fox", "hawk"])("a %s hunts, drinks and mates, and its young inherit genes", (key) => {
  const world = livelyWorld(1, { "start.rabbit": 90, "start.plants": 110, "start.wolf": 0, [`start.${key}`]: 12 });
  const kind = world.kinds.findIndex((each) => each.key === key);
  const states = new Set<number>();
  runUntil(world, 2400, () => {
    const { animals } = world;
    for (let row = 0; row < animals.count; row++) if (animals.kind[row] === kind) states.add(animals.state[row]);
    return world.ledger[kind].born > 0 && [State.eat, State.drink].every((state) => states.has(state));
  });
  const { animals } = world;
  const child = [...animals.generation.subarray(0, animals.count)].findIndex(
    (generation, row) => generation === 2 && animals.kind[row] === kind,
  );
  expect(animals["own.speed.value"][child]).not.toBe(1.2);
  expect(animals["own.speed.value"][child]).toBeCloseTo(1.2, -0.2);
  expect(world.ledger[0].died.eaten).toBeGreaterThan(0);
});

test("under random sculpting no hawk is ever inside a mountain, over a closed peak or above the ceiling", () => {
  const moves = fc.record({
    power: fc.constantFrom("raise", "raise", "lower", "flatten"),
    target: fc.constant("land"),
    x: fc.integer({ min: 0, max: 39 }),
    y: fc.integer({ min: 0, max: 39 }),
    radius: fc.constantFrom(2, 6, 12),
  });
  const behaviours = [{}, { behaviour: "needs", breeding: "sexual" }] as const;
  let closedTiles = 0;
  fc.assert(
    fc.property(fc.nat(), fc.array(moves, { minLength: 10, maxLength: 10 }), (seed, play) => {
      for (const behaviour of behaviours) {
        const life = { "start.rabbit": 30, "start.fox": 0, "start.hawk": 20, "world.side": 40, "world.relief": 14 };
        const world = presetWorld("highlands", seed, { ...life, ...behaviour });
        const { animals, land, topology } = world;
        const isBuried = (row: number) => {
          const ground = land.elevation[topology.tileAt(animals.x[row], animals.y[row])];
          return !(animals.z[row] >= ground && ground <= land.flyLine && animals.z[row] <= Math.ceil(land.flyLine));
        };
        const buried = () => animals.kind.subarray(0, animals.count).some((kind, row) => kind === 3 && isBuried(row));
        const moments: boolean[] = [];
        for (const act of play) {
          for (let dab = 0; dab < 12; dab++) moments.push(applyAct(world, act).changed >= 0 && buried());
          for (let tick = 0; tick < 20; tick++) {
            step(world);
            moments.push(buried());
          }
        }
        expect(moments).not.toContain(true);
        expect(countLife(world).hawk).toBeGreaterThan(5);
        closedTiles += land.elevation.filter((height) => height > land.flyLine).length;
      }
    }),
    { seed: 1, numRuns: 4 },
  );
  // A new map has 16.
  expect(closedTiles / 8).toBeGreaterThan(48);
});
