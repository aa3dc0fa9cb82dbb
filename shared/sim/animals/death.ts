/** Death and corpses. A corpse holds a full tank's worth of meat, and rots whether or not anything eats it. */
import { DEATH_CAUSE_KEYS, State } from "../../content/states.ts";
import { TICKS_PER_SECOND } from "../../content/time.ts";
import { removeRow } from "../core/table.ts";
import { feedSoil, plotAt } from "../flora/plots.ts";
import type { World } from "../world.ts";
import { tankSize } from "./body.ts";
import { Gait, Pregnancy, type Animals } from "./table.ts";

const ROT_PER_TICK = 15 / TICKS_PER_SECOND;
const NUTRIENTS_PER_MEAT = 0.003;
const LAST_SCRAP = 0.1;
const MEAT_WORTH_EATING = 3;

export function hasMeat({ state, food }: Animals, animal: number): boolean {
  return state[animal] === State.dead && food[animal] >= MEAT_WORTH_EATING;
}

export function settleDeaths(world: World): void {
  const { animals, kinds, ledger, onDeath } = world;
  const { kind, state, health, food, size, gait, pregnancy, deathCause } = animals;
  for (let animal = animals.count - 1; animal >= 0; animal--) {
    if (health[animal] > 0) continue;
    if (state[animal] === State.dead) {
      if (world.rules.flora === "evolving") {
        const plot = plotAt(world.flora, animals.x[animal], animals.y[animal]);
        feedSoil(world, plot, NUTRIENTS_PER_MEAT * Math.min(food[animal], ROT_PER_TICK));
      }
      food[animal] -= ROT_PER_TICK;
      if (food[animal] < LAST_SCRAP) removeRow(animals, animal);
      continue;
    }
    const cause = DEATH_CAUSE_KEYS[deathCause[animal]];
    onDeath?.(animal, cause);
    state[animal] = State.dead;
    gait[animal] = Gait.stand;
    pregnancy[animal] = Pregnancy.none;
    // Under reflexes, prey is eaten whole.
    food[animal] = cause === "eaten" && kinds[kind[animal]].hasReflexes ? 0 : tankSize(size[animal]);
    ledger[kind[animal]].died[cause]++;
    ledger[kind[animal]].lastLoss = cause;
  }
}

/** Takes an animal out of the world at a player's wish, leaving no corpse. */
export function removeAnimal({ animals, ledger, onDeath }: World, animal: number): void {
  if (animals.state[animal] !== State.dead) {
    onDeath?.(animal, "removed");
    ledger[animals.kind[animal]].removed++;
    ledger[animals.kind[animal]].lastLoss = "removed";
  }
  removeRow(animals, animal);
}
