/** Answering a click on an animal, a plant or the ground. */
import { PLANT_STAGE_KEYS, type PlantStageKey } from "../../content/states.ts";
import type { Fate } from "../../protocol/family.ts";
import { describeDeath } from "../../protocol/fate-words.ts";
import type { Inspection, PlantInspection, Selection } from "../../protocol/inspection.ts";
import { NO_ROW, rowWithId } from "../core/table.ts";
import { usualFoodOf } from "../flora/forage.ts";
import { RIPE_FRACTION } from "../plants/growth.ts";
import type { World } from "../world.ts";
import { inspectAnimal, type Peers } from "./inspect-animal.ts";
import { inspectFlora } from "./inspect-flora.ts";
import { inspectGround } from "./inspect-ground.ts";
import { hours } from "./summary.ts";

/** How the animal with this id died, if anybody saw. */
export type FateFinder = (id: number) => Fate | null;

export function inspect(world: World, selection: Selection): Inspection {
  return inspectOne(world, selection, new Map());
}

/** Cheaper than one at a time, since each species is sampled only once. */
export function inspectAll(world: World, selections: readonly Selection[], fateOf?: FateFinder): Inspection[] {
  const peersByKind = new Map<number, Peers>();
  return selections.map((selection) => {
    const inspection = inspectOne(world, selection, peersByKind);
    const fate = selection.type === "animal" && fateOf?.(selection.id);
    if (!fate) return inspection;
    if (inspection.type === "gone") return { ...inspection, fate };
    return { ...inspection, summary: describeDeath(fate, world.seed, world.tick) };
  });
}

function inspectOne(world: World, selection: Selection, peersByKind: Map<number, Peers>): Inspection {
  if (selection.type === "ground") return inspectGround(world, selection.x, selection.y);
  const row = rowWithId(selection.type === "animal" ? world.animals : world.plants, selection.id);
  if (row === NO_ROW) return { type: "gone", id: selection.id };
  return selection.type === "animal" ? inspectAnimal(world, row, peersByKind) : inspectPlant(world, row);
}

function inspectPlant(world: World, plant: number): PlantInspection {
  const { plants, rules } = world;
  const stage = PLANT_STAGE_KEYS[plants.stage[plant]];
  const known = { type: "plant", id: plants.id[plant], x: plants.x[plant], y: plants.y[plant], stage } as const;
  if (rules.flora === "evolving") {
    const value = plants.food[plant];
    return { ...known, ...inspectFlora(world, plant), food: { value, max: Math.max(value, usualFoodOf(world)) } };
  }
  const food = { value: plants.food[plant], max: rules["plants.maxFood"] };
  const hoursToRipen = Math.ceil((food.max * RIPE_FRACTION - food.value) / rules["plants.foodPerHour"]);
  const summaries: Record<PlantStageKey, string> = {
    seed: `Eaten bare. Sprouts again in ${hours(rules["plants.seedHours"] - plants.hoursAsSeed[plant])}.`,
    growing: `Growing. Ready to eat in ${hours(hoursToRipen)}.`,
    mature: "In flower, and good to eat.",
  };
  return { ...known, summary: summaries[stage], food };
}
