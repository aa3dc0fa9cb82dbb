/** Bad input, turned away. The message names the cause and the fix, and is fit to show to whoever sent it. */
import { UNPRINTABLE } from "./names.ts";

export class Refusal extends Error {
  override readonly name = "Refusal";
}

const MAX_QUOTED_LENGTH = 40;

/** Someone's value, made short and safe to repeat inside a message. */
export function quote(value: unknown): string {
  // JSON escapes only some of the codes that a terminal obeys.
  const text = spell(value).replace(UNPRINTABLE, escapeCharacter);
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function spell(value: unknown): string {
  if (typeof value === "number" || typeof value === "bigint") return String(value);
  try {
    return JSON.stringify(value) ?? "nothing";
  } catch {
    // It is circular, or nested too deeply to write out.
    return Array.isArray(value) ? "a list" : "an object";
  }
}
