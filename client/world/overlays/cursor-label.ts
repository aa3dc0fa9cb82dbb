/** The words beside another player's cursor. */
import type { Brush } from "../../../shared/protocol/presence.ts";
import { pluralOf, POWER_WORDS } from "../../../shared/protocol/words.ts";

export function activityOf(brush: Brush | null): string {
  if (!brush) return "looking";
  const adds = brush.power === "add";
  if (brush.target === "plant") return adds ? "planting" : "clearing plants";
  return `${POWER_WORDS[brush.power].doing} ${pluralOf(brush.target)}`;
}
