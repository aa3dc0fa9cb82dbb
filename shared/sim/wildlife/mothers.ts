/** Who may breed. A female needs her health, the season, a home that is not crowded, and among hunters the first rank there. */
import { State } from "../../content/states.ts";
import { dateAt, latitudeAt } from "../../protocol/climate/calendar.ts";
import { MONTHS } from "../../protocol/climate/climate-map.ts";
import { NO_REF, NO_ROW, rowOf } from "../core/table.ts";
import { climateOf } from "../weather/climate.ts";
import type { World } from "../world.ts";
import { homeOf } from "./haunts.ts";
import { isOpenTo } from "./homes.ts";

const FIT_HEALTH = 90;
/** In the north: from March to September. */
const SEASON = { firstMonth: 2, months: 7 };

export function chooseMothers(world: World): void {
  const { animals, homes, kinds } = world;
  const { female, state, childDaysLeft, health, barren, ref } = animals;
  for (let home = 0; home < homes.count; home++) {
    const mother = rowOf(animals, homes.mother[home]);
    if (mother === NO_ROW || homeOf(world, mother) !== home) homes.mother[home] = NO_REF;
  }
  const isInSeason = seasonTest(world);
  for (let animal = 0; animal < animals.count; animal++) {
    if (female[animal] === 0 || state[animal] === State.dead) continue;
    const home = homeOf(world, animal);
    barren[animal] = 1;
    if (home === NO_ROW || childDaysLeft[animal] > 0) continue;
    if (isOpenTo(world, home, animal)) homes.mother[home] = ref[animal];
    const { crowdedAt, hasOneMother } = kinds[animals.kind[animal]].ways.home;
    const hasRank = !hasOneMother || homes.mother[home] === ref[animal];
    if (hasRank && homes.crowd[home] < crowdedAt && health[animal] >= FIT_HEALTH && isInSeason(animal))
      barren[animal] = 0;
  }
}

/** Only an animal that can outlive a winter waits for spring. Where years are long, it breeds whenever it is fed. */
function seasonTest(world: World): (animal: number) => boolean {
  const climate = climateOf(world);
  if (!climate || climate.tilt === 0) return () => true;
  const { month } = dateAt(climate, world.tick);
  const closedDays = (MONTHS - SEASON.months) * climate.monthDays;
  return (animal) => {
    if (2 * closedDays > world.kinds[world.animals.kind[animal]].oldAgeDays) return true;
    const shift = latitudeAt(climate, world.animals.y[animal]) < 0 ? MONTHS / 2 : MONTHS;
    return (month + shift - SEASON.firstMonth) % MONTHS < SEASON.months;
  };
}
