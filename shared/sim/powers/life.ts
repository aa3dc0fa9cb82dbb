/** The powers over living things: adding and removing plants and animals. */
import { plantLimitOf } from "../../content/limits.ts";
import { ADDED_PER_RADIUS_TILE } from "../../content/powers.ts";
import { SPECIES_KEYS, type SpeciesKey } from "../../content/species.ts";
import { State } from "../../content/states.ts";
import type { Act } from "../../protocol/acts.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { removeAnimal } from "../animals/death.ts";
import { addFounder } from "../animals/spawn.ts";
import type { Point } from "../core/maths.ts";
import { chooseSowing } from "../flora/sowing.ts";
import { randomPlacesWithin } from "../land/places.ts";
import { distance } from "../land/topology.ts";
import { removePlant } from "../plants/growth.ts";
import { livingAnimals } from "../view/census.ts";
import type { World } from "../world.ts";

interface Room {
  things: string;
  present: number;
  limit: number;
}

export function addPlants(world: World, act: Act): number {
  const room = { things: "plants", present: world.plants.count, limit: plantLimitOf(world.rules, world.limits) };
  const sow = chooseSowing(world, act.copyOf);
  const places = choosePlaces(world, act, countToAdd(act, "plant"), room);
  for (const place of places) sow(place);
  return places.length;
}

export function addAnimals(world: World, act: Act, species: SpeciesKey): number {
  const kind = SPECIES_KEYS.indexOf(species);
  const room = { things: "animals", present: livingAnimals(world), limit: world.limits.maxAnimals };
  const places = choosePlaces(world, act, countToAdd(act, species), room);
  for (const place of places) addFounder(world, kind, place, world.random.arrivals);
  world.ledger[kind].added += places.length;
  return places.length;
}

export function countToAdd({ count, radius }: Act, target: "plant" | SpeciesKey): number {
  return count ?? Math.max(1, Math.round(radius * ADDED_PER_RADIUS_TILE[target]));
}

function choosePlaces(world: World, act: Act, count: number, { things, present, limit }: Room): Point[] {
  if (present + count > limit) {
    throw new Refusal(
      `This world has ${present} ${things} and takes at most ${limit}. Add fewer, or remove some first.`,
    );
  }
  const places = randomPlacesWithin(world.land, act, act.radius, count, world.random.arrivals);
  if (places.length === 0) throw new Refusal("There is no dry, open ground there. Try on land, or with a wider brush.");
  return places;
}

export function removePlants(world: World, act: Act): number {
  const rows = rowsUnderBrush(world, world.plants, act, () => true);
  for (const plant of rows) removePlant(world, plant);
  return rows.length;
}

/** Without a count, the brush clears that species' corpses too; they are not among those it reports. */
export function removeAnimals(world: World, act: Act, species: SpeciesKey): number {
  const { animals } = world;
  const kind = SPECIES_KEYS.indexOf(species);
  const isLiving = (animal: number): boolean => animals.state[animal] !== State.dead;
  const isWanted = (animal: number): boolean =>
    animals.kind[animal] === kind && (act.count === undefined || isLiving(animal));
  const rows = rowsUnderBrush(world, animals, act, isWanted);
  const living = rows.filter(isLiving).length;
  for (const animal of rows) removeAnimal(world, animal);
  return living;
}

/** The nearest `count` of them, highest row first, which is the order that removing needs. */
export function rowsUnderBrush(
  { topology }: World,
  { x, y, count }: { x: Float64Array; y: Float64Array; count: number },
  act: Act,
  isWanted: (row: number) => boolean,
): number[] {
  const under: { row: number; tiles: number }[] = [];
  for (let row = 0; row < count; row++) {
    const tiles = distance(topology, act.x, act.y, x[row], y[row]);
    if (tiles <= act.radius && isWanted(row)) under.push({ row, tiles });
  }
  return under
    .toSorted((one, other) => one.tiles - other.tiles)
    .slice(0, act.count)
    .map(({ row }) => row)
    .toSorted((one, other) => other - one);
}
