/** A species' ways: its home, its hours, its signals and its niche. docs/wildlife.md explains each. */

export interface Home {
  name: string;
  /** No two of its species are nearer than this. It is the default of the rule of the same name. */
  territoryTiles: number;
  /** With this many living there it takes in no more, and its grown young leave. */
  places: number;
  /** No litter is begun while this many are on its ground, counting the young, the unborn and the homeless. */
  crowdedAt: number;
  /** Whether only one of its females breeds. */
  hasOneMother: boolean;
}

export interface Ways {
  home: Home;
  /** From one local hour until another, it rests and starts no hunt. */
  restHours: readonly [from: number, until: number];
  /** How far its warning of an enemy carries; 0 if it gives none. */
  alarmTiles: number;
  /** How far its howl carries. One that howls lives as a pack, which travels and hunts together. */
  howlTiles: number;
  /** Its prey notices it no further off than this. */
  noticedWithinTiles: number;
  /** No coat hides prey from a listener, and leaves overhead hide it from a watcher in the sky. */
  findsPreyBy: "sight" | "ear" | "sightFromAbove";
  /** Whether the young are worth a chase to it. */
  chasesYoung: boolean;
  /** Whether it sizes up its prey, and prefers the one that it would run down soonest. */
  singlesOutSlow: boolean;
  /** How many times as long as the thesis's animals it lasts on an empty stomach. */
  fasting: number;
}
