/** The worlds in which the stock evolves. Planets and deserts start from the founder; the others from what came before. */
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

/** Rivers only cost time here. The grazers are the thesis's, so that the stock does not hang on how wildlife is tuned. */
const BARE: Partial<Rules> = {
  ...Object.fromEntries(SPECIES_KEYS.map((key) => [`start.${key}`, 0])),
  flora: "evolving",
  "flora.start": "founder",
  "flora.foodPerTile": 2.5,
  wildlife: "off",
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

/** A planet's deserts are too small to breed their own plants. */
const desert = (seed: number, monthDays: number): Nursery => ({
  preset: "valley",
  seed,
  days: 3602,
  rules: {
    "world.side": 100,
    "flora.spacing": 2,
    "climate.latitude": 26,
    "climate.monthDays": monthDays,
    "start.plants": 1000,
  },
  stocked: 0,
});

const valley = (seed: number, rules: Partial<Rules>): Nursery => ({
  preset: "valley",
  seed,
  days: 962,
  rules: { "world.side": 200, "flora.spacing": 3, ...rules },
  stocked: 3600,
});

export const STAGES: readonly (readonly Nursery[])[] = [
  [planet(101), planet(102)],
  [desert(103, 2), desert(104, 30)],
  [valley(105, {}), valley(106, { "climate.latitude": 56 })],
  [
    valley(107, { "start.rabbit": 200, "start.wolf": 25 }),
    {
      preset: "archipelago",
      seed: 108,
      days: 722,
      rules: { "world.side": 220, "start.rabbit": 150, "start.wolf": 12 },
      stocked: 3400,
    },
  ],
];

export function raise({ preset, seed, days, rules, stocked }: Nursery, stock: readonly StockSpecies[]): StockSpecies[] {
  const world = createWorld({ preset: findPreset(preset), seed, rules: { ...BARE, ...rules } });
  if (stocked > 0) sowStock(world, stock, stocked, new Random(seed, "plants"));
  for (let tick = 0; tick < days * TICKS_PER_DAY; tick++) step(world);
  return harvest(world);
}
