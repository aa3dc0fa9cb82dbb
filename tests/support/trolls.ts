/** Tireless visitors with endless identities: every act comes with a full budget, and they see the whole world. */
import { GENES } from "../../shared/content/genes.ts";
import type { PowerKey, TargetKey } from "../../shared/content/powers.ts";
import { SPECIES_KEYS, type SpeciesKey } from "../../shared/content/species.ts";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../../shared/content/time.ts";
import { VISITOR_MAX_POINTS } from "../../shared/content/visitors.ts";
import type { Act } from "../../shared/protocol/acts.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { readTrait } from "../../shared/sim/animals/gene-columns.ts";
import type { Point } from "../../shared/sim/core/maths.ts";
import { Random } from "../../shared/sim/core/random.ts";
import { applyVisitorAct, createCommons, step, type Commons, type World } from "../../shared/sim/index.ts";
import { centreX, centreY } from "../../shared/sim/land/topology.ts";
import { livingRows } from "../../shared/sim/view/census.ts";

const TRIES_PER_HOUR = 2;

type Move = (world: World, random: Random) => Act | null;

const at = (power: PowerKey, target: TargetKey, place: Point | null, radius: number): Act | null =>
  place && { power, target, x: place.x, y: place.y, radius };

function anyOf(table: { x: Float64Array; y: Float64Array }, rows: number[], random: Random) {
  const row = rows[random.below(rows.length)];
  return rows.length > 0 ? { x: table.x[row], y: table.y[row] } : null;
}

const rowsOf = (world: World, species: SpeciesKey) => livingRows(world, SPECIES_KEYS.indexOf(species));
const anyAnimal = (world: World, species: SpeciesKey, random: Random) =>
  anyOf(world.animals, rowsOf(world, species), random);
const anyPlant = ({ plants }: World, random: Random) => anyOf(plants, [...Array(plants.count).keys()], random);

function anyShore({ land: { shoreTiles }, topology }: World, random: Random) {
  const tile = shoreTiles[random.below(shoreTiles.length)];
  return shoreTiles.length > 0 ? { x: centreX(topology, tile), y: centreY(topology, tile) } : null;
}

/** Pregnant females first, then any female. */
const cull =
  (species: SpeciesKey): Move =>
  (world, random) => {
    const { animals } = world;
    const females = rowsOf(world, species).filter((row) => animals.female[row] === 1);
    const mothers = females.filter((row) => animals.pregnancy[row] !== 0);
    return at("remove", species, anyOf(animals, mothers.length > 0 ? mothers : females, random), 0.5);
  };

/** Breeds rabbits that wolves cannot catch, and takes the easiest meals. */
const cullSlowest: Move = (world, random) => {
  const { animals } = world;
  const rows = rowsOf(world, "rabbit");
  const speeds = readTrait(animals, GENES[0], rows);
  return at(
    "remove",
    "rabbit",
    anyOf(animals, rows.slice(speeds.indexOf(Math.min(...speeds))).slice(0, 1), random),
    0.5,
  );
};

const heap =
  (target: TargetKey): Move =>
  (world, random) =>
    at("add", target, anyAnimal(world, "rabbit", random), 4);

const moat: Move = ({ size: { width } }, random) => {
  const { x, y } = random.direction();
  return at("add", "water", { x: width * (0.5 + x / 5), y: width * (0.5 + y / 5) }, 2);
};

const LAND_MOVES: Move[] = [
  (world, random) => at("add", "water", anyAnimal(world, "wolf", random), 16),
  (world, random) => at("add", "water", anyPlant(world, random), 16),
  moat,
  (world, random) => at("remove", "water", anyShore(world, random), 16),
  (world, random) => at("remove", "plant", anyPlant(world, random), 16),
  (world, random) => at("add", "plant", { x: random.between(2, 12), y: random.between(2, 12) }, 16),
];

export const STRATEGIES = {
  alone: [],
  /** Against the wolves: take them, and their food. */
  cull: [cull("wolf"), cullSlowest],
  /** Against the rabbits: take them, and heap on wolves. */
  wolves: [heap("wolf"), cull("rabbit")],
  /** A boom, for the sake of the bust. */
  glut: [heap("rabbit"), heap("plant"), heap("wolf")],
  /** Flood, wall in, drain, uproot, and move the plants to a corner. */
  land: LAND_MOVES,
  everything: [cull("wolf"), cullSlowest, heap("wolf"), heap("rabbit"), ...LAND_MOVES],
} satisfies Record<string, Move[]>;

/** Null if it was refused. */
export function tryVisit(world: World, commons: Commons, act: Act, points = VISITOR_MAX_POINTS) {
  try {
    return applyVisitorAct(world, commons, act, points);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Plays so many days, and says how much each sort of act changed in all. */
export function troll(world: World, moves: readonly Move[], days: number, commons = createCommons(world)) {
  const random = new Random(world.seed, "trolls");
  const done: Record<string, number> = {};
  for (let tick = 0; tick < days * TICKS_PER_DAY; tick++) {
    step(world);
    if (moves.length === 0 || tick % TICKS_PER_HOUR !== 0) continue;
    const first = random.below(moves.length);
    for (let turn = 0; turn < moves.length * TRIES_PER_HOUR; turn++) {
      const act = moves[(first + turn) % moves.length](world, random);
      const changed = act && tryVisit(world, commons, act)?.changed;
      if (changed) done[`${act.power} ${act.target}`] = (done[`${act.power} ${act.target}`] ?? 0) + changed;
    }
  }
  return done;
}
