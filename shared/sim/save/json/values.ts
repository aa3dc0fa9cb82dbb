/** One value of a column, to and from JSON, with every bit kept. */
import type { Column, ColumnSpec } from "../../core/columns.ts";

const MAX_DECIMAL_STEPS = 1e12;
const WHOLE_RANGES = { u8: "0 to 255", i32: "-2147483648 to 2147483647", u32: "0 to 4294967295" };

export function spellValue({ type, keys }: ColumnSpec, value: number): string {
  if (keys) return `"${keys[value]}"`;
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0";
  return String(type === "f32" ? shortest(value) : value);
}

/** The number with the fewest decimals that rounds to the same 32 bits: 1.2, and not 1.2000000476837158. */
function shortest(value: number): number {
  for (let steps = 1; steps <= MAX_DECIMAL_STEPS; steps *= 10) {
    const rounded = Math.round(value * steps) / steps;
    if (Math.fround(rounded) === value) return rounded;
  }
  return value;
}

/** Says whether the column can hold it. Whether it makes sense is checked later, as it is for a save. */
export function storeValue({ type, keys }: ColumnSpec, column: Column, at: number, value: unknown): boolean {
  if (keys) {
    const index = keys.indexOf(value as string);
    column[at] = index;
    return index >= 0;
  }
  if (typeof value !== "number") return false;
  column[at] = value;
  return type === "f32" || column[at] === value;
}

/** Completes the phrase "… must be". */
export function describeValue({ type, keys }: ColumnSpec): string {
  if (keys) return `one of ${keys.join(", ")}`;
  return type === "f32" || type === "f64" ? "a number" : `a whole number from ${WHOLE_RANGES[type]}`;
}
