import { describe, expect, test } from "vitest";
import { PlantStage, State } from "../../../../shared/content/states.ts";
import { knowsWater } from "../../../../shared/sim/animals/memory.ts";
import { PLANTS_REMEMBERED } from "../../../../shared/sim/animals/table.ts";
import { addPlant } from "../../../../shared/sim/plants/growth.ts";
import { Actor, bareWorld, pond, run, runUntil } from "../../../support/worlds.ts";

/** A rabbit at (20, 30), resting and facing east. */
function watcher(visionShare = 0.5) {
  return new Actor(bareWorld(), "rabbit", 20, 30).rest().pin().set({ visionShare });
}

describe("vision and hearing share one budget", () => {
  test.each([
    [0.5, 19.9, 4.9, true],
    [0.5, 20.1, 0, false],
    [0.5, 10, 5.1, false],
    [0.5, -1, 0, false],
    [0.75, 29.9, 0, true],
    [0.25, 10.1, 0, false],
  ])("with %d for vision, a plant %d ahead and %d aside is seen: %s", (share, ahead, aside, seen) => {
    const rabbit = watcher(share);
    addPlant(rabbit.world, { x: 20 + ahead, y: 30 + aside });
    run(rabbit.world, 6);
    expect(rabbit.get("plantsKnown")).toBe(seen ? 1 : 0);
  });

  test.each([
    [0.5, -5.9, true],
    [0.5, -6.1, false],
    [0.25, -8.9, true],
    [0.75, -3.1, false],
    [0.5, 11.9, true],
    [0.5, 12.1, false],
  ])("with %d for vision, a wolf %d ahead is fled from: %s", (share, ahead, flees) => {
    const rabbit = watcher(share);
    new Actor(rabbit.world, "wolf", 20 + ahead, 30).pin();
    run(rabbit.world, 3);
    expect(rabbit.state).toBe(flees ? "flee" : "idle");
  });
});

test("seeds go unnoticed, growing plants do not, and a dead wolf frightens nobody", () => {
  const rabbit = watcher();
  const { world } = rabbit;
  world.plants.stage[addPlant(world, { x: 25, y: 30 })] = PlantStage.seed;
  world.plants.stage[addPlant(world, { x: 26, y: 30 })] = PlantStage.growing;
  new Actor(world, "wolf", 23, 30).set({ state: State.dead, health: 0 });
  run(world, 6);
  expect([rabbit.get("plantsKnown"), rabbit.state]).toEqual([1, "idle"]);
});

test.each([
  ["a living rabbit", {}, "hunt"],
  ["a corpse", { state: State.dead, health: 0 }, "searchWorld"],
])("a wolf with %s behind it", (_, changes, state) => {
  const world = bareWorld();
  const wolf = new Actor(world, "wolf", 30, 30).fill(0.4).pin();
  new Actor(world, "rabbit", 26, 30).pin().set(changes);
  for (let tick = 0; tick < 5; tick++) run(wolf.set({ headingX: 1, headingY: 0 }).world, 1);
  expect(wolf.state).toBe(state);
});

test.each([
  [0, false],
  [60, true],
])("with a mate call of %d tiles, wolves 50 apart court: %s", (tiles, courts) => {
  const world = bareWorld({ "wolf.mateCallTiles": tiles });
  const wolves = [5, 55].map((y, female) => new Actor(world, "wolf", 30, y).set({ female, breedingHoursLeft: 0 }));
  run(world, 60);
  expect(wolves.some((wolf) => wolf.state === "pursueMate")).toBe(courts);
});

test("a wolf runs to a distant call, and walks the last 15 tiles", () => {
  const world = bareWorld({ "wolf.mateCallTiles": 60 });
  const [suitor, mate] = [5, 55].map((y, female) =>
    new Actor(world, "wolf", 30, y).set({ female, breedingHoursLeft: 0 }),
  );
  mate.pin();
  const stride = (fromTiles: number) => {
    runUntil(world, 200, () => suitor.state === "pursueMate" && suitor.tilesTo(30, 55) < fromTiles);
    const before = suitor.tilesTo(30, 55);
    run(world, 10);
    return before - suitor.tilesTo(30, 55);
  };
  expect(stride(40)).toBeCloseTo(1.2 * 3.8);
  expect(stride(14.9)).toBeCloseTo(1.2);
});

describe("memory", () => {
  test("a plant is forgotten 20 hours after it was first seen", () => {
    const rabbit = watcher();
    addPlant(rabbit.world, { x: 25, y: 30 });
    runUntil(rabbit.world, 6, () => rabbit.get("plantsKnown") === 1);
    run(rabbit.world, 50);
    rabbit.set({ headingX: -1 });
    expect(Math.ceil((50 + runUntil(rabbit.world, 200, () => rabbit.get("plantsKnown") === 0)) / 5)).toBe(20);
  });

  test("only a few plants are held in mind", () => {
    const rabbit = watcher();
    for (let plant = 0; plant < 30; plant++) addPlant(rabbit.world, { x: 22 + plant / 2, y: 30 });
    run(rabbit.world, 30);
    expect(rabbit.get("plantsKnown")).toBe(PLANTS_REMEMBERED);
  });

  test("water is remembered out of sight, and replaced only by nearer water", () => {
    const rabbit = watcher();
    const { world } = rabbit;
    const shoreAfterFacing = (headingX: number, headingY: number) => {
      run(rabbit.set({ headingX, headingY }).world, 6);
      return [rabbit.get("shore") % 64, Math.floor(rabbit.get("shore") / 64)];
    };
    pond(world, 32.5, 30.5);
    pond(world, 20.5, 48.5);
    pond(world, 20.5, 20.5);
    const east = shoreAfterFacing(1, 0);
    expect(east).toEqual([28, 30]);
    expect(shoreAfterFacing(-1, 0)).toEqual(east);
    expect(shoreAfterFacing(0, 1)).toEqual(east);
    expect(shoreAfterFacing(0, -1)[1]).toBe(24);
  });

  test("a rabbit that flees forgets water for an hour", () => {
    const rabbit = watcher().set({ shore: 0 });
    new Actor(rabbit.world, "wolf", 24, 30).pin();
    runUntil(rabbit.world, 3, () => rabbit.state === "flee");
    expect(rabbit.get("shoreForgottenHours")).toBe(1);
    runUntil(rabbit.world, 5, () => knowsWater(rabbit.world.animals, rabbit.row));
  });

  test.each([20, 66, 0])(
    "a wolf that searches forgets water for the rule's %d hours, or until it sees some",
    (hours) => {
      const world = bareWorld({ "wolf.forgetWaterHours": hours });
      const wolf = new Actor(world, "wolf", 30, 30).fill(0.4).pin().set({ shore: 0 });
      run(world, 1);
      expect([wolf.state, wolf.get("shoreForgottenHours")]).toEqual(["searchWorld", hours]);
      pond(world, 40, 30);
      run(world, 6);
      expect(knowsWater(world.animals, wolf.row)).toBe(true);
    },
  );
});
