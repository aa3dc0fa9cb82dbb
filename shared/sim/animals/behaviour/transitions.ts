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

export const EXITS: Readonly<Record<StateKey, readonly Exit[]>> = {
  wander: [
    toBirth,
    toFlee,
    toWater,
    exit("pursueMate", Fact.canCourt),
    toFood,
    toHunt,
    ...toSearch,
    exit("idle", Fact.done),
  ],
  idle: [toBirth, toFlee, toFood, toWater, ...toSearch, exit("wander", Fact.done)],
  searchWorld: [toBirth, toFlee, toWater, toFood, toHunt, exit("wander", Fact.done)],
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
  flee: [exit("wander", 0, Fact.threatened)],
  birth: [exit("wander", 0)],
  dead: [],
};

const FACT_BITS = Object.keys(Fact).length;

/** The table above, worked out for every set of facts. */
const NEXT_STATE = new Uint8Array(STATE_KEYS.length << FACT_BITS).map((_, entry) => {
  const state = entry >> FACT_BITS;
  const taken = EXITS[STATE_KEYS[state]].find(({ when, unless }) => (entry & when) === when && (entry & unless) === 0);
  return taken?.to ?? state;
});

export function nextState(state: number, facts: number): number {
  return NEXT_STATE[(state << FACT_BITS) | facts];
}
