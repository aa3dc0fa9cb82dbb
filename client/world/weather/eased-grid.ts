/** Named numbers in coarse cells over the map. They are worked out a few rows a frame, and eased, so nothing jumps. */
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import { clamp } from "../maths.ts";

export type Planes<Name extends string> = Record<Name, Float32Array>;
/** Writes one cell of each plane. `x` and `y` are its middle, in tiles. */
export type Survey<Name extends string> = (planes: Planes<Name>, cell: number, x: number, y: number) => void;

/** Less than a step of a colour. */
const UNSEEN = 0.002;

export class EasedGrid<Name extends string> {
  readonly columns: number;
  readonly rows: number;
  readonly shown: Planes<Name>;
  /** Goes up whenever `shown` changes, and is 0 until the first survey is done. */
  revision = 0;
  readonly #names: readonly Name[];
  readonly #cellWidth: number;
  readonly #cellHeight: number;
  readonly #wraps: boolean;
  #goal: Planes<Name>;
  #draft: Planes<Name>;
  #survey: Survey<Name> | null = null;
  #row = 0;
  #isSettled = true;

  /** Cells are `leastTiles` wide, or as much wider as keeps them to about `mostCells`. */
  constructor(names: readonly Name[], size: WorldSize, wraps: boolean, leastTiles: number, mostCells: number) {
    const tiles = Math.max(leastTiles, Math.sqrt((size.width * size.height) / mostCells));
    this.columns = Math.ceil(size.width / tiles);
    this.rows = Math.ceil(size.height / tiles);
    this.#cellWidth = size.width / this.columns;
    this.#cellHeight = size.height / this.rows;
    this.#names = names;
    this.#wraps = wraps;
    const create = (): Planes<Name> =>
      Object.fromEntries(names.map((name) => [name, new Float32Array(this.columns * this.rows)])) as Planes<Name>;
    [this.shown, this.#goal, this.#draft] = [create(), create(), create()];
  }

  get isSurveying(): boolean {
    return this.#survey !== null;
  }

  /** Takes whole numbers. Off the map, a planet wraps from east to west, and otherwise the edge repeats. */
  cellOf(column: number, row: number): number {
    const { columns } = this;
    const across = this.#wraps ? ((column % columns) + columns) % columns : clamp(column, 0, columns - 1);
    return clamp(row, 0, this.rows - 1) * columns + across;
  }

  cellAt(x: number, y: number): number {
    return this.cellOf(Math.floor(x / this.#cellWidth), Math.floor(y / this.#cellHeight));
  }

  begin(survey: Survey<Name>): void {
    this.#survey = survey;
    this.#row = 0;
  }

  /** Surveys rows until the time is spent. None counts until all are done, so no seam crosses the map. */
  work(budgetMs: number): void {
    const survey = this.#survey;
    if (!survey) return;
    const deadlineMs = performance.now() + budgetMs;
    do {
      const y = (this.#row + 0.5) * this.#cellHeight;
      for (let column = 0; column < this.columns; column++)
        survey(this.#draft, this.#row * this.columns + column, (column + 0.5) * this.#cellWidth, y);
    } while (++this.#row < this.rows && performance.now() < deadlineMs);
    if (this.#row < this.rows) return;
    [this.#goal, this.#draft] = [this.#draft, this.#goal];
    this.#survey = null;
    this.#isSettled = false;
    if (this.revision === 0) this.ease(1);
  }

  /** Moves what is shown this share of the way to the latest survey. */
  ease(share: number): void {
    if (this.#isSettled) return;
    let furthest = 0;
    for (const name of this.#names) {
      const [shown, goal] = [this.shown[name], this.#goal[name]];
      for (let cell = 0; cell < shown.length; cell++) {
        const gap = goal[cell] - shown[cell];
        shown[cell] += gap * share;
        if (gap * gap > furthest) furthest = gap * gap;
      }
    }
    const isUnseen = furthest < UNSEEN * UNSEEN;
    this.#isSettled = share === 1 || isUnseen;
    if (!isUnseen || this.revision === 0) this.revision++;
  }
}
