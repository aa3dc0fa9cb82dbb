/** A save's header: the world's small facts as JSON, and the name and shape of each column that follows it. */
import { z } from "zod";
import { Gene } from "../../content/flora/genes.ts";
import { MAX_LINEAGE_COUNTS, MAX_LINEAGES } from "../../content/flora/species.ts";
import { GENES, type GeneKey } from "../../content/genes.ts";
import { MAX_SEED, MIN_SHORT_SIDE_TILES } from "../../content/limits.ts";
import { RULES } from "../../content/rules.ts";
import { SPECIES_KEYS } from "../../content/species.ts";
import { DEATH_CAUSE_KEYS, LOSS_KEYS } from "../../content/states.ts";
import { HIGHEST_SCULPTED, LOWEST_SCULPTED, MAX_SPRING_STEPS, WATER_BUDGET_KEYS } from "../../content/water.ts";
import { LEAST_SPELL_RADIUS, MAX_HEADWATERS, MAX_SPELL_RADIUS, MAX_SPELLS, SPELL_KEYS } from "../../content/weather.ts";
import { GENOME_TEXT } from "../../protocol/flora/genome.ts";
import { isPrintable } from "../../protocol/names.ts";
import { MAX_ROWS } from "../core/table.ts";
import { MAX_HISTORY_ENTRIES } from "../view/census.ts";
import { HIGHEST_METRES, MOST_SURVEY_POINTS, SEA_METRES } from "../weather/survey.ts";
import { STREAM_NAMES, type World } from "../world.ts";
import { MAX_TRAIT } from "./ranges.ts";
import { mustBe, unknownField } from "./refusals.ts";

/** Goes up whenever the same seed and acts would play out differently: an act log replays only under its own. */
export const RULES_VERSION = 1;

/** For ticks and tallies: thirty years at a thousand a second, and far short of where adding 1 is inexact. */
const MAX_TALLY = 1e12;
const MAX_WATER = 1e24;
const MAX_LISTED = 256;

const whole = (min: number, max: number): z.ZodInt => z.int(`a whole number from ${min} to ${max}`).min(min).max(max);
const object = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, "an object");
const each = <Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): z.ZodObject<Record<Key, Value>, z.core.$strict> =>
  object(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>);

/** The length is checked first, since a long list of bad entries would make a longer list of complaints. */
function list<Entry>(entry: z.ZodType<Entry>, min: number, max: number): z.ZodType<Entry[]> {
  const wanted = `a list of ${min === max ? min : `${min} to ${max}`} entries`;
  return z.array(z.unknown(), wanted).min(min).max(max).pipe(z.array(entry));
}

const tally = whole(0, MAX_TALLY);
const rows = whole(0, MAX_ROWS);
const text = z.string("text");
const line = z
  .string("one line of at most 60 characters, without control characters")
  .max(60)
  .refine(isPrintable, "one line, without control characters");
const mean = z.number(`null or a number from 0 to ${MAX_TRAIT}`).min(0).max(MAX_TRAIT).nullable();
const means = each<GeneKey, typeof mean>(
  GENES.map(({ key }) => key),
  mean,
).shape;

const waterBudget = each(WATER_BUDGET_KEYS, z.number(`a number from 0 to ${MAX_WATER}`).min(0).max(MAX_WATER));
const seaHeight = z
  .number(`a number from ${LOWEST_SCULPTED} to ${HIGHEST_SCULPTED}`)
  .min(LOWEST_SCULPTED)
  .max(HIGHEST_SCULPTED);

const between = (min: number, max: number): z.ZodNumber => z.number(`a number from ${min} to ${max}`).min(min).max(max);
const ruleValue = (key: "climate.tilt" | "climate.sunlight"): z.ZodNumber => between(RULES[key].min, RULES[key].max);
const position = between(0, RULES["world.side"].max);
const climateSurvey = object({
  tilt: ruleValue("climate.tilt"),
  sunlight: ruleValue("climate.sunlight"),
  metres: list(whole(SEA_METRES, HIGHEST_METRES), 1, MOST_SURVEY_POINTS),
});
const weatherSchema = object({
  spells: list(
    object({
      kind: z.enum(SPELL_KEYS, `one of ${SPELL_KEYS.join(", ")}`),
      x: position,
      y: position,
      radius: between(LEAST_SPELL_RADIUS, MAX_SPELL_RADIUS),
      startTick: tally,
      endTick: tally,
    }),
    0,
    MAX_SPELLS,
  ),
  survey: climateSurvey.nullable(),
  surveyTick: tally.nullable(),
  next: object({ survey: climateSurvey, startTick: tally, endTick: tally }).nullable(),
  headwaters: list(
    object({ tile: tally, least: whole(0, MAX_SPRING_STEPS), store: between(0, MAX_WATER) }),
    0,
    MAX_HEADWATERS,
  ),
});

const lineageId = whole(1, 1e9);
const geneValue = between(-100, 100);
const floraSchema = object({
  lineages: list(
    object({
      id: lineageId,
      name: line,
      parent: lineageId.nullable(),
      bornDay: tally,
      extinctDay: tally.nullable(),
      plants: rows,
      peak: rows,
      genome: text.regex(GENOME_TEXT, "a genome, in hexadecimal digits"),
      apart: list(object({ gene: z.enum(Object.keys(Gene), "a gene's key"), from: geneValue, to: geneValue }), 0, 8),
      counts: list(z.tuple([tally, rows], "a day and a count"), 0, MAX_LINEAGE_COUNTS),
      range: text.regex(/^[\da-f]*$/, "hexadecimal digits"),
    }),
    0,
    MAX_LINEAGES,
  ),
  nextLineage: lineageId,
  forgotten: tally,
  plantsDue: rows,
  seedsDue: rows,
});

export const nextIdSchema = whole(1, MAX_TALLY);

/** What both forms hold alike. The order of the fields here is their order in the hash. */
export const factsSchema = object({
  rulesVersion: tally,
  preset: line,
  seed: whole(0, MAX_SEED),
  tick: tally,
  // Every rule, so that a world never takes on a later default without a migration saying so.
  rules: each(Object.keys(RULES), z.union([z.number(), z.string()], "a number or a word")),
  size: each(["width", "height"], whole(MIN_SHORT_SIDE_TILES, RULES["world.side"].max)),
  random: each(STREAM_NAMES, list(whole(-0x8000_0000, 0x7fff_ffff), 4, 4)),
  ledger: each(
    SPECIES_KEYS,
    object({
      added: tally,
      born: tally,
      immigrated: tally,
      removed: tally,
      died: each(DEATH_CAUSE_KEYS, tally),
      lastLoss: z.enum(LOSS_KEYS, `null or one of ${LOSS_KEYS.join(", ")}`).nullable(),
      hoursExtinct: tally,
    }),
  ),
  water: object({ seaHeight, ledger: waterBudget, steadyHour: waterBudget.nullable() }),
  weather: weatherSchema,
  flora: floraSchema,
  history: list(
    object({
      day: tally,
      plants: rows,
      ediblePlants: rows,
      plantSpecies: rows,
      grass: z.number("null or a number from 0 to 1").min(0).max(1).nullable(),
      species: each(SPECIES_KEYS, object({ count: rows, ...means })),
    }),
    1,
    MAX_HISTORY_ENTRIES,
  ),
});

const tableSchema = object({ count: rows, slots: rows, nextId: nextIdSchema });

export const headerSchema = factsSchema.extend({
  animals: tableSchema,
  homes: tableSchema,
  plants: tableSchema,
  seeds: tableSchema,
  plots: tableSchema,
  columns: list(
    object({ name: text, type: text, width: tally, length: tally, keys: list(text, 0, MAX_LISTED).optional() }),
    0,
    MAX_LISTED,
  ),
});

export type Facts = z.infer<typeof factsSchema>;
export type Header = z.infer<typeof headerSchema>;

export function factsOf(world: World): Facts {
  const { spells, survey, surveyTick, next, headwaters } = world.weather;
  const { lineages, nextLineage, forgotten, plantsDue, seedsDue } = world.flora;
  return {
    rulesVersion: RULES_VERSION,
    preset: world.presetName,
    seed: world.seed,
    tick: world.tick,
    rules: world.rules,
    size: world.size,
    random: Object.fromEntries(STREAM_NAMES.map((name) => [name, [...world.random[name].state]])) as Facts["random"],
    ledger: Object.fromEntries(world.kinds.map(({ key }, kind) => [key, world.ledger[kind]])) as Facts["ledger"],
    water: { seaHeight: world.waters.seaHeight, ledger: world.waters.ledger, steadyHour: world.waters.steadyHour },
    weather: { spells, survey, surveyTick, next, headwaters },
    flora: { lineages, nextLineage, forgotten, plantsDue, seedsDue },
    history: world.history,
  };
}

/** `name` is what a complaint calls the input as a whole. */
export function parseFields<Output>(schema: z.ZodType<Output>, input: unknown, name: string): Output {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt field also shows up as a missing one; the misspelling is the cause.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const steps = issue.path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  const field = steps.join("").slice(1) || name;
  throw issue.code === "unrecognized_keys"
    ? unknownField(field, issue.keys[0])
    : mustBe(field, issue.message, issue.input);
}
