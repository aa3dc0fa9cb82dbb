/** How an animal died, in words. */
import { animalName } from "../content/names.ts";
import { SPECIES, SPECIES_KEYS } from "../content/species.ts";
import type { LossKey } from "../content/states.ts";
import { HOURS_PER_DAY, TICKS_PER_HOUR } from "../content/time.ts";
import type { Fate } from "./family.ts";
import { capitalise, countOf } from "./words.ts";

/** After "one", after "many", and by itself. */
export const LOSS_WORDS: Readonly<Record<LossKey, { one: string; many: string; alone: string }>> = {
  eaten: { one: "was eaten", many: "were eaten", alone: "killed by a hunter" },
  hunger: { one: "starved", many: "starved", alone: "starved to death" },
  thirst: { one: "died of thirst", many: "died of thirst", alone: "died of thirst" },
  age: { one: "died of old age", many: "died of old age", alone: "died of old age" },
  fire: { one: "died in a fire", many: "died in a fire", alone: "died in a fire" },
  removed: { one: "was removed by a player", many: "were removed by players", alone: "removed by a player" },
};

/** "killed by a wolf", or with the world's seed, "killed by Ash the wolf". */
export function describeLoss({ loss, killer }: Fate, worldSeed?: number): string {
  if (!killer) return LOSS_WORDS[loss].alone;
  const { name } = SPECIES[SPECIES_KEYS.indexOf(killer.species)];
  return `killed by ${worldSeed === undefined ? "a" : `${animalName(killer.species, killer.id, worldSeed)} the`} ${name}`;
}

/** "3 hours", "2 days". */
export function describeTicks(ticks: number): string {
  const hours = Math.floor(ticks / TICKS_PER_HOUR);
  if (hours >= HOURS_PER_DAY) return countOf(Math.floor(hours / HOURS_PER_DAY), "day");
  return hours === 0 ? "under an hour" : countOf(hours, "hour");
}

/** "Killed by Ash the wolf, 3 hours ago." */
export function describeDeath(fate: Fate, worldSeed: number, nowTick: number): string {
  const ticks = nowTick - fate.tick;
  return `${capitalise(describeLoss(fate, worldSeed))}, ${ticks < TICKS_PER_HOUR ? "just now" : `${describeTicks(ticks)} ago`}.`;
}
