/** A world: everything that a tick reads or writes. Nothing is shared between two of them. */
import type { WorldLimits } from "../content/limits.ts";
import type { Rules } from "../content/rules.ts";
import type { LossKey } from "../content/states.ts";
import type { Census, WorldEvent } from "../protocol/census.ts";
import type { WorldSize } from "../protocol/chunks.ts";
import { checkBands, flyLineOf, rockLineOf } from "../protocol/maps/bands.ts";
import { createKinds, type Kind } from "./animals/kinds.ts";
import { createLedger, type Ledger } from "./animals/ledger.ts";
import { ANIMAL_COLUMNS, type Animals } from "./animals/table.ts";
import { Random } from "./core/random.ts";
import { createTable } from "./core/table.ts";
import { createFire, type Fire } from "./fire/state.ts";
import { checkPlots, createFlora, type Flora } from "./flora/state.ts";
import { PLOT_COLUMNS, SEED_COLUMNS, type Plots, type Seeds } from "./flora/tables.ts";
import type { AirRouter } from "./land/air-router.ts";
import { FINE_CELL_SHIFT, Grid } from "./land/grid.ts";
import { createLand, type Land } from "./land/land.ts";
import { PlanetTopology } from "./land/planet.ts";
import { Router } from "./land/router.ts";
import { BoundedTopology, type Topology } from "./land/topology.ts";
import { PLANT_COLUMNS, type Plants } from "./plants/table.ts";
import { createWaters, type Waters } from "./water/state.ts";
import { createWeather, type Weather } from "./weather/state.ts";
import { HOME_COLUMNS, type Homes } from "./wildlife/table.ts";

const MOST_FINELY_SEARCHED_TILES = 512 * 512;

/** Separate streams, so that a player's act does not reshuffle the luck of every birth. */
export const STREAM_NAMES = ["behaviour", "genes", "arrivals", "grass", "fire", "flora"] as const;

const MAX_UNREAD_EVENTS = 256;
const HOME_CELL_SHIFT = 4;

export interface World {
  // Saved, and covered by the hash.
  readonly presetName: string;
  readonly seed: number;
  readonly rules: Rules;
  /** Its longer side is world.side. */
  readonly size: WorldSize;
  tick: number;
  readonly random: Record<(typeof STREAM_NAMES)[number], Random>;
  readonly land: Land;
  readonly waters: Waters;
  readonly weather: Weather;
  readonly animals: Animals;
  readonly homes: Homes;
  readonly plants: Plants;
  readonly seeds: Seeds;
  readonly plots: Plots;
  readonly flora: Flora;
  /** By kind. */
  readonly ledger: Ledger[];
  history: Census[];

  // Worked out from the above.
  readonly topology: Topology;
  readonly kinds: Kind[];
  readonly fire: Fire;
  readonly animalGrid: Grid;
  readonly homeGrid: Grid;
  readonly plantGrid: Grid;
  plantsIndexed: boolean;
  readonly router: Router;
  /** Made when a flier first needs it. */
  airRouter: AirRouter | null;
  routeNodesLeft: number;

  // For whoever hosts it; no tick reads these.
  readonly limits: WorldLimits;
  readonly unreadEvents: WorldEvent[];
  readonly changedChunks: Set<number>;
  readonly changedBlocks: Set<number>;
  groundEdits: number;
  /** Hears of each death while the animal is still as it was. It must change nothing. */
  onDeath: ((animal: number, loss: LossKey) => void) | null;
}

/** Flat, dry and empty. */
export function createEmptyWorld(
  presetName: string,
  seed: number,
  rules: Rules,
  limits: WorldLimits,
  { width, height }: WorldSize,
): World {
  checkBands(rules);
  checkPlots(rules, { width, height }, limits);
  const topology = rules["world.shape"] === "planet" ? new PlanetTopology(height) : new BoundedTopology(width, height);
  const land = createLand(topology, rockLineOf(rules), rules["world.relief"] > 0 ? flyLineOf(rules) : Infinity);
  const kinds = createKinds(rules);
  // Animals that live by reflexes pack a small map, and on a large one most fine cells would be empty.
  const isCrowded = rules.behaviour === "reflexes" && width * height <= MOST_FINELY_SEARCHED_TILES;
  return {
    presetName,
    seed,
    rules,
    tick: 0,
    random: Object.fromEntries(STREAM_NAMES.map((name) => [name, new Random(seed, name)])) as World["random"],
    land,
    waters: createWaters(width * height),
    weather: createWeather(),
    animals: createTable(ANIMAL_COLUMNS),
    homes: createTable(HOME_COLUMNS),
    plants: createTable(PLANT_COLUMNS),
    seeds: createTable(SEED_COLUMNS),
    plots: createTable(PLOT_COLUMNS),
    flora: createFlora(rules, { width, height }),
    ledger: kinds.map(() => createLedger()),
    history: [],
    size: { width, height },
    topology,
    kinds,
    fire: createFire(),
    animalGrid: new Grid(topology, kinds.length, isCrowded ? FINE_CELL_SHIFT : undefined),
    homeGrid: new Grid(topology, kinds.length, HOME_CELL_SHIFT),
    plantGrid: new Grid(topology, 1),
    plantsIndexed: false,
    router: new Router(land),
    airRouter: null,
    routeNodesLeft: 0,
    limits,
    unreadEvents: [],
    changedChunks: new Set(),
    changedBlocks: new Set(),
    groundEdits: 0,
    onDeath: null,
  };
}

export function announce({ unreadEvents }: World, event: WorldEvent): void {
  if (unreadEvents.push(event) > MAX_UNREAD_EVENTS) unreadEvents.shift();
}

/** What has happened since the last call. Only the latest 256 events wait to be read. */
export function takeEvents({ unreadEvents }: World): WorldEvent[] {
  return unreadEvents.splice(0);
}
