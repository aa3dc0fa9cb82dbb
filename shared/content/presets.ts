/** Presets: named sets of rule values. A rule that a preset leaves out has its default. */
import type { Rules } from "./rules.ts";

export interface Preset {
  name: string;
  title: string;
  description: string;
  rules: Partial<Rules>;
}

export const DEFAULT_PRESET_NAME = "valley";

export const PRESETS: readonly Preset[] = [
  {
    name: "valley",
    title: "Valley",
    description: "Lakes and woods between mountains, with rabbits and wolves already at home.",
    rules: {
      "world.side": 320,
      "world.relief": 30,
      "world.landform": "valley",
      "world.lakes": 2.2,
      "world.rivers": 1,
      "world.trees": 260,
      "water.wadeDepth": 0.35,
      "start.rabbit": 650,
      "start.wolf": 70,
      "start.plants": 450,
      "start.settled": "on",
      immigration: "on",
    },
  },
  {
    name: "meadow-small",
    title: "Small meadow",
    description: "Two lakes and little room to hide. Left alone, its wolves seldom last.",
    rules: {
      "world.side": 150,
      "world.relief": 11,
      "world.lakes": 0.89,
      "world.lakeRadius": 13.4,
      "world.trees": 46.2,
      "start.rabbit": 100,
      "start.wolf": 25,
      "start.plants": 200,
      "wolf.forgetWaterHours": 66,
    },
  },
  {
    name: "meadow",
    title: "Meadow",
    description: "Sixteen lakes on open grass: the classic experiment.",
    rules: { "start.rabbit": 230, "start.wolf": 75, "start.plants": 400 },
  },
  {
    name: "meadow-large",
    title: "Large meadow",
    description: "A wide land, with long walks between its lakes. Left alone, its wolves seldom last.",
    rules: {
      "world.side": 500,
      "world.relief": 17,
      "world.lakes": 0.44,
      "world.lakeRadius": 18,
      "world.trees": 37.4,
      "start.rabbit": 700,
      "start.wolf": 200,
      "start.plants": 800,
      "rabbit.forgetWaterHours": 0,
      "wolf.forgetWaterHours": 0,
    },
  },
  {
    name: "highlands",
    title: "Highlands",
    description: "Rabbits, foxes and hawks among lochs and peaks. They boom, crash and return.",
    rules: {
      "world.side": 100,
      "world.relief": 39,
      "world.landform": "highlands",
      // The example's levels of 8, 20 and 35, on its heights of 1 to 40.
      "world.seaLevel": 0.205,
      "world.walkLevel": 0.487,
      "world.flyLevel": 0.872,
      "world.lakes": 0,
      "start.rabbit": 160,
      "start.fox": 30,
      "start.hawk": 30,
      genetics: "off",
      behaviour: "reflexes",
      breeding: "clonal",
      grass: "on",
      immigration: "on",
      "immigration.waitDays": 3,
      "immigration.count": 20,
    },
  },
  {
    name: "archipelago",
    title: "Archipelago",
    description: "Wooded islands, some joined by shallows. Only the hawks can reach them all.",
    rules: {
      "world.side": 300,
      "world.relief": 26,
      "world.landform": "archipelago",
      "world.seaLevel": 0.2,
      "world.walkLevel": 0.7,
      "world.lakes": 0,
      "world.rivers": 2,
      "world.trees": 300,
      "water.wadeDepth": 0.35,
      "start.rabbit": 420,
      "start.wolf": 24,
      "start.fox": 24,
      "start.hawk": 14,
      "start.plants": 320,
      "start.settled": "on",
      immigration: "on",
    },
  },
  {
    name: "blank",
    title: "Blank land",
    description: "Bare, dry grass. Bring the water, the plants and the animals yourself.",
    rules: {
      "world.side": 128,
      "world.relief": 4,
      "world.lakes": 0,
      "water.wadeDepth": 0.35,
      "wolf.forgetWaterHours": 0,
    },
  },
];
