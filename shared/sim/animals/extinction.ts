/** Extinction, and the return of a lost species where the rules allow it. Both are always announced. */
import { HOURS_PER_DAY } from "../../content/time.ts";
import { hasBands } from "../../protocol/maps/bands.ts";
import type { Point } from "../core/maths.ts";
import { findCoasts } from "../land/homes.ts";
import { depthOf } from "../land/land.ts";
import { findTileNear, randomPlacesWithin } from "../land/places.ts";
import { centreX, centreY, NO_TILE } from "../land/topology.ts";
import { takeCensus } from "../view/census.ts";
import { keepLiveable } from "../weather/country.ts";
import { announce, type World } from "../world.ts";
import { countLiving } from "./ledger.ts";
import { addFounder } from "./spawn.ts";

const ARRIVAL_RADIUS_TILES = 5;

export function watchExtinctions(world: World): void {
  world.ledger.forEach((ledger, kind) => {
    const { lastLoss } = ledger;
    if (lastLoss === null || countLiving(world.animals, kind) > 0) return;
    if (ledger.hoursExtinct++ === 0) {
      announce(world, { type: "extinction", tick: world.tick, species: world.kinds[kind].key, lastLoss });
    }
    const hasWaited = ledger.hoursExtinct > world.rules["immigration.waitDays"] * HOURS_PER_DAY;
    if (world.rules.immigration === "on" && hasWaited && hasFood(world, kind)) immigrate(world, kind);
  });
}

export function hasFood({ animals, plants, kinds, rules }: World, kind: number): boolean {
  const { eatsPlants, preyKinds } = kinds[kind];
  return (
    (eatsPlants && (plants.count > 0 || rules.grass === "on")) ||
    preyKinds.some((prey) => countLiving(animals, prey) > 0)
  );
}

/**
 * How much faster than its founders a hunter's prey has become. Immigrants come from next door, where hunters have kept
 * up with prey like this; with founders' legs they would starve among it.
 */
function preyPace(world: World, kind: number): number {
  if (world.rules.genetics !== "on") return 1;
  const { species } = takeCensus(world);
  const paces = world.kinds[kind].preyKinds.flatMap((prey) => {
    const { key, genes } = world.kinds[prey];
    return species[key].speed === null ? [] : [species[key].speed / genes.speed.founderMean];
  });
  return paces.length === 0 ? 1 : paces.reduce((sum, pace) => sum + pace) / paces.length;
}

/** Sea or rock may take up the whole edge of land with bands, so there they come to the nearest ground fit to settle. */
function findLanding(world: World, edge: Point): number {
  const { land, rules } = world;
  if (!hasBands(rules))
    return findTileNear(land, edge, ARRIVAL_RADIUS_TILES, (tile) => land.open[tile] === 1 && depthOf(land, tile) === 0);
  const isHome = new Uint8Array(land.open.length);
  for (const tile of keepLiveable(world, findCoasts(land))) isHome[tile] = 1;
  return findTileNear(land, edge, rules["world.side"], (tile) => isHome[tile] === 1);
}

function immigrate(world: World, kind: number): void {
  const { land, topology } = world;
  const random = world.random.arrivals;
  const along = random.fraction();
  const across = random.below(2);
  const [u, v] = random.chance(0.5) ? [along, across] : [across, along];
  // A planet has no edge, so there they may come anywhere.
  const edge =
    world.rules["world.shape"] === "planet"
      ? { x: along * topology.width, y: random.between(0, topology.height) }
      : { x: u * (topology.width - 1), y: v * (topology.height - 1) };
  const tile = findLanding(world, edge);
  // That stretch of the edge is under water: they try another in an hour.
  if (tile === NO_TILE) return;
  const centre = { x: centreX(topology, tile), y: centreY(topology, tile) };
  const count = world.rules["immigration.count"];
  const pace = preyPace(world, kind);
  for (const place of randomPlacesWithin(land, centre, ARRIVAL_RADIUS_TILES, count, random)) {
    addFounder(world, kind, place, random, pace);
  }
  world.ledger[kind].immigrated += count;
  announce(world, {
    type: "immigration",
    tick: world.tick,
    species: world.kinds[kind].key,
    count,
    ...centre,
  });
}
