/** The options form as the player has filled it in. Whatever they have not touched follows the chosen preset. */
import { DEFAULT_PRESET_NAME } from "../../../shared/content/presets.ts";
import type { RuleKey, Rules } from "../../../shared/content/rules.ts";
import { completeRules, findPreset, parseRules, parseSeed } from "../../../shared/protocol/rules.ts";

export interface WorldDraft {
  preset: string;
  name: string;
  seed: string;
  typed: Partial<Record<RuleKey, string>>;
}

export interface WorldRequest {
  preset: string;
  name?: string;
  seed?: number;
  rules?: Partial<Rules>;
}

export const EMPTY_DRAFT: WorldDraft = { preset: DEFAULT_PRESET_NAME, name: "", seed: "", typed: {} };

export const NUMBER_FIELDS = [
  { key: "start.rabbit", label: "Rabbits" },
  { key: "start.wolf", label: "Wolves" },
  { key: "start.plants", label: "Plants" },
  { key: "world.side", label: "Size" },
] as const;

export function presetValue({ preset }: WorldDraft, key: RuleKey): string {
  return String(completeRules(findPreset(preset).rules)[key]);
}

export function shownValue(draft: WorldDraft, key: RuleKey): string {
  return draft.typed[key] ?? presetValue(draft, key);
}

/** An empty field is left to the preset or the server. Throws a Refusal for a value that no world could have. */
export function requestOf({ preset, name, seed, typed }: WorldDraft): WorldRequest {
  const filled = Object.entries(typed)
    .map(([key, text]) => [key, withoutSeparators(text)])
    .filter(([, text]) => text !== "");
  return {
    preset,
    name: name.trim() || undefined,
    seed: seed.trim() ? parseSeed(withoutSeparators(seed)) : undefined,
    rules: parseRules(Object.fromEntries(filled)),
  };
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
