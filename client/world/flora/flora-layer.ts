/** Evolving plants: those of the chunks to hand, and stand-ins for the rest. */
import type { PlantView } from "../../../shared/protocol/layouts/plants.ts";
import type { Vegetation } from "../../../shared/protocol/layouts/vegetation.ts";
import type { ChunkView } from "../../net/world-link.ts";
import type { Frame } from "../frame.ts";
import { hash, popScale } from "../maths.ts";
import { PlantRoster, type Enrolled } from "../things/plant-roster.ts";
import type { Focus } from "../things/scenery-layer.ts";
import type { Point } from "../world-view.ts";
import { Canopy } from "./canopy.ts";
import { FarFlora } from "./far-flora.ts";
import { Specimen } from "./specimen.ts";
import { alphaAt, isTall, viewingOf } from "./viewing.ts";

const POP_MS = 420;
const WILT_MS = 600;

interface Plant extends Enrolled {
  /** Made when first it is wanted: a far view leaves most out. */
  specimen: Specimen | null;
  rank: number;
  addedMs: number;
}

export class FloraLayer {
  readonly canopy = new Canopy();
  readonly #roster = new PlantRoster<Plant>(WILT_MS);
  readonly #spacing: number;
  readonly #far: FarFlora;
  readonly #drawn: Plant[] = [];

  /** `spacing` is a plot's side, in tiles. */
  constructor(spacing: number) {
    this.#spacing = spacing;
    this.#far = new FarFlora(spacing);
  }

  ingest(frame: Frame, chunks: ReadonlyMap<number, ChunkView>, continuous: boolean): void {
    this.#roster.ingest(chunks, frame.nowMs, continuous, newPlant);
  }

  /** For a frame in which none is drawn. */
  clear(): void {
    this.#drawn.length = 0;
    this.canopy.clear();
  }

  /** The selected plant is never thinned away, and is the focus unless there is another. */
  draw(frame: Frame, vegetation: Vegetation | null, focus: Focus | null, selectedId: number | null): void {
    const { nowMs, camera } = frame;
    const viewing = viewingOf(frame, focus ?? this.#drawnSpecimen(selectedId), this.#spacing);
    this.clear();
    for (const chunk of frame.chunks) {
      const detail = frame.detail[chunk];
      for (const plant of this.#roster.in(chunk)) {
        const { view } = plant;
        const { figure } = view;
        if (!figure) continue;
        const { size, kept } = isTall(figure.look) ? viewing.tall : viewing.low;
        const left = 1 - Math.max(0, (nowMs - plant.removedMs) / WILT_MS);
        const alpha = detail * left * (view.id === selectedId ? 1 : alphaAt(plant.rank, kept));
        if (alpha <= 0) continue;
        const specimen = (plant.specimen ??= new Specimen(frame, view, figure, hash(view.id, 0, 30)));
        const scale = size * popScale((nowMs - plant.addedMs) / POP_MS) * (0.7 + 0.3 * left);
        if (!specimen.draw(frame, viewing, figure, scale, alpha) || left < 1) continue;
        this.#drawn.push(plant);
        specimen.isInTheWay = this.canopy.add(camera, specimen) && viewing.partsLeaves;
      }
    }
    this.canopy.forgetAnimals();
    if (vegetation) this.#far.draw(frame, viewing, vegetation);
  }

  /** The foremost plant that is drawn over this point of the picture, or else the nearest within the slack. */
  pick({ terrain: { projection } }: Frame, point: Point, slackPx: number): number | null {
    let best: number | null = null;
    let bestScore = -Infinity;
    for (const { view, specimen } of this.#drawn) {
      if (!specimen || Math.abs(specimen.y - point.y) > specimen.build.height * specimen.scale + slackPx + 10) continue;
      const reach = specimen.reachTo(point, slackPx, projection);
      if (reach > 1) continue;
      const score = specimen.reachTo(point, 0, projection) <= 1 ? specimen.depth : -1000 - reach;
      if (score > bestScore) [best, bestScore] = [view.id, score];
    }
    return best;
  }

  /** How wide a plant was drawn, in pixels of the picture. */
  widthOf(id: number): number | undefined {
    const specimen = this.#drawnSpecimen(id);
    return specimen ? specimen.build.width * specimen.scale : undefined;
  }

  #drawnSpecimen(id: number | null): Specimen | null {
    return id === null ? null : (this.#drawn.find(({ view }) => view.id === id)?.specimen ?? null);
  }
}

function newPlant(view: PlantView, addedMs: number): Plant {
  return { view, specimen: null, rank: hash(view.id, 0, 31), addedMs, removedMs: Infinity };
}
