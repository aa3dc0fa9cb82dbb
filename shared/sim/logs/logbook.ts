/** A hosted world's three logs: the overview of its whole life, and its recent individuals and deaths. It changes no hash. */
import { LOG_WINDOW, type LogName, type LogWindow } from "../../content/logs.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { World } from "../world.ts";
import type { Cell } from "./cells.ts";
import { DeathRecorder } from "./deaths.ts";
import { takeRoll } from "./individuals.ts";
import { openEntries, rewindEntries, totalDeaths, type LogbookEntries } from "./logbook-entries.ts";
import { packEntries, unpackEntries } from "./logbook-file.ts";
import { bareOverviewRow, overviewRow, takeReading, type DayMark } from "./overview.ts";
import { dayAt } from "./page.ts";
import { keepWithin, type RecentPages } from "./recent-pages.ts";

/** A day with too many deaths loses this share of the window at a time. */
const PAGES_IN_WINDOW = 100;

/** One log as it stands, in a form that is quick to pass between threads. */
export type LogExtract = Omit<RecentPages, "pages"> & { lastDay: number } & (
    { name: "overview"; rows: Cell[][] } | { name: "individuals" | "deaths"; pages: RecentPages["pages"] }
  );

export class Logbook {
  readonly #world: World;
  readonly #window: LogWindow;
  readonly #entries: LogbookEntries;
  readonly #recorder: DeathRecorder;

  /** `packed` is from this world, as it is now or at a later moment. Without one that fits, the logs begin here. */
  constructor(world: World, packed: Uint8Array | null = null, window: LogWindow = LOG_WINDOW) {
    this.#world = world;
    this.#window = window;
    const stored = packed && unpackEntries(packed);
    this.#entries = (stored && rewindEntries(stored, world)) ?? openEntries(world);
    this.#recorder = new DeathRecorder(world, Math.ceil(window.rows / PAGES_IN_WINDOW), (page) => {
      this.#entries.deaths.pages.push(page);
    });
  }

  /** Call it after every tick. */
  observeTick(): void {
    const world = this.#world;
    if (world.tick % TICKS_PER_DAY !== 0) return;
    const entries = this.#entries;
    entries.individuals.pages.push(takeRoll(world));
    entries.readings.push(takeReading(world));
    if (entries.readings.length > world.history.length) {
      const keptDays = new Set(world.history.map(({ day }) => day));
      entries.readings = entries.readings.filter(({ tick }) => keptDays.has(dayAt(tick)));
    }
    this.#settle();
  }

  /** Whatever the act kills is put down to the player. */
  blame<Result>(player: string, act: () => Result): Result {
    this.#recorder.player = player;
    const result = act();
    keepWithin(this.#entries.deaths, this.#window, dayAt(this.#world.tick));
    return result;
  }

  read(name: LogName): LogExtract {
    this.#settle();
    const lastDay = dayAt(this.#world.tick);
    if (name !== "overview") return { name, lastDay, ...this.#entries[name], pages: [...this.#entries[name].pages] };
    const rows = this.#overviewRows();
    return { name, firstDay: Number(rows[0][0]), startsLate: false, lastDay, rows };
  }

  pack(): Uint8Array {
    this.#settle();
    return packEntries({ ...this.#entries, tick: this.#world.tick, deathsEver: totalDeaths(this.#world) });
  }

  #settle(): void {
    this.#recorder.flush();
    const { individuals, deaths } = this.#entries;
    for (const recent of [individuals, deaths]) keepWithin(recent, this.#window, dayAt(this.#world.tick));
  }

  #overviewRows(): Cell[][] {
    const { history } = this.#world;
    const { opening, readings } = this.#entries;
    const censuses = new Map(history.map((census) => [census.day, census]));
    const later = readings.flatMap((reading): DayMark[] => {
      const census = censuses.get(dayAt(reading.tick));
      return census ? [{ ...reading, census }] : [];
    });
    const marks = [opening, ...later];
    const ends = [...later, takeReading(this.#world)];
    return [
      ...history.filter(({ day }) => day < opening.census.day).map(bareOverviewRow),
      ...marks.map((mark, index) => overviewRow(mark, ends[index])),
    ];
  }
}
