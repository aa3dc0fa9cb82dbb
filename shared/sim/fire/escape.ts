/** Walkers and fire: they drop everything to run from it, and flames hurt those that they catch. Fliers pass over. */
import { DeathCause, State } from "../../content/states.ts";
import { TICKS_PER_SECOND } from "../../content/time.ts";
import { harm } from "../animals/body.ts";
import { Gait, Route } from "../animals/table.ts";
import { wadingPace } from "../animals/wading.ts";
import { isLineOpen } from "../land/line.ts";
import { NO_TILE, SIDES, STEP_X, STEP_Y } from "../land/topology.ts";
import type { World } from "../world.ts";
import { IN_FLAMES } from "./flames.ts";

const HARM_PER_TICK = 6;
/** One that is not yet running lets the flames come within four tiles. */
const STARTLING = IN_FLAMES - 4;
/** So that it does not turn straight back for a meal or a drink. */
const SHAKEN_HOURS = 3;
const LOOK_TILES = [1, 2.5, 5];
/** Of two ways that are nearly as safe, it keeps to the one that it faces. */
const STEADINESS = 1.5;
const NO_WAY = -1;

const WAY_X = Float64Array.from(STEP_X, (part, step) => (step < SIDES ? part : part * Math.SQRT1_2));
const WAY_Y = Float64Array.from(STEP_Y, (part, step) => (step < SIDES ? part : part * Math.SQRT1_2));

export function dangerTo({ animals, fire, kinds, topology }: World, animal: number): number {
  if (!fire.danger || kinds[animals.kind[animal]].flight !== null || animals.state[animal] === State.dead) return 0;
  if (animals.state[animal] === State.shelter) return 0;
  return fire.danger[topology.tileAt(animals.x[animal], animals.y[animal])];
}

/** Says whether fire has taken its turn: it has run a stride, or cowers with nowhere to go. */
export function runFromFire(world: World, animal: number): boolean {
  const { animals, kinds, topology } = world;
  const danger = dangerTo(world, animal);
  if (danger === IN_FLAMES) harm(animals, animal, HARM_PER_TICK, DeathCause.fire);
  if (danger < (animals.gait[animal] === Gait.run ? 1 : STARTLING) || animals.state[animal] === State.birth)
    return false;
  animals.state[animal] = State.flee;
  animals.route[animal] = Route.unplanned;
  animals.balkedHoursLeft[animal] = Math.max(animals.balkedHoursLeft[animal], SHAKEN_HOURS);
  const way = safestWay(world, animal, danger);
  animals.gait[animal] = way === NO_WAY ? Gait.stand : Gait.run;
  if (way === NO_WAY) return true;

  const { runFactor } = kinds[animals.kind[animal]];
  const pace = animals.speed[animal] * animals.vigour[animal] * runFactor * wadingPace(world, animal);
  const stride = Math.min(LOOK_TILES[0], pace / TICKS_PER_SECOND);
  const landing = { x: animals.x[animal] + WAY_X[way] * stride, y: animals.y[animal] + WAY_Y[way] * stride };
  const isOverPole = topology.settle(landing);
  animals.x[animal] = animals.goalX[animal] = landing.x;
  animals.y[animal] = animals.goalY[animal] = landing.y;
  animals.headingX[animal] = WAY_X[way];
  animals.headingY[animal] = isOverPole ? -WAY_Y[way] : WAY_Y[way];
  return true;
}

/** Unless it is in flames already, it takes no step nearer to them. */
function safestWay({ animals, fire, land, topology }: World, animal: number, here: number): number {
  const [x, y] = [animals.x[animal], animals.y[animal]];
  const dangerAt = (way: number, tiles: number): number => {
    const tile = topology.tileAt(x + WAY_X[way] * tiles, y + WAY_Y[way] * tiles);
    return tile === NO_TILE || land.open[tile] === 0 ? here : (fire.danger?.[tile] ?? 0);
  };
  let [best, least] = [NO_WAY, Infinity];
  for (let way = 0; way < WAY_X.length; way++) {
    if (dangerAt(way, LOOK_TILES[0]) > here || !isLineOpen(land, x, y, WAY_X[way], WAY_Y[way])) continue;
    let risk = -STEADINESS * (WAY_X[way] * animals.headingX[animal] + WAY_Y[way] * animals.headingY[animal]);
    for (const tiles of LOOK_TILES) risk += dangerAt(way, tiles);
    if (risk < least) [best, least] = [way, risk];
  }
  return best;
}
