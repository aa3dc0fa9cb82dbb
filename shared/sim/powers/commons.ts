/**
 * The commons: what all visitors together may do to a public world. However many they are, they get a trickle that the
 * land can bear, and of plants and water they can take away only what visitors put there.
 */
import { findPower, isStock } from "../../content/powers.ts";
import { HOSTS_ONLY_POWER, VISITOR_COSTS } from "../../content/visitors.ts";
import type { Act } from "../../protocol/acts.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { keepFliersInSky } from "../animals/height.ts";
import type { World } from "../world.ts";
import { checkAct } from "./acts.ts";
import { addVisitorAnimals, removeVisitorAnimals } from "./commons-animals.ts";
import { addVisitorPlants, removeVisitorPlants } from "./commons-plants.ts";
import { addVisitorWater, removeVisitorWater } from "./commons-ponds.ts";
import type { Commons, Visit } from "./commons-state.ts";

export type { Commons };

/** Whatever the world holds now is its own, so a commons that is lost can safely be made afresh. */
export function createCommons(_world: World): Commons {
  return { drawn: {}, plantIds: [], ponds: [] };
}

/** `points` is the visitor's own budget. A refusal changes neither the world nor the commons. */
export function applyVisitorAct(
  world: World,
  commons: Commons,
  input: Act,
  points: number,
): { changed: number; cost: number } {
  const act = checkAct(world, input);
  const { target } = act;
  if (!isStock(target) || !findPower(act)?.forVisitors) throw new Refusal(HOSTS_ONLY_POWER);
  const changed = usePower({ world, commons, act: { ...act, target }, points });
  keepFliersInSky(world);
  return { changed, cost: changed * VISITOR_COSTS[target] };
}

function usePower(visit: Visit): number {
  const { power, target } = visit.act;
  const adds = power === "add";
  if (target === "water") return adds ? addVisitorWater(visit) : removeVisitorWater(visit);
  if (target === "plant") return adds ? addVisitorPlants(visit) : removeVisitorPlants(visit);
  return adds ? addVisitorAnimals(visit, target) : removeVisitorAnimals(visit, target);
}
