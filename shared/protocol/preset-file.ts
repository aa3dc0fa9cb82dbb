/** Presets as JSON files that people print, edit and run. */
import { parse, printParseErrorCode, visit, type JSONVisitor } from "jsonc-parser";
import { z } from "zod";
import type { Preset } from "../content/presets.ts";
import { isPrintable } from "./names.ts";
import { parseOrRefuse } from "./parse.ts";
import { quote, Refusal } from "./refusal.ts";
import { completeRules, isRecord, parseRules, type RuleCeilings } from "./rules.ts";

export const MAX_PRESET_FILE_BYTES = 64 * 1024;

const text = (maxLength: number): z.ZodString => z.string(`text of at most ${maxLength} characters`).max(maxLength);

const presetFileSchema = z.strictObject(
  {
    name: text(60).refine(isPrintable, "one line, without control characters").optional(),
    title: text(60).optional(),
    description: text(500).optional(),
    rules: z.record(z.string(), z.unknown(), "an object of rule values"),
  },
  "an object with rules, and optionally a name, a title and a description",
);

/** Every rule is spelt out, so that the file shows what can be changed and does not lean on later defaults. */
export function formatPresetFile(preset: Preset): string {
  return `${JSON.stringify({ ...preset, rules: completeRules(preset.rules) }, null, 2)}\n`;
}

/** Takes a byte-order mark, comments and trailing commas in its stride. */
export function parsePresetFile(fileText: string, ceilings?: RuleCeilings): Preset {
  const json = parseLenientJson(fileText.replace(/^\uFEFF/, ""));
  const fields = isRecord(json)
    ? Object.fromEntries(Object.entries(json).map(([name, value]) => [name.trim().toLowerCase(), value]))
    : json;
  const {
    name = "custom",
    title = name,
    description = "",
    rules,
  } = parseOrRefuse(presetFileSchema, fields, "A preset");
  return { name, title, description, rules: parseRules(rules, ceilings) };
}

const MAX_DEPTH = 8;

function parseLenientJson(source: string): unknown {
  // JSON lets the last of two equal names win, which would quietly undo an edit.
  const namesByDepth: Set<string>[] = [];
  const open = (): void => {
    if (namesByDepth.push(new Set()) > MAX_DEPTH) throw new Refusal("The preset is nested too deeply to be a preset.");
  };
  const close = (): void => void namesByDepth.pop();
  const checks: JSONVisitor = {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: close,
    onArrayEnd: close,
    onObjectProperty: (name, _offset, _length, line) => {
      const names = namesByDepth[namesByDepth.length - 1];
      const key = name.trim().toLowerCase();
      if (names.has(key))
        throw new Refusal(`The preset gives ${quote(name)} twice; remove one, such as that on line ${line + 1}.`);
      names.add(key);
    },
    onError: (code, _offset, _length, line) => {
      const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      throw new Refusal(`The preset is not valid JSON: ${problem.toLowerCase()} on line ${line + 1}.`);
    },
  };
  visit(source, checks, { allowTrailingComma: true });
  return parse(source, [], { allowTrailingComma: true });
}
