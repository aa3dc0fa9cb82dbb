/** Who killed, and who sired. The engine keeps neither, so both are read from the marks that the deed has just left. */
import { GENES } from "../../content/genes.ts";
import { BITE_CUE_TICKS } from "../animals/behaviour/actions.ts";
import { readGenome } from "../animals/gene-columns.ts";
import { length, type Point } from "../core/maths.ts";
import { NO_REF } from "../core/table.ts";
import type { World } from "../world.ts";

/** A copy, since rows move while deaths are settled. */
export interface Suspect extends Point {
  id: number;
  kind: number;
  prey: number;
}

function suspectOf({ animals: { id, kind, x, y, prey } }: World, animal: number): Suspect {
  return { id: id[animal], kind: kind[animal], x: x[animal], y: y[animal], prey: prey[animal] };
}

/** Those that have bitten in this tick. */
export function findBiters(world: World): Suspect[] {
  const { biteCueTicksLeft, count } = world.animals;
  const biters: Suspect[] = [];
  for (let animal = 0; animal < count; animal++)
    if (biteCueTicksLeft[animal] === BITE_CUE_TICKS) biters.push(suspectOf(world, animal));
  return biters;
}

/** A hunter with reflexes has no chosen prey, so there it is the nearest that has bitten. */
export function findKiller(world: World, victim: number, biters: readonly Suspect[]): Suspect | null {
  const { animals, kinds } = world;
  const hunters = biters.filter(({ kind }) => kinds[kind].preyKinds.includes(animals.kind[victim]));
  const chasers = hunters.filter(({ prey }) => prey !== NO_REF && prey === animals.ref[victim]);
  return nearestTo(world, victim, chasers.length > 0 ? chasers : hunters);
}

/** Of those that have just mated, the nearest male whose genes she now carries. */
export function findSire(world: World, mother: number, mated: readonly number[]): Suspect | null {
  const { animals } = world;
  const { kind, female, mateCueTicksLeft } = animals;
  const carried = readGenome(animals, mother, "sire");
  const males = mated.filter((male) => {
    // Whichever of the two has its turn later has already counted off a tick.
    const isAsFresh = mateCueTicksLeft[male] >= mateCueTicksLeft[mother] - 1;
    if (female[male] === 1 || kind[male] !== kind[mother] || !isAsFresh) return false;
    const { bits } = readGenome(animals, male, "own");
    return GENES.every(({ key }) => bits[key] === carried.bits[key]);
  });
  return nearestTo(
    world,
    mother,
    males.map((male) => suspectOf(world, male)),
  );
}

function nearestTo({ animals, topology }: World, animal: number, suspects: readonly Suspect[]): Suspect | null {
  const [x, y] = [animals.x[animal], animals.y[animal]];
  let nearest: Suspect | null = null;
  let least = Infinity;
  for (const suspect of suspects) {
    const tiles = length(topology.offsetX(x, y, suspect.x, suspect.y), topology.offsetY(x, y, suspect.x, suspect.y));
    if (tiles < least) [nearest, least] = [suspect, tiles];
  }
  return nearest;
}
