/** The ledger at each midnight. Its totals only ever run on, so thinning blurs when things happened and loses none. */
import { SPECIES_KEYS } from "../../content/species.ts";
import { LOSS_KEYS } from "../../content/states.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import { GAIN_KEYS, type Annals, type SpeciesAnnals } from "../../protocol/annals.ts";
import { countLiving } from "../animals/ledger.ts";
import type { World } from "../world.ts";

export const MAX_TALLIES = 1024;

/** Where each figure is in a species' totals. Its killers follow, by kind. */
export const TALLY_FIELDS = ["count", ...GAIN_KEYS, ...LOSS_KEYS] as const;

export interface Tally {
  day: number;
  /** By kind. */
  totals: number[][];
}

/** `kills` is by the kind of the prey, and then of the hunter. */
export function takeTally({ tick, animals, ledger }: World, kills: readonly number[][]): Tally {
  const totals = ledger.map((entries, kind) => {
    const figures = { ...entries, ...entries.died, count: countLiving(animals, kind) };
    return [...TALLY_FIELDS.map((field) => figures[field]), ...(kills[kind] ?? [])];
  });
  return { day: tick / TICKS_PER_DAY, totals };
}

export function annalsOf({ kinds }: World, tallies: readonly Tally[]): Annals {
  const species = kinds.flatMap(({ key, predatorKinds }, kind): [string, SpeciesAnnals][] => {
    // A species that is newer than a tally has no part in it.
    const running = (place: number): number[] => tallies.map(({ totals }) => totals[kind]?.[place] ?? 0);
    const steps = (place: number): number[] =>
      running(place).map((total, index, all) => total - all[Math.max(0, index - 1)]);
    const stepsOf = <Key extends (typeof TALLY_FIELDS)[number]>(keys: readonly Key[]): Record<Key, number[]> =>
      Object.fromEntries(keys.map((each) => [each, steps(TALLY_FIELDS.indexOf(each))])) as Record<Key, number[]>;
    const [count, gains] = [running(0), stepsOf(GAIN_KEYS)];
    if (![count, ...Object.values(gains)].flat().some(Boolean)) return [];
    const killedBy = predatorKinds.map(
      (hunter) => [SPECIES_KEYS[hunter], steps(TALLY_FIELDS.length + hunter)] as const,
    );
    return [[key, { count, gains, losses: stepsOf(LOSS_KEYS), killedBy: Object.fromEntries(killedBy) }]];
  });
  return { days: tallies.map(({ day }) => day), species: Object.fromEntries(species) };
}
