/** The chronicler watches a world and says what is worth telling. It only reads the world, and is no part of a save. */
import type { SpeciesKey } from "../../content/species.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { WorldEvent } from "../../protocol/census.ts";
import type { ChronicleNote } from "../../protocol/chronicle.ts";
import { countLiving } from "../animals/ledger.ts";
import type { World } from "../world.ts";
import { tellEvent } from "./events.ts";
import { LULL_DAYS, tellLull } from "./lulls.ts";
import { markOf, type Mark, type Story } from "./marks.ts";
import { watchPeril, type Peril } from "./perils.ts";
import { startPlantWatch, watchPlantSpecies, type PlantWatch } from "./plant-species.ts";
import { startRecords, watchRecords, type Records } from "./records.ts";
import { startSwings, watchSwings, type Swings } from "./swings.ts";
import { watchTraits, type Baselines } from "./traits.ts";

/** Those that come after an extinction are strangers, not descendants, and start a new lineage. */
interface Lineage {
  swings: Swings;
  baselines: Baselines;
  /** Left out until its first midnight. */
  peril?: Peril;
  /** Where the next account in a lull starts from. */
  lastTold: Mark;
  lulls: number;
}

interface Watch {
  records: Records;
  /** Null while the species is absent. */
  lineage: Lineage | null;
}

/** Plain data of a bounded size, which survives JSON. */
export interface Chronicler {
  watches: Partial<Record<SpeciesKey, Watch>>;
  /** Left out until the first midnight that it sees. */
  plants?: PlantWatch;
  lastNoteTick: number;
}

export function createChronicler(world: World): Chronicler {
  const chronicler: Chronicler = { watches: {}, lastNoteTick: world.tick };
  // Between midnights there is no census to start from, so the next one is the first.
  if (world.tick % TICKS_PER_DAY === 0) observeMidnight(chronicler, world);
  // Nobody has been told of that midnight, so a warning is still owed.
  for (const { lineage } of Object.values(chronicler.watches)) if (lineage?.peril) lineage.peril.low = null;
  return chronicler;
}

/** To be called after every step, with that step's events. */
export function observeTick(chronicler: Chronicler, world: World, events: readonly WorldEvent[]): ChronicleNote[] {
  const notes = events.map((event): ChronicleNote => {
    const watch = chronicler.watches[event.species];
    if (watch) watch.lineage = null;
    return { tick: event.tick, species: event.species, ...tellEvent(world, event) };
  });
  if (world.tick % TICKS_PER_DAY === 0) {
    notes.push(...observeMidnight(chronicler, world));
    const isLull = notes.length === 0 && world.tick - chronicler.lastNoteTick >= LULL_DAYS * TICKS_PER_DAY;
    if (isLull) notes.push(...fillLull(chronicler, world));
  }
  if (notes.length > 0) chronicler.lastNoteTick = world.tick;
  return notes;
}

function markNow({ tick, animals, ledger }: World, kind: number): Mark {
  return markOf(tick, countLiving(animals, kind), ledger[kind]);
}

function observeMidnight(chronicler: Chronicler, world: World): ChronicleNote[] {
  const { tick, flora } = world;
  chronicler.plants ??= startPlantWatch(flora.lineages);
  const plantNews = watchPlantSpecies(chronicler.plants, flora.lineages, tick / TICKS_PER_DAY);
  return [...observeAnimals(chronicler, world), ...plantNews.map((story) => ({ tick, ...story }))];
}

function observeAnimals({ watches }: Chronicler, world: World): ChronicleNote[] {
  const { tick, history, rules } = world;
  return world.kinds.flatMap((species, kind) => {
    const now = markNow(world, kind);
    const watch = (watches[species.key] ??= { records: startRecords(history, species, now), lineage: null });
    const stories: (Story | null)[] = [watchRecords(watch.records, history, species, now)];
    watch.lineage =
      now.count === 0 ? null : (watch.lineage ?? { swings: startSwings(now), baselines: {}, lastTold: now, lulls: 0 });
    if (watch.lineage) {
      const swing = watchSwings(watch.lineage.swings, species, now);
      const peril = watchPeril((watch.lineage.peril ??= { marks: [], low: null }), world, kind, now);
      // A warning with a span, or its end, tells of the same fall or rise.
      stories.push(peril?.sinceDay === undefined ? swing : null, peril);
      if (rules.genetics === "on") stories.push(watchTraits(watch.lineage.baselines, history, species));
      if (stories.some(Boolean)) watch.lineage.lastTold = now;
    }
    return stories.flatMap((story) => (story ? [{ tick, species: species.key, ...story }] : []));
  });
}

/** It goes to the living species that has been out of the news for longest. */
function fillLull({ watches }: Chronicler, world: World): ChronicleNote[] {
  const living = world.kinds.flatMap(({ key }, kind) => {
    const lineage = watches[key]?.lineage;
    return lineage ? [{ key, kind, lineage }] : [];
  });
  if (living.length === 0) return [];
  const [{ key, kind, lineage }] = living.sort((one, other) => one.lineage.lastTold.day - other.lineage.lastTold.day);
  const now = markNow(world, kind);
  const story = tellLull(world, kind, lineage.lastTold, now, lineage.lulls++);
  lineage.lastTold = now;
  return [{ tick: world.tick, species: key, ...story }];
}
