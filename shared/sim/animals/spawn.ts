/** How an animal comes into the world: as a grown founder, or as a newborn beside its mother. */
import { State } from "../../content/states.ts";
import { clamp, type Point } from "../core/maths.ts";
import type { Random } from "../core/random.ts";
import { addRow } from "../core/table.ts";
import { ceilingOf } from "../land/sky.ts";
import { NO_TILE } from "../land/topology.ts";
import type { World } from "../world.ts";
import { shapeBody } from "./ageing.ts";
import { FULL_HEALTH, FULL_STAMINA, tankSize } from "./body.ts";
import { writeGenome } from "./gene-columns.ts";
import { founderGenome, type Genome } from "./genome.ts";
import { HIGHEST_ROAM_TILES, surfaceAt } from "./height.ts";

/** `pace` multiplies the speed that its genes give. */
export function addFounder(world: World, kind: number, place: Point, random: Random, pace = 1): number {
  const genome = founderGenome(world.kinds[kind], world.rules, random);
  const { min, max } = world.kinds[kind].genes.speed;
  genome.values.speed = clamp(genome.values.speed * pace, min, max);
  const animal = addAnimal(world, kind, place, genome, 0, random);
  world.animals.generation[animal] = 1;
  if (world.kinds[kind].hasReflexes) startReflexes(world, animal, random);
  return animal;
}

/** It has from one meal to two in reserve, and a flier is at any height. */
function startReflexes({ animals, kinds, land, rules }: World, animal: number, random: Random): void {
  const { eatsPlants, flight } = kinds[animals.kind[animal]];
  const meal = rules[eatsPlants ? "grass.energy" : "reflexes.preyEnergy"];
  animals.food[animal] = meal + random.below(meal + 1);
  const floor = animals.z[animal];
  if (flight !== null) animals.z[animal] = random.between(floor, Math.min(ceilingOf(land), floor + HIGHEST_ROAM_TILES));
}

export function addNewborn(world: World, mother: number, genome: Genome, random: Random): number {
  const { animals, kinds } = world;
  const kind = animals.kind[mother];
  const place = { x: animals.x[mother], y: animals.y[mother] };
  const child = addAnimal(
    world,
    kind,
    place,
    genome,
    kinds[kind].hasReflexes ? 0 : kinds[kind].growingDays + 1,
    random,
  );
  animals.z[child] = animals.z[mother];
  animals.generation[child] = animals.generation[mother] + 1;
  animals.motherId[child] = animals.id[mother];
  if (kinds[kind].isWild) {
    animals.home[child] = animals.home[mother];
    animals.shore[child] = animals.shore[mother];
  }
  return child;
}

function addAnimal(
  world: World,
  kind: number,
  place: Point,
  genome: Genome,
  childDays: number,
  random: Random,
): number {
  const { animals, kinds } = world;
  const animal = addRow(animals);
  const heading = random.direction();
  animals.kind[animal] = kind;
  animals.female[animal] = world.rules.breeding === "clonal" ? 1 : random.below(2);
  writeGenome(animals, animal, "own", genome);
  animals.childDaysLeft[animal] = childDays;
  animals.vigour[animal] = 1;
  shapeBody(world, animal);
  animals.health[animal] = FULL_HEALTH;
  animals.stamina[animal] = FULL_STAMINA;
  animals.food[animal] = animals.water[animal] = tankSize(animals.size[animal]);
  animals.breedingHoursLeft[animal] = kinds[kind].firstFertileHours;
  animals.shore[animal] = NO_TILE;
  animals.x[animal] = animals.goalX[animal] = place.x;
  animals.y[animal] = animals.goalY[animal] = place.y;
  if (kinds[kind].flight !== null) animals.z[animal] = surfaceAt(world, place.x, place.y);
  animals.headingX[animal] = heading.x;
  animals.headingY[animal] = heading.y;
  // With no idle time left, its first move is to wander.
  animals.state[animal] = State.idle;
  world.ledger[kind].hoursExtinct = 0;
  return animal;
}
