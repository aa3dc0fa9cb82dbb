/** Evolving plants: those of the chunks to hand, and stand-ins for the rest. */
import type { PlantView } from "../../../shared/protocol/layouts/plants.ts";
import type { Vegetation } from "../../../shared/protocol/layouts/vegetation.ts";
import type { ChunkView } from "../../net/world-link.ts";
import type { Frame } from "../frame.ts";
import { hash, popScale } from "../maths.ts";
import { PlantRoster, type Enrolled } from "../things/plant-roster.ts";
import type { Focus } from "../things/scenery-layer.ts";
import type { Point } from "../world-view.ts";
import { Bed, Column, COLUMNS } from "./bed.ts";
import { Canopy } from "./canopy.ts";
import { FarFlora } from "./far-flora.ts";
import { drawSpecimen, reachTo } from "./specimen.ts";
import { alphaAt, viewingOf } from "./viewing.ts";

const POP_MS = 420;
const WILT_MS = 600;

interface Plant extends Enrolled {
  row: number;
}

export class FloraLayer {
  readonly canopy = new Canopy();
  readonly #bed = new Bed();
  readonly #roster = new PlantRoster<Plant>(WILT_MS, {
    changed: ({ row, view: { figure } }) => figure && this.#bed.restate(row, figure),
    wilted: ({ row, removedMs }) => (this.#bed.values[row * COLUMNS + Column.removedMs] = removedMs),
    dropped: ({ row }) => this.#bed.remove(row),
  });
  readonly #spacing: number;
  readonly #far: FarFlora;
  /** The rows of the living plants that the last frame showed. */
  readonly #drawn: number[] = [];
  /** By chunk: its detail, or 0 if it is off the screen. */
  #shown = new Float32Array();
  #listedMs = -Infinity;

  /** `spacing` is a plot's side, in tiles. */
  constructor(spacing: number) {
    this.#spacing = spacing;
    this.#far = new FarFlora(spacing);
  }

  ingest(frame: Frame, chunks: ReadonlyMap<number, ChunkView>, continuous: boolean): void {
    this.#roster.ingest(chunks, frame.nowMs, continuous, (...given) => this.#plant(frame, ...given));
  }

  #plant(frame: Frame, view: PlantView, addedMs: number, chunk: number): Plant {
    const { id, x, y, figure } = view;
    if (!figure) throw new Error("A plant came without its figure, in a world where plants evolve.");
    const row = this.#bed.add(frame, { x, y, chunk, figure, random: hash(id, 0, 30) });
    const { values } = this.#bed;
    values[row * COLUMNS + Column.id] = id;
    values[row * COLUMNS + Column.rank] = hash(id, 0, 31);
    values[row * COLUMNS + Column.addedMs] = addedMs;
    values[row * COLUMNS + Column.removedMs] = Infinity;
    return { view, row, removedMs: Infinity };
  }

  /** For a frame in which none is drawn. */
  clear(): void {
    this.#drawn.length = 0;
    this.canopy.clear();
  }

  /** The selected plant is never thinned away, and is the focus unless there is another. */
  draw(frame: Frame, vegetation: Vegetation | null, focus: Focus | null, selectedId: number | null): void {
    const { nowMs, camera, detail } = frame;
    const viewing = viewingOf(frame, focus ?? this.#focusOn(selectedId), this.#spacing, nowMs - this.#listedMs);
    this.#listedMs = nowMs;
    this.clear();
    if (this.#shown.length !== detail.length) this.#shown = new Float32Array(detail.length);
    const shown = this.#shown.fill(0);
    for (const chunk of frame.chunks) shown[chunk] = detail[chunk];

    const bed = this.#bed;
    const { values, rows } = bed;
    const selected = selectedId ?? -1;
    for (let row = 0, at = 0; row < rows; row++, at += COLUMNS) {
      const chunk = values[at + Column.chunk] | 0;
      if (chunk < 0 || shown[chunk] === 0) continue;
      const { size, kept } = values[at + Column.isTall] > 0 ? viewing.tall : viewing.low;
      const left = 1 - Math.max(0, (nowMs - values[at + Column.removedMs]) / WILT_MS);
      const presence = values[at + Column.id] === selected ? 1 : alphaAt(values[at + Column.rank], kept);
      const alpha = shown[chunk] * left * presence;
      if (alpha <= 0) continue;
      const scale = size * popScale((nowMs - values[at + Column.addedMs]) / POP_MS) * (0.7 + 0.3 * left);
      if (!drawSpecimen(frame, viewing, bed, row, scale, alpha) || left < 1) continue;
      this.#drawn.push(row);
      values[at + Column.isInTheWay] = this.canopy.add(camera, bed, row) && viewing.partsLeaves ? 1 : 0;
    }
    this.canopy.forgetAnimals();
    if (vegetation) this.#far.draw(frame, viewing, vegetation);
  }

  /** The foremost plant that is drawn over this point of the picture, or else the nearest within the slack. */
  pick({ terrain: { projection } }: Frame, point: Point, slackPx: number): number | null {
    const bed = this.#bed;
    const { values } = bed;
    let best: number | null = null;
    let bestScore = -Infinity;
    for (const row of this.#drawn) {
      const at = row * COLUMNS;
      const heightPx = values[at + Column.height] * values[at + Column.scale];
      if (Math.abs(values[at + Column.y] - point.y) > heightPx + slackPx + 10) continue;
      const reach = reachTo(bed, row, point, slackPx, projection);
      if (reach > 1) continue;
      const score = reachTo(bed, row, point, 0, projection) <= 1 ? values[at + Column.depth] : -1000 - reach;
      if (score > bestScore) [best, bestScore] = [values[at + Column.id], score];
    }
    return best;
  }

  /** How wide a plant was drawn, in pixels of the picture. */
  widthOf(id: number): number | undefined {
    const values = this.#drawnValues(id);
    return values && values[Column.width] * values[Column.scale];
  }

  #focusOn(id: number | null): Focus | null {
    const values = id === null ? undefined : this.#drawnValues(id);
    return values ? { x: values[Column.x], y: values[Column.y], depth: values[Column.depth] } : null;
  }

  #drawnValues(id: number): Float64Array | undefined {
    const { values } = this.#bed;
    const row = this.#drawn.find((drawn) => values[drawn * COLUMNS + Column.id] === id);
    return row === undefined ? undefined : values.subarray(row * COLUMNS, (row + 1) * COLUMNS);
  }
}
