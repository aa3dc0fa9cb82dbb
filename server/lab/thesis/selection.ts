/** Selection, seen directly: whether the faster of the does born on one day leave more young than the slower. */
import { groups, mean, sort } from "d3-array";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { step, type World } from "../../../shared/sim/index.ts";

/** Does born before this day are followed, for long enough that none is left to breed. */
const LAST_BIRTH_DAY = 25;
export const FOLLOWED_DAYS = 55;
const RABBIT = SPECIES_KEYS.indexOf("rabbit");

interface Doe {
  birthDay: number;
  speed: number;
  young: number;
}

/** The mean young of a doe in her whole life, counting those that died first. */
export interface YoungBySpeed {
  slowestThird: number;
  fastestThird: number;
}

/** Plays a new world for FOLLOWED_DAYS. Does are ranked within their day, since some days are better to be born on. */
export function countYoungBySpeed(world: World): YoungBySpeed {
  const cohorts = groups(followDoes(world), (doe) => doe.birthDay).map(([, does]) => sort(does, (doe) => doe.speed));
  const youngOfFirstThird = (ranked: Doe[][]): number =>
    mean(
      ranked.flatMap((does) => does.slice(0, Math.floor(does.length / 3))),
      (doe) => doe.young,
    ) ?? NaN;
  return {
    slowestThird: youngOfFirstThird(cohorts),
    fastestThird: youngOfFirstThird(cohorts.map((does) => [...does].reverse())),
  };
}

function followDoes(world: World): Iterable<Doe> {
  const does = new Map<number, Doe>();
  while (world.tick < FOLLOWED_DAYS * TICKS_PER_DAY) {
    const firstNewId = world.animals.nextId;
    step(world);
    const { id, kind, female, motherId, count, nextId, "own.speed.value": speed } = world.animals;
    const birthDay = Math.floor(world.tick / TICKS_PER_DAY);
    for (let animal = 0; nextId > firstNewId && animal < count; animal++) {
      if (id[animal] < firstNewId || kind[animal] !== RABBIT) continue;
      const mother = does.get(motherId[animal]);
      if (mother) mother.young++;
      if (female[animal] === 1 && birthDay < LAST_BIRTH_DAY) {
        does.set(id[animal], { birthDay, speed: speed[animal], young: 0 });
      }
    }
  }
  return does.values();
}
