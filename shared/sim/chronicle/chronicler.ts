/** The chronicler watches a world and says what is worth telling. It only reads the world, and is no part of a save. */
import type { SpeciesKey } from "../../content/species.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { WorldEvent } from "../../protocol/census.ts";
import type { ChronicleNote } from "../../protocol/chronicle.ts";
import { countLiving } from "../animals/ledger.ts";
import type { World } from "../world.ts";
import { tellEvent } from "./events.ts";
import { markOf, type Mark, type Story } from "./marks.ts";
import { startRecords, watchRecords, type Records } from "./records.ts";
import { startSwings, watchSwings, type Swings } from "./swings.ts";
import { watchTraits, type Baselines } from "./traits.ts";

interface Watch {
  records: Records;
  /** Null while the species is absent. Those that come after an extinction are strangers, not descendants. */
  lineage: { swings: Swings; baselines: Baselines } | null;
}

/** Plain data of a fixed size, which survives JSON. */
export interface Chronicler {
  watches: Partial<Record<SpeciesKey, Watch>>;
}

export function createChronicler(world: World): Chronicler {
  const chronicler: Chronicler = { watches: {} };
  // Between midnights there is no census to start from, so the next one is the first.
  if (world.tick % TICKS_PER_DAY === 0) observeMidnight(chronicler, world);
  return chronicler;
}

/** To be called after every step, with that step's events. */
export function observeTick(chronicler: Chronicler, world: World, events: readonly WorldEvent[]): ChronicleNote[] {
  const notes = events.map((event): ChronicleNote => {
    const watch = chronicler.watches[event.species];
    if (watch) watch.lineage = null;
    return { tick: event.tick, species: event.species, ...tellEvent(world, event) };
  });
  if (world.tick % TICKS_PER_DAY === 0) notes.push(...observeMidnight(chronicler, world));
  return notes;
}

function observeMidnight({ watches }: Chronicler, world: World): ChronicleNote[] {
  const { tick, history, animals, ledger } = world;
  return world.kinds.flatMap((species, kind) => {
    const now = markOf(tick, countLiving(animals, kind), ledger[kind]);
    const watch = (watches[species.key] ??= { records: startRecords(history, species, now), lineage: null });
    const stories = [watchRecords(watch.records, history, species, now), ...watchLineage(watch, world, kind, now)];
    return stories.flatMap((story) => (story ? [{ tick, species: species.key, ...story }] : []));
  });
}

function watchLineage(watch: Watch, { kinds, rules, history }: World, kind: number, now: Mark): (Story | null)[] {
  if (now.count === 0) return [];
  const { swings, baselines } = (watch.lineage ??= { swings: startSwings(now), baselines: {} });
  return [
    watchSwings(swings, kinds[kind], now),
    rules.genetics === "on" ? watchTraits(baselines, history, kinds[kind]) : null,
  ];
}
