/** Clonal breeding: by chance, an animal gives half of what it has to a copy of itself. */
import { State } from "../../content/states.ts";
import { TICKS_PER_SECOND } from "../../content/time.ts";
import type { World } from "../world.ts";
import { isReadyToMate } from "./breeding.ts";
import { readGenome } from "./gene-columns.ts";
import { childGenome, meanOf, type Genome } from "./genome.ts";
import { addNewborn } from "./spawn.ts";

export function cloneAnimals(world: World): void {
  const { animals, kinds, rules } = world;
  if (rules.breeding !== "clonal") return;
  const random = world.random.genes;
  const chances = Float64Array.from(kinds, ({ reflexes }) => reflexes.clonesPerSecond / TICKS_PER_SECOND);
  // Adding rows may replace the columns, so they are not unpacked here.
  for (let parent = 0, parents = animals.count; parent < parents; parent++) {
    if (animals.health[parent] > 0 && random.fraction() < chances[animals.kind[parent]]) clone(world, parent);
  }
}

function clone(world: World, parent: number): void {
  const { animals, kinds, ledger, random } = world;
  const kind = kinds[animals.kind[parent]];
  // A body with tanks starves for days, and would otherwise multiply for ever on nothing.
  if (!kind.hasReflexes && (!isReadyToMate(animals, parent) || animals.state[parent] === State.flee)) return;
  const child = addNewborn(world, parent, genomeOfClone(world, parent), random.genes);
  const half = Math.ceil(animals.food[parent] / 2);
  animals.food[parent] = half;
  animals.food[child] = kind.hasReflexes ? half : Math.min(half, animals.food[child]);
  ledger[animals.kind[parent]].born++;
}

function genomeOfClone({ animals, kinds, rules, random }: World, parent: number): Genome {
  const kind = kinds[animals.kind[parent]];
  if (rules.genetics === "off") return meanOf(kind).genome;
  const genome = readGenome(animals, parent, "own");
  return childGenome(genome, genome, kind, rules, random.genes);
}
