/** The options form as the player has filled it in. Whatever they have not touched follows the chosen preset. */
import { signal } from "@preact/signals";
import { MOST_SERVED_PLANTS, plantLimitOf, SERVED_WORLD_LIMITS } from "../../../shared/content/limits.ts";
import { DEFAULT_PRESET_NAME } from "../../../shared/content/presets.ts";
import { RULES, type RuleKey, type Rules } from "../../../shared/content/rules.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { rulesOnLand } from "../../../shared/protocol/flora/cover.ts";
import { planetSize } from "../../../shared/protocol/maps/fit.ts";
import { fileNameOf } from "../../../shared/protocol/names.ts";
import { formatPresetFile } from "../../../shared/protocol/preset-file.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { completeRules, findPreset, parseRules, parseSeed } from "../../../shared/protocol/rules.ts";
import type { NewWorld } from "../../net/api.ts";
import { capitalise, formatCount } from "../common/words.ts";

export interface WorldDraft {
  preset: string;
  name: string;
  seed: string;
  typed: Partial<Record<RuleKey, string>>;
  /** It counts only under a preset whose plants evolve. */
  fromFounder?: boolean;
}

export const EMPTY_DRAFT: WorldDraft = { preset: DEFAULT_PRESET_NAME, name: "", seed: "", typed: {} };

/** Kept outside the form, so that coming back from a world finds it as it was left. */
export const draft = signal(EMPTY_DRAFT);

export function edit(change: Partial<WorldDraft>): void {
  draft.value = { ...draft.value, ...change };
}

/** One slider pins the others, so they would hide the new preset's own levels. What was typed stays. */
export function choosePreset(preset: string): void {
  draft.value = { ...withoutMapRules(draft.value), preset };
}

export function editRule(key: RuleKey, text: string): void {
  edit({ typed: { ...draft.value.typed, [key]: text } });
}

/** Few plants, all alike, and nothing to eat them. */
const FOUNDER_RULES: Partial<Rules> = {
  "flora.start": "founder",
  "start.plants": 200,
  ...Object.fromEntries(SPECIES.map(({ key }) => [`start.${key}`, 0])),
};

export function offersFounder({ preset }: WorldDraft): boolean {
  return findPreset(preset).rules.flora === "evolving";
}

/** What the choice of one founder puts in place of the preset's rules. */
export function founderRulesOf(form: WorldDraft): Partial<Rules> {
  return form.fromFounder && offersFounder(form) ? FOUNDER_RULES : {};
}

/** Starting numbers that were typed would hide what the choice does, so they go. */
export function chooseFounder(fromFounder: boolean): void {
  const kept = Object.entries(draft.value.typed).filter(([key]) => !(key in FOUNDER_RULES));
  edit({ fromFounder, typed: Object.fromEntries(kept) });
}

export const NUMBER_FIELDS = [
  ...SPECIES.map(
    ({ key, plural }) =>
      ({ key: `start.${key}`, label: capitalise(plural), max: SERVED_WORLD_LIMITS.maxAnimals }) as const,
  ),
  { key: "start.plants", label: "Plants", max: MOST_SERVED_PLANTS },
  { key: "world.side", label: "Size", max: SERVED_WORLD_LIMITS.maxSideTiles },
] as const;

export const LATITUDE_FIELD = { key: "climate.latitude", label: "Latitude" } as const;

/** A planet has every latitude, and a world without a climate needs none. */
export function asksLatitude(form: WorldDraft): boolean {
  return shownValue(form, "climate") === "on" && shownValue(form, "world.shape") === "bounded";
}

/** The game writes "30° S" and "−30", so it must read them too. */
function readLatitude(text: string): string {
  const [, degrees, side] = /^([\d.]+)\s*°?\s*([ns]?)$/i.exec(text) ?? [];
  return degrees ? `${side.toUpperCase() === "S" ? "-" : ""}${degrees}` : text.replace("−", "-");
}

/** These show only with a heightmap, and go with it. */
export const MAP_SLIDERS = [
  { key: "world.seaLevel", label: "Sea level", about: "Water lies below it" },
  { key: "world.walkLevel", label: "Rock line", about: "Nothing walks above it" },
  { key: "world.flyLevel", label: "Flight ceiling", about: "Nothing flies above it" },
  { key: "world.relief", label: "Height", about: "From the lowest point to the highest" },
] as const;

function isMapRule([key]: [string, string]): boolean {
  return MAP_SLIDERS.some((slider) => slider.key === key);
}

export function mapRulesOf({ typed }: WorldDraft): Partial<Rules> {
  return parseRules(Object.fromEntries(Object.entries(typed).filter(isMapRule)));
}

export function withoutMapRules(form: WorldDraft): WorldDraft {
  return { ...form, typed: Object.fromEntries(Object.entries(form.typed).filter((entry) => !isMapRule(entry))) };
}

/** The size as typed, or the preset's while that is no size at all. A planet's is rounded up to be even. */
export function previewSideOf(form: WorldDraft): number {
  const side = Number(withoutSeparators(shownValue(form, "world.side")));
  const isSound = Number.isInteger(side) && side >= RULES["world.side"].min && side <= SERVED_WORLD_LIMITS.maxSideTiles;
  if (!isSound) return Number(presetValue(form, "world.side"));
  return isPlanet(form) ? side + (side % 2) : side;
}

export function isPlanet(form: WorldDraft): boolean {
  return presetValue(form, "world.shape") === "planet";
}

export function presetValue(form: WorldDraft, key: RuleKey): string {
  return String(completeRules(findPreset(form.preset).rules, founderRulesOf(form))[key]);
}

/** What an empty field comes to on generated land of the size that has been typed. */
export function valueOnLand(form: WorldDraft, key: RuleKey): string {
  if (key !== "start.plants") return presetValue(form, key);
  return String(
    rulesOnLand(findPreset(form.preset).rules, { ...founderRulesOf(form), "world.side": previewSideOf(form) })[key],
  );
}

export function shownValue(form: WorldDraft, key: RuleKey): string {
  return form.typed[key] ?? presetValue(form, key);
}

/** An empty field is left to the preset or the server. Throws a Refusal for a value that no world could have. */
export function requestOf(form: WorldDraft): NewWorld {
  const { preset, name, seed, typed } = form;
  const filled = Object.fromEntries(
    Object.entries(typed).flatMap(([key, text]) => (text.trim() ? [[key, withoutSeparators(text)]] : [])),
  );
  const latitude = filled[LATITUDE_FIELD.key];
  if (latitude && asksLatitude(form)) filled[LATITUDE_FIELD.key] = readLatitude(latitude);
  else delete filled[LATITUDE_FIELD.key];
  // The rules' own ranges are wider than a server allows, so quoting them would mislead.
  const sized = completeRules(findPreset(preset).rules, { "world.side": previewSideOf(form) });
  for (const { key, max: most } of NUMBER_FIELDS) {
    const max = key === "start.plants" ? plantLimitOf(sized, SERVED_WORLD_LIMITS) : most;
    const { min } = RULES[key];
    const value = Number(filled[key] ?? min);
    if (Number.isInteger(value) && value >= min && value <= max) continue;
    throw new Refusal(`The rule ${key} must be a whole number from ${min} to ${formatCount(max)}.`);
  }
  if (isPlanet(form) && "world.side" in filled) planetSize(Number(filled["world.side"]));
  return {
    preset,
    name: name.trim() || undefined,
    seed: seed.trim() ? parseSeed(withoutSeparators(seed)) : undefined,
    rules: { ...founderRulesOf(form), ...parseRules(filled) },
  };
}

/** A preset holds no seed. */
export function presetFileOf(form: WorldDraft): File {
  const base = findPreset(form.preset);
  const { name: title = base.title, rules: typed = {} } = requestOf({ ...form, seed: "" });
  const text = formatPresetFile({ ...base, title, rules: rulesOnLand(base.rules, parseRules(typed)) });
  return new File([text], `${fileNameOf(title)}-preset.json`, { type: "application/json" });
}

/** A refusal in the form's own words, with the fields that it names. */
export function explainRefusal(message: string): { text: string; fields: string[] } {
  const named = [...NUMBER_FIELDS, LATITUDE_FIELD, ...MAP_SLIDERS].filter(({ key }) => message.includes(key));
  const text = named.reduce(
    (sentence, { key, label }) => sentence.replaceAll(`The rule ${key}`, label).replaceAll(key, label),
    message,
  );
  return { text, fields: [...named.map(({ key }) => key), ...(message.startsWith("The seed") ? ["seed"] : [])] };
}

/** The page writes "1,000", so it must read it too. */
function withoutSeparators(text: string): string {
  const trimmed = text.trim();
  return /^\d{1,3}([, ]\d{3})+$/.test(trimmed) ? trimmed.replaceAll(/\D/g, "") : trimmed;
}
