/** Visitors' plants are a small extra on top of the world's own, of which they can touch only what will grow back. */
import { Phase } from "../../content/flora/status.ts";
import { PLANT_CAP } from "../../content/visitors.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { rowWithId } from "../core/table.ts";
import { removePlant } from "../plants/growth.ts";
import type { World } from "../world.ts";
import { draw, grant, leastOf, type Visit } from "./commons-state.ts";
import { addPlants, countToAdd, rowsUnderBrush } from "./life.ts";

/** Animals on bare land may come to depend on what visitors plant, so there it becomes the world's own. */
function isBare({ size }: World, ownPlants: number): boolean {
  return ownPlants < (size.width * size.height) / PLANT_CAP.bareTilesPerPlant;
}

/** A host may have removed some, and evolving ones die. */
function standingIds({ world: { plants }, commons }: Visit): number[] {
  const gone = new Set(commons.plantIds);
  for (let plant = 0; plant < plants.count; plant++) gone.delete(plants.id[plant]);
  return commons.plantIds.filter((id) => !gone.has(id));
}

/** Says which plants the world would not miss: no fixed one, and of the evolving, the dead and those of common species. */
export function findReplaceable({ plants: { count, lineage, phase }, rules }: World): (plant: number) => boolean {
  if (rules.flora === "fixed") return () => false;
  const living = new Map<number, number>();
  for (let plant = 0; plant < count; plant++)
    if (phase[plant] !== Phase.dead) living.set(lineage[plant], (living.get(lineage[plant]) ?? 0) + 1);
  return (plant) => phase[plant] === Phase.dead || (living.get(lineage[plant]) ?? 0) > PLANT_CAP.rare;
}

export function addVisitorPlants(visit: Visit): number {
  const { world, commons, act } = visit;
  const { plants } = world;
  const wanted = countToAdd(act, "plant");
  const count = grant(visit, PLANT_CAP, wanted, leastOf(act, wanted));
  const standing = standingIds(visit);
  const ownPlants = plants.count - standing.length;
  addPlants(world, { ...act, count });
  draw(visit, PLANT_CAP, count);

  const ids = isBare(world, ownPlants) ? [] : [...standing, ...plants.id.subarray(plants.count - count, plants.count)];
  const room = Math.max(count, Math.min(PLANT_CAP.maxStanding, Math.floor(ownPlants * PLANT_CAP.share)));
  // The oldest wither to make room, so that planting is never shut for good.
  for (const id of ids.slice(0, -room)) removePlant(world, rowWithId(plants, id));
  commons.plantIds = ids.slice(-room);
  return count;
}

export function removeVisitorPlants(visit: Visit): number {
  const { world, commons, act } = visit;
  const { plants } = world;
  const standing = new Set(standingIds(visit));
  const isReplaceable = findReplaceable(world);
  const isSpare = (plant: number): boolean => standing.has(plants.id[plant]) || isReplaceable(plant);
  const wanted = isBare(world, plants.count - standing.size) ? 0 : rowsUnderBrush(world, plants, act, isSpare).length;
  if (wanted === 0) {
    if (rowsUnderBrush(world, plants, act, () => true).length === 0) return 0;
    throw new Refusal(
      world.rules.flora === "fixed"
        ? "The animals depend on these plants. Visitors can pull up only spare ones that visitors added."
        : "These plants are rare here. Visitors can pull up only common ones, and spare ones that visitors added.",
    );
  }
  const count = grant(visit, PLANT_CAP, wanted, leastOf(act, wanted));
  for (const plant of rowsUnderBrush(world, plants, { ...act, count }, isSpare)) {
    standing.delete(plants.id[plant]);
    removePlant(world, plant);
  }
  draw(visit, PLANT_CAP, count);
  commons.plantIds = [...standing];
  return count;
}
