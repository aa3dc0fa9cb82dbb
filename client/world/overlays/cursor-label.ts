/** The words beside another player's cursor. */
import { SPECIES, SPECIES_KEYS } from "../../../shared/content/species.ts";
import type { Brush } from "../../../shared/protocol/presence.ts";

export function activityOf(brush: Brush | null): string {
  if (!brush) return "looking";
  const adds = brush.power === "add";
  if (brush.target === "plant") return adds ? "planting" : "clearing plants";
  if (brush.target === "water") return adds ? "adding water" : "draining water";
  return `${adds ? "adding" : "removing"} ${SPECIES[SPECIES_KEYS.indexOf(brush.target)].plural}`;
}
