/** What an animal is doing: the thesis's states, then three of `wildlife=on`. An animal stores the index. */
export const STATE_KEYS = [
  "wander",
  "idle",
  "searchWorld",
  "pursueFood",
  "pursueWater",
  "hunt",
  "eat",
  "drink",
  "pursueMate",
  "birth",
  "flee",
  "dead",
  "goHome",
  "shelter",
  "howl",
] as const;
export type StateKey = (typeof STATE_KEYS)[number];

export const PLANT_STAGE_KEYS = ["seed", "growing", "mature"] as const;
export type PlantStageKey = (typeof PLANT_STAGE_KEYS)[number];

/** All that animals die of in a world that is left alone. */
export const NATURAL_CAUSE_KEYS = ["eaten", "hunger", "thirst", "age"] as const;
export type NaturalCauseKey = (typeof NATURAL_CAUSE_KEYS)[number];

export const DEATH_CAUSE_KEYS = [...NATURAL_CAUSE_KEYS, "fire"] as const;
export type DeathCauseKey = (typeof DEATH_CAUSE_KEYS)[number];

/** Every way in which a living animal leaves the world. */
export const LOSS_KEYS = [...DEATH_CAUSE_KEYS, "removed"] as const;
export type LossKey = (typeof LOSS_KEYS)[number];

/** What stands on a tile. Anything but "none" blocks it. */
export const COVER_KEYS = ["none", "broadleaf", "conifer", "boulder"] as const;
export type CoverKey = (typeof COVER_KEYS)[number];

export function indexesOf<Key extends string>(keys: readonly Key[]): Readonly<Record<Key, number>> {
  return Object.fromEntries(keys.map((key, index) => [key, index])) as Record<Key, number>;
}

export const State = indexesOf(STATE_KEYS);
export const PlantStage = indexesOf(PLANT_STAGE_KEYS);
export const DeathCause = indexesOf(DEATH_CAUSE_KEYS);
export const Cover = indexesOf(COVER_KEYS);
