/** Answering a click on an animal, a plant or the ground. */
import { COVER_KEYS, PLANT_STAGE_KEYS, type CoverKey, type PlantStageKey } from "../../content/states.ts";
import type { GroundInspection, Inspection, PlantInspection, Selection } from "../../protocol/inspection.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { NO_ROW, rowWithId } from "../core/table.ts";
import { isRock, NO_SIDE, wetSide } from "../land/land.ts";
import { NO_TILE } from "../land/topology.ts";
import { RIPE_FRACTION } from "../plants/growth.ts";
import type { World } from "../world.ts";
import { inspectAnimal, type Peers } from "./inspect-animal.ts";
import { hours } from "./summary.ts";

const COVERS: Record<Exclude<CoverKey, "none">, string> = {
  broadleaf: "A broadleaf tree. Animals go round it.",
  conifer: "A conifer. Animals go round it.",
  boulder: "A boulder. Animals go round it.",
};

export function inspect(world: World, selection: Selection): Inspection {
  return inspectOne(world, selection, new Map());
}

/** Cheaper than one at a time, since each species is sampled only once. */
export function inspectAll(world: World, selections: readonly Selection[]): Inspection[] {
  const peersByKind = new Map<number, Peers>();
  return selections.map((selection) => inspectOne(world, selection, peersByKind));
}

function inspectOne(world: World, selection: Selection, peersByKind: Map<number, Peers>): Inspection {
  if (selection.type === "ground") return inspectGround(world, selection.x, selection.y);
  const row = rowWithId(selection.type === "animal" ? world.animals : world.plants, selection.id);
  if (row === NO_ROW) return { type: "gone", id: selection.id };
  return selection.type === "animal" ? inspectAnimal(world, row, peersByKind) : inspectPlant(world, row);
}

function inspectPlant({ plants, rules }: World, plant: number): PlantInspection {
  const stage = PLANT_STAGE_KEYS[plants.stage[plant]];
  const food = { value: plants.food[plant], max: rules["plants.maxFood"] };
  const hoursToRipen = Math.ceil((food.max * RIPE_FRACTION - food.value) / rules["plants.foodPerHour"]);
  const summaries: Record<PlantStageKey, string> = {
    seed: `Eaten bare. Sprouts again in ${hours(rules["plants.seedHours"] - plants.hoursAsSeed[plant])}.`,
    growing: `Growing. Ready to eat in ${hours(hoursToRipen)}.`,
    mature: "In flower, and good to eat.",
  };
  return {
    type: "plant",
    id: plants.id[plant],
    x: plants.x[plant],
    y: plants.y[plant],
    stage,
    summary: summaries[stage],
    food,
  };
}

function inspectGround(world: World, x: number, y: number): GroundInspection {
  const { land, topology } = world;
  const tile = topology.tileAt(x, y);
  if (tile === NO_TILE) throw new Refusal(`(${x}, ${y}) is outside this world, so there is nothing there to inspect.`);
  const cover = COVER_KEYS[land.cover[tile]];
  const summary = cover === "none" ? describeBareTile(world, tile) : COVERS[cover];
  return {
    type: "ground",
    x,
    y,
    summary,
    height: land.elevation[tile] + land.water[tile],
    waterDepth: land.water[tile],
    cover,
  };
}

function describeBareTile({ land }: World, tile: number): string {
  if (land.water[tile] > 0) return "Water. Animals drink at its edge, and cannot cross it.";
  if (isRock(land, tile)) return "Bare rock, too high for animals to walk on.";
  if (wetSide(land, tile) !== NO_SIDE) return "A shore, where animals come to drink.";
  return land.elevation[tile] >= land.treeLine
    ? "Bare mountainside."
    : "Open grass. Rabbits eat only the leafy plants with violet flowers.";
}
