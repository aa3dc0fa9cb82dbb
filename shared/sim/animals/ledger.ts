/** The ledger accounts for every animal of a species that has ever entered or left the world. */
import { DEATH_CAUSE_KEYS, State, type DeathCauseKey, type LossKey } from "../../content/states.ts";
import type { Animals } from "./table.ts";

export interface Ledger {
  /** Founders, and those that players put in. */
  added: number;
  born: number;
  immigrated: number;
  removed: number;
  died: Record<DeathCauseKey, number>;
  /** How the latest to go went; null until one has. */
  lastLoss: LossKey | null;
  /** 0 while the species lives, and if it never has. */
  hoursExtinct: number;
}

export function createLedger(): Ledger {
  const died = Object.fromEntries(DEATH_CAUSE_KEYS.map((cause) => [cause, 0])) as Ledger["died"];
  return { added: 0, born: 0, immigrated: 0, removed: 0, died, lastLoss: null, hoursExtinct: 0 };
}

/** Counts the table's rows, not the ledger's entries, so that each can check the other. */
export function countLiving(animals: Animals, ofKind: number): number {
  const { kind, state } = animals;
  let living = 0;
  for (let animal = 0; animal < animals.count; animal++) {
    if (kind[animal] === ofKind && state[animal] !== State.dead) living++;
  }
  return living;
}
