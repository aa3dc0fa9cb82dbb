/** A save's header: the world's small facts as JSON, and the name and shape of each column that follows it. */
import { z } from "zod";
import { GENES } from "../../content/genes.ts";
import { MAX_SEED } from "../../content/limits.ts";
import { RULES } from "../../content/rules.ts";
import { SPECIES_KEYS } from "../../content/species.ts";
import { DEATH_CAUSE_KEYS, LOSS_KEYS } from "../../content/states.ts";
import { MAX_ROWS } from "../core/table.ts";
import { MAX_HISTORY_ENTRIES } from "../view/census.ts";
import { STREAM_NAMES } from "../world.ts";

/** Goes up whenever the same seed and acts would play out differently: an act log replays only under its own. */
export const RULES_VERSION = 1;

const count = z.int().min(0);
const tableSchema = z.object({ count: count.max(MAX_ROWS), slots: count.max(MAX_ROWS), nextId: count });
const means = Object.fromEntries(GENES.map(({ key }) => [key, z.number().nullable()])) as Record<
  (typeof GENES)[number]["key"],
  z.ZodNullable<z.ZodNumber>
>;

export const headerSchema = z.object({
  rulesVersion: count,
  preset: z.string().max(60),
  seed: count.max(MAX_SEED),
  tick: count,
  // Every rule, so that a world never takes on a later default without a migration saying so.
  rules: z.record(z.enum(Object.keys(RULES)), z.union([z.number(), z.string()])),
  random: z.record(z.enum(STREAM_NAMES), z.array(z.int32()).length(4)),
  ledger: z.record(
    z.enum(SPECIES_KEYS),
    z.object({
      added: count,
      born: count,
      immigrated: count,
      removed: count,
      died: z.record(z.enum(DEATH_CAUSE_KEYS), count),
      lastLoss: z.enum(LOSS_KEYS).nullable(),
      hoursExtinct: count,
    }),
  ),
  history: z
    .array(
      z.object({
        day: count,
        plants: count,
        ediblePlants: count,
        plantSpecies: count,
        species: z.record(z.enum(SPECIES_KEYS), z.object({ count, ...means })),
      }),
    )
    .max(MAX_HISTORY_ENTRIES),
  animals: tableSchema,
  plants: tableSchema,
  columns: z.array(
    z.object({ name: z.string(), type: z.string(), width: count, length: count, keys: z.array(z.string()).optional() }),
  ),
});

export type Header = z.infer<typeof headerSchema>;
