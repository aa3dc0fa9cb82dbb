/** What each state does, with nothing staged but where things stand. */
import { describe, expect, test } from "vitest";
import { PlantStage } from "../../../../shared/content/states.ts";
import { BODY_RADIUS_TILES } from "../../../../shared/sim/animals/collisions.ts";
import { Pregnancy } from "../../../../shared/sim/animals/table.ts";
import { applyAct, countLife, step, type World } from "../../../../shared/sim/index.ts";
import { addPlant } from "../../../../shared/sim/plants/growth.ts";
import { Actor, bareWorld, pond, run, runUntil } from "../../../support/worlds.ts";

function strideOf(actor: Actor) {
  const [x, y] = [actor.get("x"), actor.get("y")];
  step(actor.world);
  return actor.tilesTo(x, y);
}

test("a content animal walks to a point nearby, then stands for up to four seconds", () => {
  const rabbit = new Actor(bareWorld(), "rabbit", 32, 32);
  const strides = { wander: new Set<string>(), idle: new Set<string>() };
  let [idling, longestIdle] = [0, 0];
  for (let tick = 0; tick < 350; tick++) {
    const stride = strideOf(rabbit);
    strides[rabbit.state as "wander" | "idle"].add(stride.toFixed(3));
    idling = rabbit.state === "idle" ? idling + 1 : 0;
    longestIdle = Math.max(longestIdle, idling);
  }
  expect(strides).toEqual({ wander: new Set(["0.120"]), idle: new Set(["0.000"]) });
  expect(longestIdle).toBeGreaterThan(5);
  expect(longestIdle).toBeLessThanOrEqual(40);
});

test.each([
  ["rabbit", 0.36],
  ["wolf", 0.456],
] as const)("a hungry %s with nothing in sight runs far and wide, at no cost in stamina", (species, stride) => {
  const actor = new Actor(bareWorld({ "world.side": 200 }), species, 100, 100).fill(0.5);
  expect(strideOf(actor)).toBeCloseTo(stride);
  expect(actor.state).toBe("searchWorld");
  runUntil(actor.world, 400, () => actor.tilesTo(100, 100) > 25);
  expect(actor.get("stamina")).toBe(100);
});

test("a hungry rabbit eats the nearest plant that it knows, and gains what the plant loses", () => {
  const world = bareWorld();
  const [far, near] = [addPlant(world, { x: 45, y: 30 }), addPlant(world, { x: 38, y: 33 })];
  const rabbit = new Actor(world, "rabbit", 30, 30).rest();
  run(world, 6);
  rabbit.fill(0.5);
  // From this tick to the next, nothing burns and nothing grows.
  runUntil(world, 60, () => rabbit.state === "eat" && world.tick % 5 === 1);
  const before = rabbit.get("food") + world.plants.food[near];
  step(world);
  expect(rabbit.get("food") + world.plants.food[near]).toBeCloseTo(before, 3);
  runUntil(world, 100, () => rabbit.state === "wander");
  expect(rabbit.get("food")).toBeGreaterThan(165);
  expect([world.plants.food[far], world.plants.food[near] < 35]).toEqual([100, true]);
});

test("a rabbit that finds its plant unripe moves on to the next", () => {
  const world = bareWorld({ "plants.foodPerHour": 0.01 });
  const unripe = addPlant(world, { x: 35, y: 30 });
  [world.plants.stage[unripe], world.plants.food[unripe]] = [PlantStage.growing, 0];
  addPlant(world, { x: 46, y: 30 });
  const rabbit = new Actor(world, "rabbit", 30, 30).rest();
  run(world, 6);
  rabbit.fill(0.4);
  runUntil(world, 60, () => rabbit.state === "eat");
  expect(rabbit.tilesTo(46, 30)).toBeLessThan(2.4);
});

test("among more unripe plants than it can remember, a rabbit still gives up and searches", () => {
  const world = bareWorld({ "plants.foodPerHour": 0.01 });
  applyAct(world, { power: "add", target: "plant", x: 32, y: 32, radius: 3, count: 30 });
  world.plants.stage.fill(PlantStage.growing);
  world.plants.food.fill(0);
  const rabbit = new Actor(world, "rabbit", 27, 32).rest();
  run(world, 6);
  rabbit.fill(0.5);
  runUntil(world, 200, () => rabbit.state === "searchWorld" && rabbit.tilesTo(32, 32) > 8);
  expect(rabbit.get("health")).toBe(100);
});

test.each([
  [0.3, 1.2],
  [0.5, 2.8],
  [0.3, 4],
  [1, 4],
])("a body of size %d and speed %d gets to the end of a meal", (size, speed) => {
  const world = bareWorld();
  addPlant(world, { x: 30.3, y: 30 });
  const rabbit = new Actor(world, "rabbit", 30, 30).rest();
  run(world, 6);
  rabbit.set({ size, speed }).fill(0.4);
  runUntil(world, 10, () => rabbit.state === "eat");
  expect(runUntil(world, 600, () => rabbit.state !== "eat")).toBeLessThan(50);
});

describe("a moat", () => {
  function digMoat(world: World) {
    for (let y = 0; y < 64; y += 2) pond(world, 32, y + 0.5, 2);
  }

  test("ends a flight, and the wolf beyond it starts no other", () => {
    const world = bareWorld();
    new Actor(world, "wolf", 36, 30).pin();
    const rabbit = new Actor(world, "rabbit", 28, 30).rest().pin();
    runUntil(world, 3, () => rabbit.state === "flee");
    digMoat(world);
    const states = Array.from({ length: 20 }, () => {
      step(rabbit.set({ headingX: 1, headingY: 0 }).world);
      return rabbit.state;
    });
    expect(states).not.toContain("flee");
  });

  test("makes a suitor give up the mate beyond it for one that he can reach", () => {
    const world = bareWorld({ "wolf.mateCallTiles": 60 });
    const ready = (x: number, female: number) => new Actor(world, "wolf", x, 30).set({ female, breedingHoursLeft: 0 });
    const [suitor, , reachable] = [ready(26, 0), ready(38, 1).pin(), ready(8, 1).pin()];
    runUntil(world, 20, () => suitor.state === "pursueMate");
    digMoat(world);
    runUntil(world, 230, () => reachable.get("pregnancy") === Pregnancy.carrying);
    expect(suitor.get("x")).toBeLessThan(12);
  });
});

describe("water", () => {
  test("one who remembers a pond still finds it after it has been widened", () => {
    const world = bareWorld();
    pond(world, 50, 50, 4);
    const rabbit = new Actor(world, "rabbit", 10, 10).set({ shore: world.topology.tileAt(45, 50) });
    pond(world, 50, 50, 7);
    rabbit.fill(1, 0.4);
    expect(runUntil(world, 400, () => rabbit.state !== "pursueWater")).toBeGreaterThan(100);
    expect(rabbit.state).toBe("drink");
  });

  test("thirsty animals find a new pond and drink at its edge, 43.2 a second", () => {
    const world = bareWorld({ "world.side": 48 });
    const wolf = new Actor(world, "wolf", 5, 5).fill(1, 0.45);
    pond(world, 30, 30, 5);
    runUntil(world, 500, () => wolf.state === "drink" && world.tick % 5 === 1);
    const before = wolf.get("water");
    step(world);
    expect(wolf.get("water") - before).toBeCloseTo(4.32, 2);
    runUntil(world, 50, () => wolf.state !== "drink");
    expect(wolf.get("water")).toBeGreaterThan(165);
    expect(wolf.tilesTo(30, 30)).toBeLessThan(6);
  });

  test("removed water is gone: one who remembers it goes there, gets nothing, and forgets it", () => {
    const world = bareWorld();
    pond(world, 42, 30);
    const rabbit = new Actor(world, "rabbit", 30, 30).rest();
    run(world, 6);
    applyAct(world, { power: "remove", target: "water", x: 42, y: 30, radius: 4 });
    rabbit.fill(1, 0.4);
    runUntil(world, 60, () => rabbit.state === "searchWorld");
    expect(rabbit.tilesTo(42, 30)).toBeLessThan(7);
    expect(rabbit.get("shore")).toBe(-1);
    expect(rabbit.get("water")).toBeLessThan(0.4 * 172.8);
  });
});

describe("a chase", () => {
  function chase(gapTiles: number) {
    const world = bareWorld({ "world.side": 200 });
    const wolf = new Actor(world, "wolf", 20, 100).fill(0.4).pin();
    const rabbit = new Actor(world, "rabbit", 20 + gapTiles, 100).rest().pin().set({ headingX: -1 });
    runUntil(world, 5, () => wolf.state === "hunt" && rabbit.state === "flee");
    for (const actor of [wolf, rabbit]) actor.set({ vigour: 1 });
    return { world, wolf, rabbit };
  }

  test("from close by ends in a kill, and the wolf eats the corpse", () => {
    const { world, wolf, rabbit } = chase(5);
    runUntil(world, 75, () => rabbit.state === "dead");
    expect(rabbit.get("x")).toBeGreaterThan(33);
    expect(rabbit.get("y")).toBeCloseTo(100, 0);
    expect(world.ledger[0].died.eaten).toBe(1);
    runUntil(world, 3, () => wolf.state === "eat");
    const before = wolf.get("food");
    runUntil(world, 100, () => wolf.state !== "eat");
    expect(wolf.get("food") - before).toBeGreaterThan(70);
    expect(wolf.get("food") - before).toBeLessThan(114);
  });

  test("from far off ends after 15 hours with the wolf exhausted, and it must rest fully before another", () => {
    const { world, wolf, rabbit } = chase(11.5);
    expect(runUntil(world, 100, () => wolf.state !== "hunt") / 5).toBeCloseTo(14.5, -0.3);
    expect([wolf.get("stamina"), rabbit.get("stamina"), rabbit.state]).toEqual([3, 40, "flee"]);
    rabbit.pin().set({ x: wolf.get("x") + 3, y: wolf.get("y") });
    wolf.pin();
    expect(runUntil(world, 200, () => wolf.state === "hunt") / 5).toBeCloseTo(33, -0.4);
  });

  test("slows a rabbit with no stamina to a walk", () => {
    const { rabbit } = chase(10);
    expect(strideOf(rabbit)).toBeCloseTo(0.36);
    expect(strideOf(rabbit.set({ stamina: 0 }))).toBeCloseTo(0.12);
  });

  test("sends a cornered rabbit along the wall", () => {
    const world = bareWorld();
    new Actor(world, "wolf", 5, 30).pin();
    const rabbit = new Actor(world, "rabbit", 0.5, 30);
    run(world, 25);
    expect(Math.abs(rabbit.get("y") - 30)).toBeGreaterThan(5);
  });
});

test("no row is always first to a meal", () => {
  const winners = Array.from({ length: 120 }, (_, seed) => {
    const world = bareWorld({ "world.side": 32 }, seed);
    const plant = addPlant(world, { x: 11, y: 10 });
    const rabbits = [0, 1, 2].map(() => new Actor(world, "rabbit", 10, 10).rest());
    run(world, 6);
    for (const rabbit of rabbits) rabbit.fill(0.1);
    step(world);
    world.plants.food[plant] = 5;
    step(world);
    return rabbits.findIndex((rabbit) => rabbit.get("food") > 20);
  });
  for (const row of [0, 1, 2]) expect(winners.filter((winner) => winner === row).length).toBeGreaterThan(24);
});

test.each([
  ["on", true],
  ["off", false],
] as const)("with collisions %s, resting animals on one spot part: %s", (collisions, parts) => {
  const world = bareWorld({ collisions });
  const [one, other] = [0, 1].map((index) =>
    new Actor(world, "rabbit", 30, 30).rest().set({ headingX: index, headingY: 1 - index }),
  );
  run(world, 20);
  expect(one.tilesTo(other.get("x"), other.get("y")) > 2 * BODY_RADIUS_TILES - 0.01).toBe(parts);
  expect(countLife(world).rabbit).toBe(2);
});

test("a roaming animal does not climb above the tree line", () => {
  const world = bareWorld();
  world.land.elevation.fill(world.land.treeLine + 1, 20 * 64);
  const wolf = new Actor(world, "wolf", 30, 15);
  let furthest = 0;
  for (let tick = 0; tick < 500; tick++) {
    step(wolf.fill(0.4).world);
    furthest = Math.max(furthest, wolf.get("y"));
  }
  expect(furthest).toBeGreaterThan(15);
  expect(furthest).toBeLessThan(20);
});
