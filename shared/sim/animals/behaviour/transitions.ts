/**
 * The state machine, as a table. Each tick an animal takes the first exit of its state whose facts hold, if any.
 * One table serves every species: a rabbit never has prey, and a wolf never has an enemy or knows a plant.
 * Death is not here: it ends any state, at the end of the tick in which health runs out.
 */
import { State, STATE_KEYS, type StateKey } from "../../../content/states.ts";

export const Fact = {
  due: 1 << 0,
  threatened: 1 << 1,
  hungry: 1 << 2,
  thirsty: 1 << 3,
  /** Its food is lower than its water by a fifth of a tank. */
  hungrier: 1 << 4,
  knowsWater: 1 << 5,
  knowsPlant: 1 << 6,
  hasPrey: 1 << 7,
  /** Hungry, with prey in range, and either fully rested or the prey is dead. */
  canHunt: 1 << 8,
  /** Grown and ready to mate, with a partner in mind who is ready too. */
  canCourt: 1 << 9,
  exhausted: 1 << 10,
  /** It has got to where it was going, idled long enough, or had its fill. */
  done: 1 << 11,
  inReach: 1 << 12,
  /** Its plant is mature, or its prey is a corpse with meat on it. */
  edible: 1 << 13,
  /** It has strayed from its home, or is near it in its hours of rest, or is on its way there. */
  homeCalls: 1 << 14,
  atDoor: 1 << 15,
  /** It leads a pack, and it is dusk. */
  howlDue: 1 << 16,
  /** Grown and awake, with no home. */
  roving: 1 << 17,
} as const;

export interface Exit {
  when: number;
  unless: number;
  to: number;
}

function exit(to: StateKey, when: number, unless = 0): Exit {
  return { when, unless, to: State[to] };
}

const toBirth = exit("birth", Fact.due);
const toFlee = exit("flee", Fact.threatened);
const toWater = exit("pursueWater", Fact.thirsty | Fact.knowsWater);
const toFood = exit("pursueFood", Fact.hungry | Fact.knowsPlant);
const toHunt = exit("hunt", Fact.canHunt);
const toSearch = [exit("searchWorld", Fact.hungry), exit("searchWorld", Fact.thirsty, Fact.knowsWater)];
const toHowl = exit("howl", Fact.howlDue);
const toHome = exit("goHome", Fact.homeCalls);

export const EXITS: Readonly<Record<StateKey, readonly Exit[]>> = {
  wander: [
    toBirth,
    toFlee,
    toWater,
    exit("pursueMate", Fact.canCourt),
    toFood,
    toHunt,
    toHowl,
    ...toSearch,
    toHome,
    exit("searchWorld", Fact.roving),
    exit("idle", Fact.done),
  ],
  idle: [toBirth, toFlee, toFood, toWater, toHowl, ...toSearch, toHome, exit("wander", Fact.done)],
  searchWorld: [toBirth, toFlee, toWater, toFood, toHunt, toHowl, exit("wander", Fact.done)],
  pursueWater: [
    toBirth,
    exit("wander", 0, Fact.thirsty),
    toFlee,
    exit("searchWorld", 0, Fact.knowsWater),
    exit("hunt", Fact.hungrier | Fact.canHunt),
    exit("pursueFood", Fact.hungrier | Fact.hungry | Fact.knowsPlant),
    exit("drink", Fact.inReach),
  ],
  pursueFood: [
    toBirth,
    exit("wander", 0, Fact.hungry),
    toFlee,
    exit("wander", 0, Fact.knowsPlant),
    exit("idle", Fact.inReach, Fact.edible),
    exit("eat", Fact.inReach),
  ],
  hunt: [
    exit("wander", 0, Fact.hasPrey),
    exit("searchWorld", Fact.thirsty, Fact.knowsWater | Fact.hungry),
    exit("wander", 0, Fact.hungry),
    exit("wander", Fact.exhausted),
    exit("eat", Fact.inReach | Fact.edible),
  ],
  pursueMate: [toBirth, toFlee, toWater, toFood, toHunt, exit("wander", 0, Fact.canCourt)],
  eat: [exit("wander", 0, Fact.edible), exit("wander", Fact.done), toFlee],
  drink: [exit("wander", 0, Fact.knowsWater), exit("wander", Fact.done), toFlee],
  flee: [exit("wander", 0, Fact.threatened), exit("shelter", Fact.atDoor)],
  birth: [exit("wander", 0)],
  dead: [],
  goHome: [
    toBirth,
    exit("shelter", Fact.atDoor),
    toFlee,
    exit("wander", Fact.hungry),
    exit("wander", Fact.thirsty),
    exit("pursueMate", Fact.canCourt),
    exit("wander", 0, Fact.homeCalls),
  ],
  shelter: [exit("birth", Fact.due | Fact.done), exit("wander", Fact.done)],
  howl: [exit("wander", Fact.done)],
};

const EXITS_OF_STATE = STATE_KEYS.map((key) => EXITS[key]);

export function nextState(state: number, facts: number): number {
  const exits = EXITS_OF_STATE[state];
  for (let at = 0; at < exits.length; at++) {
    const { when, unless, to } = exits[at];
    if ((facts & when) === when && (facts & unless) === 0) return to;
  }
  return state;
}
