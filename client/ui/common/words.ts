/** Numbers and things, in words. */
export {
  amountOf,
  capitalise,
  countOf,
  formatCount,
  formatPercent,
  nounAfter,
  pluralOf,
} from "../../../shared/protocol/words.ts";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A whole number with a true minus sign, and never "−0". */
export function formatSigned(value: number): string {
  return String(Math.round(value)).replace("-", "−");
}
