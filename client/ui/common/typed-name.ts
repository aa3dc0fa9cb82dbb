/** A name that somebody has typed, for themselves or for a world. */
import { cleanName } from "../../../shared/protocol/names.ts";

/** Throws if none of it would show. */
export function readName(typed: string, maxLength: number): string {
  const name = cleanName(typed, maxLength);
  if (name === "") throw new Error("A name cannot be blank. Type one, or press Esc to keep the old one.");
  return name;
}
