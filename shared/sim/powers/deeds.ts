/** Applying a deed of any sort, between two ticks. */
import type { Deed } from "../../protocol/deeds.ts";
import type { World } from "../world.ts";
import { applyAct } from "./acts.ts";
import { applyVisitorAct, type Commons } from "./commons.ts";
import { changeRules } from "./rules.ts";

/** `cost` is in a visitor's points. */
export function applyDeed(world: World, commons: Commons, deed: Deed): { changed: number; cost: number } {
  if (deed.type === "visitorAct") return applyVisitorAct(world, commons, deed.act, deed.points);
  if (deed.type === "act") return { ...applyAct(world, deed.act), cost: 0 };
  changeRules(world, deed.rules);
  return { changed: 0, cost: 0 };
}
