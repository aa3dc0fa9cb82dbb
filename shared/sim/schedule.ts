/** The schedule: every system, how often it runs, and in what order. */
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../content/time.ts";
import { ageAnimals } from "./animals/ageing.ts";
import { arrangeAnimals } from "./animals/arranging.ts";
import { behave } from "./animals/behaviour/behaviour.ts";
import { burnReserves, updateHealth, updateStamina } from "./animals/body.ts";
import { advanceBreeding, deliverLitters } from "./animals/breeding.ts";
import { cloneAnimals } from "./animals/cloning.ts";
import { separateAnimals } from "./animals/collisions.ts";
import { settleDeaths } from "./animals/death.ts";
import { watchExtinctions } from "./animals/extinction.ts";
import { catchUpWithWater } from "./animals/floods.ts";
import { keepFliersInSky } from "./animals/height.ts";
import { isWildUnder } from "./animals/kinds.ts";
import { fadeMemories } from "./animals/memory.ts";
import { moveAnimals } from "./animals/movement.ts";
import { indexLife, useSenses } from "./animals/senses/senses.ts";
import { advanceFire } from "./fire/spread.ts";
import { tendFlora } from "./flora/rounds.ts";
import { surveySpecies } from "./flora/speciation.ts";
import { surveyLand } from "./land/survey.ts";
import { regrowGrass } from "./plants/grass.ts";
import { growPlants } from "./plants/growth.ts";
import { endSpells } from "./powers/spells.ts";
import { recordHistory } from "./view/census.ts";
import { flowWater } from "./water/flow.ts";
import { weatherGround } from "./weather/ground.ts";
import { setHeadwaters } from "./weather/headwaters.ts";
import { refreshClimate } from "./weather/refresh.ts";
import { tendHomes, TENDING_HOURS } from "./wildlife/homes.ts";
import { keepHours } from "./wildlife/hours.ts";
import { chooseMothers } from "./wildlife/mothers.ts";
import { useWildSenses } from "./wildlife/senses.ts";
import type { World } from "./world.ts";

interface System {
  run: (world: World) => void;
  periodTicks: number;
  /** Which tick of its period it runs on. Hourly systems are staggered so that no one tick bears them all. */
  phase: number;
}

const everyTick = (run: System["run"]): System => ({ run, periodTicks: 1, phase: 0 });
const hourly = (run: System["run"], phase: number): System => ({ run, periodTicks: TICKS_PER_HOUR, phase });
const atMidnight = (run: System["run"]): System => ({ run, periodTicks: TICKS_PER_DAY, phase: 0 });

/** Animals that live by reflexes have one reserve, and no tanks, stamina, memory or gaze. */
const forNeeds =
  (run: System["run"]): System["run"] =>
  (world) => {
    if (world.rules.behaviour === "needs") run(world);
  };

const forWildlife =
  (run: System["run"]): System["run"] =>
  (world) => {
    if (isWildUnder(world.rules)) run(world);
  };

const SCHEDULE: readonly System[] = [
  everyTick((world) => surveyLand(world.land)),
  everyTick(refreshClimate),
  everyTick(endSpells),
  { run: arrangeAnimals, periodTicks: TICKS_PER_DAY, phase: 1 },
  everyTick(indexLife),
  everyTick(forNeeds((world) => (isWildUnder(world.rules) ? useWildSenses : useSenses)(world))),
  everyTick(behave),
  everyTick(moveAnimals),
  everyTick(separateAnimals),
  everyTick(regrowGrass),

  hourly(forNeeds(burnReserves), 1),
  hourly(forNeeds(updateHealth), 1),
  hourly(forNeeds(updateStamina), 2),
  hourly(forNeeds(advanceBreeding), 2),
  hourly(forNeeds(fadeMemories), 3),
  hourly(forWildlife(keepHours), 0),
  hourly(growPlants, 4),
  atMidnight(ageAnimals),

  // Rows are added and removed only from here on.
  everyTick(weatherGround),
  atMidnight(setHeadwaters),
  hourly(flowWater, 3),
  hourly(advanceFire, 2),
  { run: catchUpWithWater, periodTicks: 6 * TICKS_PER_HOUR, phase: 3 },
  everyTick(tendFlora),
  everyTick(deliverLitters),
  everyTick(cloneAnimals),
  everyTick(settleDeaths),
  everyTick(keepFliersInSky),
  { run: forWildlife(tendHomes), periodTicks: TENDING_HOURS * TICKS_PER_HOUR, phase: 4 },
  { run: forWildlife(chooseMothers), periodTicks: TENDING_HOURS * TICKS_PER_HOUR, phase: 4 },
  hourly(watchExtinctions, 0),
  atMidnight(surveySpecies),
  atMidnight(recordHistory),
];

export function step(world: World): void {
  world.tick++;
  for (const { run, periodTicks, phase } of SCHEDULE) {
    if (world.tick % periodTicks === phase) run(world);
  }
}
