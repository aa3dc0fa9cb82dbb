import { expect, test } from "vitest";
import { PLANT_STAGE_KEYS } from "../../../../shared/content/states.ts";
import { TICKS_PER_HOUR } from "../../../../shared/content/time.ts";
import { addPlant, grazePlant } from "../../../../shared/sim/plants/growth.ts";
import { bareWorld, run } from "../../../support/worlds.ts";

function grazedPlant(eaten: number) {
  const world = bareWorld();
  const plant = addPlant(world, { x: 5, y: 5 });
  const taken = grazePlant(world, plant, eaten);
  const after = (hours: number) => {
    run(world, hours * TICKS_PER_HOUR);
    return [PLANT_STAGE_KEYS[world.plants.stage[plant]], world.plants.food[plant]];
  };
  return { taken, after };
}

test("a plant eaten bare is a seed for a day, grows until half full, and then ripens to its cap", () => {
  const { taken, after } = grazedPlant(500);
  expect(taken).toBe(100);
  expect(after(23)).toEqual(["seed", 0]);
  expect(after(1)).toEqual(["growing", 0]);
  expect(after(16)).toEqual(["growing", 48]);
  expect(after(1)).toEqual(["mature", 51]);
  expect(after(16)).toEqual(["mature", 99]);
  expect(after(50)).toEqual(["mature", 100]);
});

test("a plant that is partly eaten stays mature and regrows", () => {
  expect(grazedPlant(90).after(2)).toEqual(["mature", 16]);
});
