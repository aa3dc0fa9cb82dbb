/** Growing up and growing old, one midnight at a time. */
import { DeathCause, State } from "../../content/states.ts";
import { lerp } from "../core/maths.ts";
import type { World } from "../world.ts";
import { FULL_HEALTH, harm } from "./body.ts";
import { readGenome } from "./gene-columns.ts";
import { meanOf, traitsOf } from "./genome.ts";

const NEWBORN_FRACTION = 0.5;
const VIGOUR_KEPT_EACH_OLD_DAY = 0.8;
const SLOWEST_LIVING_SPEED = 0.1;

/** Makes the body match its genes and its age. Growth enlarges the tanks but does not fill them. */
export function shapeBody({ animals, kinds, rules }: World, animal: number): void {
  const kind = kinds[animals.kind[animal]];
  const traits = rules.genetics === "on" ? traitsOf(readGenome(animals, animal, "own")) : meanOf(kind).traits;
  // It reaches full size one midnight before it stops being a child.
  const growingDaysLeft = Math.max(0, animals.childDaysLeft[animal] - 1);
  const grown = lerp(1, NEWBORN_FRACTION, growingDaysLeft / kind.growingDays);
  animals.size[animal] = traits.size * grown;
  animals.speed[animal] = traits.speed * grown;
  animals.visionShare[animal] = traits.vision;
  animals.endurance[animal] = traits.stamina;
  animals.coat[animal] = traits.coat;
}

/** What lives by reflexes never grows old. */
export function isOld({ animals, kinds }: World, animal: number): boolean {
  const { oldAgeDays, hasReflexes } = kinds[animals.kind[animal]];
  return !hasReflexes && animals.ageDays[animal] > oldAgeDays;
}

export function ageAnimals(world: World): void {
  const { animals } = world;
  const { state, ageDays, childDaysLeft, speed, vigour } = animals;
  for (let animal = 0; animal < animals.count; animal++) {
    if (state[animal] === State.dead) continue;
    ageDays[animal]++;
    if (childDaysLeft[animal] > 0) {
      childDaysLeft[animal]--;
      shapeBody(world, animal);
    }
    if (!isOld(world, animal)) continue;
    vigour[animal] *= VIGOUR_KEPT_EACH_OLD_DAY;
    if (speed[animal] * vigour[animal] < SLOWEST_LIVING_SPEED) harm(animals, animal, FULL_HEALTH, DeathCause.age);
  }
}
