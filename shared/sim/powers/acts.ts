/** Applying an act, between two ticks. An act that is refused changes nothing at all. */
import { isSpell } from "../../content/powers.ts";
import { parseAct, type Act, type ActResult } from "../../protocol/acts.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { keepFliersInSky } from "../animals/height.ts";
import { lightFire, putOutFire } from "../fire/power.ts";
import { NO_TILE } from "../land/topology.ts";
import { askForRefresh } from "../weather/refresh.ts";
import type { World } from "../world.ts";
import { addSpring, drainWater, pourWater, removeSprings } from "./flowing.ts";
import { addAnimals, addPlants, removeAnimals, removePlants } from "./life.ts";
import { sculpt } from "./sculpting.ts";
import { addSpell, removeSpells } from "./spells.ts";
import { addWater, removeWater } from "./water.ts";

export function applyAct(world: World, input: Act): ActResult {
  const changed = usePower(world, checkAct(world, input));
  keepFliersInSky(world);
  return { changed };
}

export function checkAct(world: World, input: Act): Act {
  const act = parseAct(input);
  const { width, height } = world.size;
  if (world.topology.tileAt(act.x, act.y) === NO_TILE) {
    throw new Refusal(
      `(${act.x}, ${act.y}) is outside this world: x must be from 0 to below ${width}, and y from 0 to below ${height}.`,
    );
  }
  return act;
}

function usePower(world: World, act: Act): number {
  const adds = act.power === "add";
  if (act.target === "land") {
    const changed = sculpt(world, act);
    if (changed > 0) askForRefresh(world);
    return changed;
  }
  if (isSpell(act.target)) return (adds ? addSpell : removeSpells)(world, act, act.target);
  if (act.target === "fire") return adds ? lightFire(world, act) : putOutFire(world, act);
  if (act.target === "spring") return adds ? addSpring(world, act) : removeSprings(world, act);
  if (act.power === "pour") return pourWater(world, act);
  if (act.power === "drain") return drainWater(world, act);
  if (act.target === "water") return adds ? addWater(world, act) : removeWater(world, act);
  if (act.target === "plant") return adds ? addPlants(world, act) : removePlants(world, act);
  return adds ? addAnimals(world, act, act.target) : removeAnimals(world, act, act.target);
}
