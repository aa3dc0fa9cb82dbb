/** Table 4.1 and the formulas, measured on living animals. */
import { describe, expect, test } from "vitest";
import type { SpeciesKey } from "../../../../shared/content/species.ts";
import { State } from "../../../../shared/content/states.ts";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../../../../shared/content/time.ts";
import { isFertile } from "../../../../shared/sim/animals/breeding.ts";
import { Pregnancy } from "../../../../shared/sim/animals/table.ts";
import { applyAct, countLife, takeCensus, inspect, step, takeEvents } from "../../../../shared/sim/index.ts";
import { addPlant } from "../../../../shared/sim/plants/growth.ts";
import { Actor, bareWorld, run, runUntil } from "../../../support/worlds.ts";

const lone = (species: SpeciesKey) => new Actor(bareWorld(), species, 30, 30);

/** Keeps everyone fed and watered until the condition holds, and says how many hours that took. */
function keepUntil({ world }: Actor, condition: () => boolean) {
  const ticks = runUntil(world, 6000, () => {
    const { food, water, size, count } = world.animals;
    for (let animal = 0; animal < count; animal++) food[animal] = water[animal] = 100 * size[animal] ** 3;
    return condition();
  });
  return Math.ceil(ticks / TICKS_PER_HOUR);
}

describe("metabolism", () => {
  test.each([
    ["rabbit", 0.33, 0.29],
    ["wolf", 0.56, 0.25],
  ] as const)(
    "a %s holds 100 × size³, and burns (size³ + speed²) × %d food and × %d water an hour",
    (species, hunger, thirst) => {
      const actor = lone(species);
      expect(actor.get("food")).toBeCloseTo(172.8);
      actor.set({ size: 1.5, speed: 2 }).fill(1);
      run(actor.world, 10 * TICKS_PER_HOUR);
      expect(actor.get("food")).toBeCloseTo(337.5 - 10 * (3.375 + 4) * hunger, 2);
      expect(actor.get("water")).toBeCloseTo(337.5 - 10 * (3.375 + 4) * thirst, 2);
    },
  );

  test("pregnancy costs a fifth more", () => {
    const doe = lone("rabbit").set({ pregnancy: Pregnancy.carrying, breedingHoursLeft: 11 });
    run(doe.world, TICKS_PER_HOUR);
    expect(172.8 - doe.get("food")).toBeCloseTo(3.168 * 0.33 * 1.2, 3);
  });

  test.each([
    [0, 1, 40],
    [1, 0, 40],
    [0, 0, 30],
    [0.4, 1, 50],
    [1, 1, 60],
  ])("with food %d and water %d, health goes from 50 to %d in ten hours", (food, water, health) => {
    const rabbit = lone("rabbit").fill(food, water).set({ health: 50 });
    run(rabbit.world, 10 * TICKS_PER_HOUR);
    expect(rabbit.get("health")).toBe(health);
  });

  test.each([
    ["rabbit", 50],
    ["wolf", 30],
  ] as const)("a %s regains %d stamina in ten hours", (species, stamina) => {
    const actor = lone(species).set({ stamina: 0 });
    run(actor.world, 10 * TICKS_PER_HOUR);
    expect(actor.get("stamina")).toBe(stamina);
  });
});

describe.each([
  { species: "rabbit", fertile: 78, pregnancy: 11, pause: 11, litter: 12, growing: 3, old: 15, dies: 27 },
  { species: "wolf", fertile: 190, pregnancy: 27, pause: 190, litter: 4, growing: 7, old: 30, dies: 42 },
] as const)("a $species", ({ species, fertile, pregnancy, pause, litter, growing, old, dies }) => {
  test("is fertile, carries and pauses for the table's hours, and the litter outlives its father", () => {
    const mother = lone(species).set({ female: 1 });
    const { world } = mother;
    expect(keepUntil(mother, () => isFertile(world.animals, mother.row))).toBe(fertile);
    const father = new Actor(world, species, mother.get("x"), mother.get("y")).set({ female: 0, breedingHoursLeft: 0 });
    keepUntil(mother, () => mother.get("pregnancy") === Pregnancy.carrying);
    expect(isFertile(world.animals, father.row)).toBe(true);
    father.set({ health: 0 });
    expect(keepUntil(mother, () => mother.get("pregnancy") === Pregnancy.due)).toBe(pregnancy);
    step(world);
    expect([mother.state, countLife(world)[species] > 1]).toEqual(["birth", true]);
    expect(keepUntil(mother, () => isFertile(world.animals, mother.row))).toBe(pause);
  });

  test("does not breed with its own sex", () => {
    const one = lone(species).set({ female: 1, breedingHoursLeft: 0 }).pin();
    new Actor(one.world, species, 31, 30).set({ female: 1, breedingHoursLeft: 0 }).pin();
    run(one.world, 100);
    expect([...one.world.animals.pregnancy.subarray(0, 2)]).toEqual([Pregnancy.none, Pregnancy.none]);
  });

  test("has litters of every size up to the table's, half of them female", () => {
    const mother = lone(species);
    const { world } = mother;
    const sizes = new Set<number>();
    for (let birth = 0; birth < 150; birth++) {
      const before = world.animals.count;
      run(mother.set({ state: State.idle, pregnancy: Pregnancy.due }).world, 1);
      sizes.add(world.animals.count - before);
    }
    expect([...sizes].toSorted((a, b) => a - b)).toEqual(Array.from({ length: litter }, (_, size) => size + 1));
    expect(world.animals.female.reduce((sum, female) => sum + female) / world.animals.count).toBeCloseTo(0.5, 0.8);
  });

  test("is born at half size, grows each midnight, and is a child for one day more", () => {
    const mother = lone(species).set({ pregnancy: Pregnancy.due });
    const { world } = mother;
    step(world);
    const child = () => inspect(world, { type: "animal", id: 2 });
    expect(child()).toMatchObject({
      x: 30,
      y: 30,
      generation: 2,
      lifeStage: "young",
      food: { value: expect.closeTo(21.6) },
    });
    for (let day = 1; day <= growing + 1; day++) {
      keepUntil(mother, () => world.tick === day * TICKS_PER_DAY);
      const grown = 0.6 + (0.6 * Math.min(day, growing)) / growing;
      expect([world.animals.size[1], world.animals.speed[1]]).toEqual([expect.closeTo(grown), expect.closeTo(grown)]);
      expect(child()).toMatchObject({ lifeStage: day > growing ? "adult" : "young" });
    }
  });

  test("slows by a fifth each day of old age, until it dies of it", () => {
    const actor = lone(species);
    keepUntil(actor, () => actor.get("vigour") < 1);
    expect([actor.get("ageDays"), actor.get("vigour")]).toEqual([old + 1, expect.closeTo(0.8)]);
    keepUntil(actor, () => actor.state === "dead");
    expect(inspect(actor.world, { type: "animal", id: actor.id })).toMatchObject({ ageDays: dies, deathCause: "age" });
  });
});

test.each([
  [0, 1, "hunger", "Starved to death."],
  [1, 0, "thirst", "Died of thirst."],
])("with food %d and water %d it dies of %s, and its corpse rots in 23 hours", (food, water, deathCause, summary) => {
  const rabbit = lone("rabbit").fill(food, water).set({ health: 2 });
  const { world } = rabbit;
  runUntil(world, 10, () => rabbit.state === "dead");
  expect(inspect(world, { type: "animal", id: rabbit.id })).toMatchObject({
    deathCause,
    summary,
    food: { value: expect.closeTo(172.8) },
  });
  expect(countLife(world).rabbit).toBe(0);
  expect(Math.floor(runUntil(world, 200, () => world.animals.count === 0) / TICKS_PER_HOUR)).toBe(23);
  expect(takeEvents(world)).toMatchObject([{ type: "extinction", species: "rabbit", lastLoss: deathCause }]);
});

describe("a lost species", () => {
  function loseRabbits(immigration: "on" | "off", plants: number) {
    const world = bareWorld({ immigration, "start.rabbit": 3 });
    if (plants > 0) addPlant(world, { x: 5, y: 5 });
    applyAct(world, { power: "remove", target: "rabbit", x: 32, y: 32, radius: 64 });
    run(world, (10 + 1) * TICKS_PER_DAY);
    return { counts: countLife(world), events: takeEvents(world).map(({ type, species }) => `${type} ${species}`) };
  }

  test("is announced once, and stays lost", () => {
    expect(loseRabbits("off", 1)).toMatchObject({ counts: { rabbit: 0 }, events: ["extinction rabbit"] });
  });

  test("returns, announced, where immigration is on; one that never lived there does not come", () => {
    const events = ["extinction rabbit", "immigration rabbit"];
    expect(loseRabbits("on", 1)).toMatchObject({ counts: { rabbit: 10, wolf: 0 }, events });
  });

  test("does not return to a land with no food for it", () => {
    expect(loseRabbits("on", 0).counts.rabbit).toBe(0);
  });

  test.each([
    ["on", 1.5],
    ["neutral", 1],
  ] as const)(
    "with genetics=%s, returns with %s times founders' speed to prey that is half as fast again",
    (genetics, pace) => {
      function immigrantSpeed(rabbitSpeed: number) {
        const world = bareWorld({ genetics, immigration: "on", "start.wolf": 1 });
        new Actor(world, "rabbit", 5, 5).set({ "own.speed.value": rabbitSpeed });
        applyAct(world, { power: "remove", target: "wolf", x: 32, y: 32, radius: 64 });
        world.ledger[1].hoursExtinct = 10 * 24;
        runUntil(world, 10, () => countLife(world).wolf === 10);
        return takeCensus(world).species.wolf.speed!;
      }
      expect(immigrantSpeed(1.8) / immigrantSpeed(1.2)).toBeCloseTo(pace);
    },
  );
});
