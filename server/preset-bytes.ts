/** Telling a preset file from a world's, and reading it, for the command line and for uploads alike. */
import type { Preset } from "../shared/content/presets.ts";
import { MAX_PRESET_FILE_BYTES, parsePresetFile } from "../shared/protocol/preset-file.ts";
import { Refusal } from "../shared/protocol/refusal.ts";
import type { RuleCeilings } from "../shared/protocol/rules.ts";
import { EXPORT_FORMAT, isExport, toUtf8 } from "../shared/sim/index.ts";

const OPENS_WITH_BRACE_OR_COMMENT = /^\s*[{/]/;
const EXPORT_MARK = new RegExp(`"format"\\s*:\\s*"${EXPORT_FORMAT}"`);

export function opensAsJson(file: Uint8Array): boolean {
  return OPENS_WITH_BRACE_OR_COMMENT.test(openingOf(file));
}

/** JSON that is not an export, whose fields may come in any order. */
export function isPresetFile(file: Uint8Array): boolean {
  if (!opensAsJson(file) || isExport(file)) return false;
  if (file.length <= MAX_PRESET_FILE_BYTES) return !EXPORT_MARK.test(openingOf(file));
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  return !bytes.includes(EXPORT_FORMAT) && !bytes.includes(EXPORT_FORMAT, 0, "utf16le");
}

export function parsePresetBytes(file: Uint8Array, ceilings?: RuleCeilings): Preset {
  if (file.length <= MAX_PRESET_FILE_BYTES) return parsePresetFile(textOf(file), ceilings);
  throw new Refusal(
    `The file is not a Wildmere save or export, and is too large to be a preset: the limit is ${MAX_PRESET_FILE_BYTES} bytes.`,
  );
}

function openingOf(file: Uint8Array): string {
  return textOf(file.subarray(0, MAX_PRESET_FILE_BYTES));
}

/** Windows PowerShell's `>` writes UTF-16. */
function textOf(file: Uint8Array): string {
  return new TextDecoder().decode(toUtf8(file));
}
