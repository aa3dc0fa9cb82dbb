/** The log of deaths: each animal as it died, and why. */
import { LOSS_KEYS, type LossKey } from "../../content/states.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import type { World } from "../world.ts";
import { RECORD_COLUMNS, RECORD_WORDS, recordAnimals, spellRecord } from "./animal-record.ts";
import type { Cell } from "./cells.ts";
import { LOGGED_CAUSES } from "./overview.ts";
import { dayAt, type Page } from "./page.ts";

/** Each has one word, ahead of the animal's record. */
const CIRCUMSTANCES = ["tick", "cause", "player"];
const DEATH_WORDS = CIRCUMSTANCES.length + RECORD_WORDS;
const NO_PLAYER = 0;

export const DEATH_COLUMNS: readonly string[] = ["day", ...CIRCUMSTANCES, ...RECORD_COLUMNS];

/** Hears of every death in a world from now on, and hands them over in order, a page at a time. */
export class DeathRecorder {
  /** Who answers for an animal that is removed. */
  player = "";

  readonly #world: World;
  readonly #pageRows: number;
  readonly #onPage: (page: Page) => void;
  #day = 0;
  #words: number[] = [];
  #players: string[] = [];

  constructor(world: World, pageRows: number, onPage: (page: Page) => void) {
    this.#world = world;
    this.#pageRows = pageRows;
    this.#onPage = onPage;
    world.onDeath = (animal, loss): void => this.#note(animal, loss);
  }

  /** Hands over the deaths that do not fill a page yet. */
  flush(): void {
    const rows = this.#words.length / DEATH_WORDS;
    if (rows === 0) return;
    const page = { day: this.#day, rows, words: Uint32Array.from(this.#words), players: this.#players };
    this.#words = [];
    this.#players = [];
    this.#onPage(page);
  }

  #note(animal: number, loss: LossKey): void {
    const { tick } = this.#world;
    const isAct = loss === "removed";
    // The tick that ends at midnight is the old day's last. An act comes after its tick, and so in the new day.
    const day = dayAt(isAct ? tick : tick - 1);
    if (day !== this.#day) this.flush();
    this.#day = day;
    if (isAct && this.#players.at(-1) !== this.player) this.#players.push(this.player);
    this.#words.push(tick - day * TICKS_PER_DAY, LOSS_KEYS.indexOf(loss), isAct ? this.#players.length : NO_PLAYER);
    this.#words.push(...recordAnimals(this.#world, [animal]));
    if (this.#words.length >= this.#pageRows * DEATH_WORDS) this.flush();
  }
}

export function* deathRows(pages: readonly Page[]): Generator<Cell[]> {
  for (const { day, rows, words, players } of pages) {
    for (let start = 0; start < rows * DEATH_WORDS; start += DEATH_WORDS) {
      const [tickOfDay, cause, player] = words.subarray(start);
      const name = player === NO_PLAYER ? null : players[player - 1];
      const record = spellRecord(words, start + CIRCUMSTANCES.length);
      yield [day, day * TICKS_PER_DAY + tickOfDay, LOGGED_CAUSES[cause], name, ...record];
    }
  }
}

/** The page without its last rows. */
export function firstDeaths(page: Page, rows: number): Page {
  return { ...page, rows, words: page.words.subarray(0, rows * DEATH_WORDS) };
}
