/** The public worlds that a server starts by itself, each from a random seed. docs/public-worlds.md says how they fare. */
import type { Rules } from "./rules.ts";

export interface PublicWorld {
  /** Never changes, so that a restarted server knows which it already has. */
  key: string;
  name: string;
  preset: string;
  rules: Partial<Rules>;
}

export const PUBLIC_WORLDS: readonly PublicWorld[] = [
  { key: "valley", name: "The Long Valley", preset: "valley", rules: { immigration: "on" } },
  {
    key: "meres",
    name: "The Meres",
    preset: "meadow",
    rules: { "start.settled": "on", "wolf.mateCallTiles": 100, immigration: "on" },
  },
  {
    key: "wood",
    name: "The Old Wood",
    preset: "meadow",
    rules: { "world.trees": 600, "start.settled": "on", "wolf.mateCallTiles": 100, immigration: "on" },
  },
];
