/** Reading rule values, seeds and presets as people write them: on a command line, in a form or in a file. */
import { MAX_SEED, MOST_SERVED_PLANTS, SERVED_WORLD_LIMITS } from "../content/limits.ts";
import { PRESETS, type Preset } from "../content/presets.ts";
import { LIVE_RULE_KEYS, RULES, type ChoiceRule, type NumberRule, type RuleKey, type Rules } from "../content/rules.ts";
import { SPECIES_KEYS } from "../content/species.ts";
import { nearestName } from "./nearest.ts";
import { quote, Refusal } from "./refusal.ts";

const RULE_KEYS = Object.keys(RULES) as RuleKey[];
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const SWITCH_WORDS = new Map([
  ["true", "on"],
  ["false", "off"],
]);
/** By spelling alone, "no" would be nearest to on. */
const MEANT_CHOICES = new Map([
  ...["no", "none", "0", "disabled"].map((word) => [word, "off"] as const),
  ...["yes", "1", "enabled"].map((word) => [word, "on"] as const),
]);

/** Limits below a rule's own, which a refusal must keep to when it suggests a value. */
export type RuleCeilings = Partial<Record<RuleKey, number>>;

export const SERVED_CEILINGS: RuleCeilings = {
  "world.side": SERVED_WORLD_LIMITS.maxSideTiles,
  "start.plants": MOST_SERVED_PLANTS,
  ...Object.fromEntries(SPECIES_KEYS.map((key) => [`start.${key}`, SERVED_WORLD_LIMITS.maxAnimals])),
};

/** Checks some rule values. Names ignore case and may be nested; numbers may be text; booleans mean on and off. */
export function parseRules(input: unknown, ceilings: RuleCeilings = {}): Partial<Rules> {
  if (!isRecord(input)) {
    throw new Refusal(`Rules must be an object such as {"start.rabbit": 100}, not ${quote(input)}.`);
  }
  const rules: Partial<Record<RuleKey, number | string>> = {};
  for (const [name, value] of flatten(input)) {
    const key = findRuleKey(name);
    if (key in rules) throw new Refusal(`The rule ${key} is given twice; keep one.`);
    const rule: NumberRule | ChoiceRule = RULES[key];
    rules[key] = rule.type === "choice" ? parseChoice(key, rule, value) : parseNumber(key, rule, value, ceilings[key]);
  }
  return rules as Partial<Rules>;
}

/** Checks a change to the rules of a world that is already running. */
export function parseLiveRules(input: unknown): Partial<Rules> {
  const rules = parseRules(input);
  const fixed = (Object.keys(rules) as RuleKey[]).find((key) => !LIVE_RULE_KEYS.includes(key));
  if (fixed === undefined) return rules;
  throw new Refusal(`The rule ${fixed} is fixed when a world starts. These can change: ${LIVE_RULE_KEYS.join(", ")}.`);
}

/** Every rule's value: the defaults, overlaid by each of the given sets in turn. */
export function completeRules(...layers: Partial<Rules>[]): Rules {
  const defaults = Object.fromEntries(RULE_KEYS.map((key) => [key, RULES[key].default]));
  return Object.assign(defaults, ...layers) as Rules;
}

export function parseSeed(input: unknown): number {
  const seed = toWholeNumber(input);
  if (seed >= 0 && seed <= MAX_SEED) return seed;
  throw new Refusal(`The seed must be a whole number from 0 to ${MAX_SEED}, not ${quote(input)}.`);
}

export function findPreset(name: string): Preset {
  const preset = PRESETS.find((candidate) => candidate.name === name.trim().toLowerCase());
  if (preset) return preset;
  const names = PRESETS.map((each) => each.name);
  throw new Refusal(
    `There is no preset ${quote(name)}. Choose from ${names.join(", ")}. The nearest is ${nearestName(name, names)}.`,
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Rule names have at most two parts, so one level of nesting is all there is to unfold. */
function flatten(input: Record<string, unknown>): [string, unknown][] {
  return Object.entries(input).flatMap(([name, value]): [string, unknown][] =>
    isRecord(value) && Object.keys(value).length > 0
      ? Object.entries(value).map(([inner, innerValue]) => [`${name}.${inner}`, innerValue])
      : [[name, value]],
  );
}

function findRuleKey(name: string): RuleKey {
  const wanted = name.trim().toLowerCase();
  const key = RULE_KEYS.find((candidate) => candidate.toLowerCase() === wanted);
  if (key) return key;
  throw new Refusal(`There is no rule ${quote(name)}. The nearest is ${nearestName(name, RULE_KEYS)}.`);
}

function parseChoice(key: RuleKey, { choices }: ChoiceRule, value: unknown): string {
  const text =
    typeof value === "boolean" || typeof value === "string" || typeof value === "number"
      ? String(value).trim().toLowerCase()
      : "";
  const choice = choices.find((candidate) => candidate === (SWITCH_WORDS.get(text) ?? text));
  if (choice !== undefined) return choice;
  const hint = text === "" ? "" : ` The nearest is ${nearestName(MEANT_CHOICES.get(text) ?? text, choices)}.`;
  throw new Refusal(`The rule ${key} must be one of ${choices.join(", ")}, not ${quote(value)}.${hint}`);
}

function parseNumber(key: RuleKey, { type, min, max }: NumberRule, value: unknown, ceiling: number = max): number {
  const number = type === "integer" ? toWholeNumber(value) : toNumber(value);
  if (number >= min && number <= max) return number;
  const kind = type === "integer" ? "a whole number" : "a number";
  const meant = type === "integer" ? Math.round(mayBeThousands(value) ? NaN : toNumber(value)) : number;
  const hint = Number.isNaN(meant) ? "" : ` The nearest is ${Math.min(ceiling, Math.max(min, meant))}.`;
  throw new Refusal(`The rule ${key} must be ${kind} from ${min} to ${ceiling}, not ${quote(value)}.${hint}`);
}

function toWholeNumber(value: unknown): number {
  const number = toNumber(value);
  return Number.isInteger(number) && !mayBeThousands(value) ? number : NaN;
}

/** In much of the world the text "1.000" is a thousand, so it is not taken for 1. */
function mayBeThousands(value: unknown): boolean {
  return typeof value === "string" && /\.\d{3}\s*$/.test(value);
}

function toNumber(value: unknown): number {
  // Adding zero turns −0, which JSON cannot store, into 0.
  if (typeof value === "number") return value + 0;
  return typeof value === "string" && DECIMAL.test(value.trim()) ? Number(value) + 0 : NaN;
}
