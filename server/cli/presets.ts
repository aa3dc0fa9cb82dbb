/** The text of `wildmere presets`, and the list of rules in `wildmere run --help`. */
import { PRESETS } from "../../shared/content/presets.ts";
import { RULES, type ChoiceRule, type NumberRule } from "../../shared/content/rules.ts";
import { formatPresetFile } from "../../shared/protocol/preset-file.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { formatTable } from "./table.ts";

export function listPresets(): string {
  return formatTable(PRESETS.map(({ name, description }) => [name, description]));
}

export function printPreset(name: string): string {
  return formatPresetFile(findPreset(name));
}

export function describeRules(): string {
  const rows = Object.entries<NumberRule | ChoiceRule>(RULES).map(([key, rule]) => [
    key,
    rule.type === "choice" ? rule.choices.join("|") : `${rule.min}..${rule.max}`,
    rule.about,
  ]);
  return `Rules for --set (\`wildmere presets NAME\` shows a preset's values):\n${formatTable(rows, "  ")}`;
}
