/** Who may breed. A female needs her health, a home with room in it, and among hunters the first rank there. */
import { State } from "../../content/states.ts";
import { HOURS_PER_DAY } from "../../content/time.ts";
import { isOld } from "../animals/ageing.ts";
import { Pregnancy } from "../animals/table.ts";
import { NO_REF, NO_ROW, rowOf } from "../core/table.ts";
import { thermometerOf } from "../weather/living.ts";
import type { World } from "../world.ts";
import { homeOf } from "./haunts.ts";
import { TENDING_HOURS } from "./homes.ts";

const FIT_HEALTH = 90;
/** Below this °C, her wait for the next litter passes at a quarter of the pace. */
const COLD_CELSIUS = 6;
const HOURS_LOST_TO_COLD = (3 * TENDING_HOURS) / 4;

export function chooseMothers(world: World): void {
  const { animals, homes, kinds, topology } = world;
  const { female, state, childDaysLeft, pregnancy, breedingHoursLeft } = animals;
  for (let home = 0; home < homes.count; home++) {
    const mother = rowOf(animals, homes.mother[home]);
    if (mother === NO_ROW || homeOf(world, mother) !== home || isOld(world, mother)) homes.mother[home] = NO_REF;
  }
  const warmthOn = thermometerOf(world);
  for (let animal = 0; animal < animals.count; animal++) {
    if (female[animal] === 0 || state[animal] === State.dead) continue;
    const home = homeOf(world, animal);
    animals.barren[animal] = 1;
    if (childDaysLeft[animal] > 0) continue;
    const isOfAge = animals.ageDays[animal] * HOURS_PER_DAY > kinds[animals.kind[animal]].firstFertileHours;
    const isWaiting = isOfAge && pregnancy[animal] === Pregnancy.none && breedingHoursLeft[animal] > 0;
    if (isWaiting && warmthOn && warmthOn(topology.tileAt(animals.x[animal], animals.y[animal])) < COLD_CELSIUS)
      breedingHoursLeft[animal] += HOURS_LOST_TO_COLD;
    if (home === NO_ROW) continue;
    if (homes.mother[home] === NO_REF && !isOld(world, animal)) homes.mother[home] = animals.ref[animal];
    const { places, hasOneMother } = kinds[animals.kind[animal]].ways.home;
    const hasRank = !hasOneMother || homes.mother[home] === animals.ref[animal];
    if (hasRank && homes.crowd[home] < places && animals.health[animal] >= FIT_HEALTH) animals.barren[animal] = 0;
  }
}
