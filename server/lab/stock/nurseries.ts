/** The worlds in which the stock evolves. Planets start from the founder; the others from what the planets made. */
import type { StockSpecies } from "../../../shared/content/flora/stock-record.ts";
import type { Rules } from "../../../shared/content/rules.ts";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { findPreset } from "../../../shared/protocol/rules.ts";
import { Random } from "../../../shared/sim/core/random.ts";
import { sowStock } from "../../../shared/sim/flora/stocking.ts";
import { createWorld, step } from "../../../shared/sim/index.ts";
import { harvest } from "./harvest.ts";

export interface Nursery {
  preset: string;
  seed: number;
  days: number;
  rules: Partial<Rules>;
  /** Plants of the earlier stock to open with. */
  stocked: number;
}

/** Rivers only cost time here. */
const BARE: Partial<Rules> = {
  ...Object.fromEntries(SPECIES_KEYS.map((key) => [`start.${key}`, 0])),
  flora: "evolving",
  "flora.start": "founder",
  "start.plants": 0,
  "world.trees": 0,
  "world.rivers": 0,
};

const planet = (seed: number): Nursery => ({
  preset: "planet",
  seed,
  days: 7200,
  rules: { "world.side": 256, "start.plants": 400 },
  stocked: 0,
});

export const STAGES: readonly (readonly Nursery[])[] = [
  [planet(101), planet(102)],
  [
    {
      preset: "valley",
      seed: 103,
      days: 722,
      rules: { "world.side": 200, "flora.spacing": 3, "start.rabbit": 150 },
      stocked: 3600,
    },
    { preset: "archipelago", seed: 104, days: 722, rules: { "world.side": 220, "start.rabbit": 80 }, stocked: 3400 },
  ],
];

export function raise({ preset, seed, days, rules, stocked }: Nursery, stock: readonly StockSpecies[]): StockSpecies[] {
  const world = createWorld({ preset: findPreset(preset), seed, rules: { ...BARE, ...rules } });
  if (stocked > 0) sowStock(world, stock, stocked, new Random(seed, "plants"));
  for (let tick = 0; tick < days * TICKS_PER_DAY; tick++) step(world);
  return harvest(world);
}
