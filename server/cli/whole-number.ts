/** Reads a flag's value as a whole number. */
import { quote, Refusal } from "../../shared/protocol/refusal.ts";

export function parseWholeNumber(flag: string, text: string, max: number, min = 0): number {
  if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Refusal(`${flag} must be a whole number from ${min} to ${max}, not ${quote(text)}.`);
}
