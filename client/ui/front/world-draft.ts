/** The options form as the player has filled it in. Whatever they have not touched follows the chosen preset. */
import { SERVED_WORLD_LIMITS } from "../../../shared/content/limits.ts";
import { DEFAULT_PRESET_NAME } from "../../../shared/content/presets.ts";
import { RULES, type RuleKey } from "../../../shared/content/rules.ts";
import { fileNameOf } from "../../../shared/protocol/names.ts";
import { formatPresetFile } from "../../../shared/protocol/preset-file.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { completeRules, findPreset, parseRules, parseSeed } from "../../../shared/protocol/rules.ts";
import type { NewWorld } from "../../net/api.ts";
import { formatCount } from "../common/words.ts";

export interface WorldDraft {
  preset: string;
  name: string;
  seed: string;
  typed: Partial<Record<RuleKey, string>>;
}

export const EMPTY_DRAFT: WorldDraft = { preset: DEFAULT_PRESET_NAME, name: "", seed: "", typed: {} };

export const NUMBER_FIELDS = [
  { key: "start.rabbit", label: "Rabbits", max: SERVED_WORLD_LIMITS.maxAnimals },
  { key: "start.wolf", label: "Wolves", max: SERVED_WORLD_LIMITS.maxAnimals },
  { key: "start.plants", label: "Plants", max: SERVED_WORLD_LIMITS.maxPlants },
  { key: "world.side", label: "Size", max: SERVED_WORLD_LIMITS.maxSideTiles },
] as const;

export function presetValue({ preset }: WorldDraft, key: RuleKey): string {
  return String(completeRules(findPreset(preset).rules)[key]);
}

export function shownValue(draft: WorldDraft, key: RuleKey): string {
  return draft.typed[key] ?? presetValue(draft, key);
}

/** An empty field is left to the preset or the server. Throws a Refusal for a value that no world could have. */
export function requestOf({ preset, name, seed, typed }: WorldDraft): NewWorld {
  const filled = Object.fromEntries(
    Object.entries(typed).flatMap(([key, text]) => (text.trim() ? [[key, withoutSeparators(text)]] : [])),
  );
  // The rules' own ranges are wider than a server allows, so quoting them would mislead.
  for (const { key, max } of NUMBER_FIELDS) {
    const { min } = RULES[key];
    const value = Number(filled[key] ?? min);
    if (Number.isInteger(value) && value >= min && value <= max) continue;
    throw new Refusal(`The rule ${key} must be a whole number from ${min} to ${formatCount(max)}.`);
  }
  return {
    preset,
    name: name.trim() || undefined,
    seed: seed.trim() ? parseSeed(withoutSeparators(seed)) : undefined,
    rules: parseRules(filled),
  };
}

/** A preset holds no seed. */
export function presetFileOf(draft: WorldDraft): File {
  const base = findPreset(draft.preset);
  const { name: title = base.title, rules: typed = {} } = requestOf({ ...draft, seed: "" });
  const text = formatPresetFile({ ...base, title, rules: { ...base.rules, ...parseRules(typed) } });
  return new File([text], `${fileNameOf(title)}-preset.json`, { type: "application/json" });
}

/** A refusal in the form's own words, with the fields that it names. */
export function explainRefusal(message: string): { text: string; fields: string[] } {
  const named = NUMBER_FIELDS.filter(({ key }) => message.includes(key));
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
