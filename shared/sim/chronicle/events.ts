/** Extinctions and immigrations. Each is told on the tick that it happens, without exception. */
import { SPECIES_KEYS } from "../../content/species.ts";
import type { WorldEvent } from "../../protocol/census.ts";
import { LOSS_WORDS } from "../../protocol/fate-words.ts";
import { capitalise, countOf } from "../../protocol/words.ts";
import { hasFood } from "../animals/extinction.ts";
import type { World } from "../world.ts";
import type { Story } from "./marks.ts";

export function tellEvent(world: World, event: WorldEvent): Story {
  const kind = SPECIES_KEYS.indexOf(event.species);
  const they = capitalise(world.kinds[kind].plural);
  if (event.type === "immigration") {
    const whence = world.rules["world.shape"] === "planet" ? "a last, far refuge" : "beyond the map's edge";
    const text = `${they} are back: ${countOf(event.count, "newcomer has", "newcomers have")} wandered in from ${whence}.`;
    return { kind: "immigration", weight: 3, text, place: { x: event.x, y: event.y } };
  }
  const text = `${they} have died out. The last one ${LOSS_WORDS[event.lastLoss].one}. ${outlook(world, kind)}`;
  return { kind: "extinction", weight: 3, text };
}

function outlook(world: World, kind: number): string {
  if (world.rules.immigration === "off") return "Immigration is off, so only a player can bring them back.";
  const due = `Newcomers are due in ${countOf(world.rules["immigration.waitDays"], "day")}`;
  return hasFood(world, kind) ? `${due}.` : `${due}, but only if there is food for them.`;
}
