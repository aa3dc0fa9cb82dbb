import { expect, test } from "vitest";
import { animalName } from "../../../../shared/content/names.ts";
import { State } from "../../../../shared/content/states.ts";
import type { AnimalInspection } from "../../../../shared/protocol/inspection.ts";
import { addRow } from "../../../../shared/sim/core/table.ts";
import { inspect, step, whereaboutsOf } from "../../../../shared/sim/index.ts";
import { Actor, bareWorld, block, runUntil } from "../../../support/worlds.ts";

const cardOf = ({ world, id }: Actor) => inspect(world, { type: "animal", id }) as AnimalInspection;

test("an animal's route is the way that it then takes, and one that stands has none", () => {
  const world = bareWorld();
  for (let y = 24; y < 37; y++) block(world, 30, y);
  const rabbit = new Actor(world, "rabbit", 26.5, 30.5).set({ state: State.wander, goalX: 34.5, goalY: 30.5 });
  step(world);
  const { route } = cardOf(rabbit);
  expect(route.length).toBeGreaterThan(1);
  expect(route.at(-1)).toEqual({ x: 34.5, y: 30.5 });
  const [{ x, y }] = route;
  runUntil(world, 100, () => rabbit.tilesTo(x, y) < 0.2);
  expect(cardOf(rabbit).route.slice(1 - route.length)).toEqual(route.slice(1));
  rabbit.rest();
  step(world);
  expect(cardOf(rabbit).route).toEqual([]);
});

test("hunter and hunted each have the other in mind", () => {
  const world = bareWorld();
  const [wolf, rabbit] = [new Actor(world, "wolf", 25, 30).fill(0.2), new Actor(world, "rabbit", 30, 30)];
  runUntil(world, 20, () => wolf.state === "hunt" && rabbit.state === "flee");
  expect(cardOf(wolf).regard).toEqual({ as: "prey", id: rabbit.id, x: rabbit.get("x"), y: rabbit.get("y") });
  expect(cardOf(rabbit).regard).toMatchObject({ as: "enemy", id: wolf.id });
});

test("a wolf's card gives its den, its pack and its leader", () => {
  const world = bareWorld({ wildlife: "on" });
  const [leader, follower, stranger] = [10, 12, 14].map((x) => new Actor(world, "wolf", x, 30).set({ female: 1 }));
  const { homes } = world;
  const den = addRow(homes);
  [homes.kind[den], homes.x[den], homes.y[den], homes.mother[den]] = [1, 20.5, 30.5, leader.get("ref")];
  for (const wolf of [leader, follower]) wolf.set({ home: homes.ref[den] });
  expect(cardOf(follower).home).toMatchObject({ x: 20.5, y: 30.5, fellowIds: [leader.id] });
  expect([leader, follower, stranger].map((wolf) => cardOf(wolf).notes[0])).toEqual([
    "Leads a pack of 2, and is its only female to breed.",
    `One of a pack of 2, led by ${animalName("wolf", leader.id, world.seed)}.`,
    "Has no den, and cannot breed without one.",
  ]);
});

test("a rabbit that flees on a neighbour's word says whose", () => {
  const world = bareWorld({ wildlife: "on" });
  new Actor(world, "wolf", 25, 30).pin().set({ state: State.wander, goalX: 60 });
  const [caller, hearer] = [30, 36].map((x) => new Actor(world, "rabbit", x, 30).rest().pin());
  runUntil(world, 20, () => caller.state === "flee" && hearer.state === "flee");
  expect(cardOf(caller).summary).toContain("Raised the alarm.");
  expect(cardOf(hearer).summary).toContain(`Heard ${animalName("rabbit", caller.id, world.seed)}'s alarm.`);
});

test("whereabouts give a small species whole, and thin a large one", () => {
  const world = bareWorld({ "world.side": 128, "start.rabbit": 5000 });
  const wolf = new Actor(world, "wolf", 10.25, 20.5);
  expect(whereaboutsOf(world, "wolf", "speed")).toEqual({
    count: 1,
    id: [wolf.id],
    x: [10.2],
    y: [20.5],
    sheltered: [],
    values: [1.2],
  });
  const { count, id } = whereaboutsOf(world, "rabbit", null);
  expect(count).toBe(5000);
  expect(Math.abs(id.length - 2000)).toBeLessThan(150);
});
