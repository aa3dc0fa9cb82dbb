/** The engine's workloads. Each is set up and warmed up once, and then gives a sample each time that it is asked. */
import type { Rules } from "../../../shared/content/rules.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { livingAnimals, step, type World } from "../../../shared/sim/index.ts";
import { livingRows, runDays } from "../../support/flora.ts";
import { FloccModel } from "./flocc-model.ts";
import { checkAgainst, REFERENCES, type Reference } from "./references.ts";
import { crowdedPlanet, flatHighlands, largeMeadow } from "./worlds.ts";

export interface Sample {
  /** Animal-steps for each second of the process's CPU time, which counts the collector's and the compiler's threads. */
  rate: number;
  fewestAnimals: number;
  plants?: number;
  peakBytes?: number;
}

/** Founders are idle at first, which would flatter the figure. */
const MEADOW_WARM_UP_DAYS = 10;
const PLANET_DAYS = 3;

function cpuSecondsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function timeFlocc(reference: Reference): Sample {
  const model = new FloccModel(reference.founders);
  const seconds = cpuSecondsOf(() => {
    for (let done = 0; done < reference.steps; done++) model.advance();
  });
  checkAgainst(reference, model);
  return { rate: model.agentSteps / seconds, fewestAnimals: reference.founders };
}

function timeTicks(world: World, ticks: number): Sample {
  let [animalSteps, seconds, fewestAnimals] = [0, 0, Infinity];
  for (let done = 0; done < ticks; done++) {
    const animals = livingAnimals(world);
    animalSteps += animals;
    fewestAnimals = Math.min(fewestAnimals, animals);
    seconds += cpuSecondsOf(() => step(world));
  }
  return { rate: animalSteps / seconds, fewestAnimals };
}

const meadow =
  (sideTiles: number, collisions: Rules["collisions"] = "off") =>
  () => {
    const world = largeMeadow(sideTiles, collisions);
    runDays(world, MEADOW_WARM_UP_DAYS);
    return () => timeTicks(world, TICKS_PER_DAY);
  };

export const WORKLOADS = {
  flocc() {
    timeFlocc(REFERENCES.small);
    return () => timeFlocc(REFERENCES.short);
  },
  floccInFull: () => () => timeFlocc(REFERENCES.full),
  highlands() {
    const sample = () => timeTicks(flatHighlands(), REFERENCES.full.steps);
    sample();
    return sample;
  },
  smallMeadow: meadow(740),
  smallMeadowColliding: meadow(740, "on"),
  largeMeadow: meadow(2360),
  planet: () => (): Sample => {
    const world = crowdedPlanet();
    const sample = timeTicks(world, PLANET_DAYS * TICKS_PER_DAY);
    const peakBytes = process.resourceUsage().maxRSS * 1024;
    return { ...sample, plants: livingRows(world).length, peakBytes };
  },
} satisfies Record<string, () => () => Sample>;

export type WorkloadName = keyof typeof WORKLOADS;
