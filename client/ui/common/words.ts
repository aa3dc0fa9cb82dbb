/** Numbers and things, in words. */
export { capitalise, countOf, formatCount, formatPercent, pluralOf } from "../../../shared/protocol/words.ts";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
