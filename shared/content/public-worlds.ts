/** The public worlds that a server starts by itself, each from a random seed. docs/public-worlds.md says how they fare. */
import type { Rules } from "./rules.ts";

export interface PublicWorld {
  /** Never changes, so that a restarted server knows which it already has. */
  key: string;
  name: string;
  preset: string;
  rules: Partial<Rules>;
}

/** Founders with a past, in a world that a lost species returns to. */
const LASTING = { "start.settled": "on", immigration: "on" } as const;

export const PUBLIC_WORLDS: readonly PublicWorld[] = [
  {
    key: "valley",
    name: "The Long Valley",
    preset: "valley",
    rules: LASTING,
  },
  {
    key: "meres",
    name: "The Meres",
    preset: "meadow",
    rules: {
      ...LASTING,
      "world.side": 256,
      "world.relief": 7,
      "world.lakes": 3,
      "world.lakeRadius": 10,
      "world.trees": 15,
      "start.rabbit": 430,
      "start.wolf": 45,
      "start.plants": 300,
    },
  },
  {
    key: "wood",
    name: "The Old Wood",
    preset: "meadow",
    rules: {
      ...LASTING,
      "world.side": 272,
      "world.relief": 17,
      "world.lakes": 3.2,
      "world.lakeRadius": 8,
      "world.trees": 600,
      "start.rabbit": 500,
      "start.wolf": 50,
      "start.plants": 350,
    },
  },
];
