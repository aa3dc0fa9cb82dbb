/** Decodes the packed bytes in the state into chunks and an overview. Bytes that have not changed are not read again. */
import { chunkOrigin, type WorldSize } from "../../shared/protocol/chunks.ts";
import { readAnimals } from "../../shared/protocol/layouts/animals.ts";
import { readDots } from "../../shared/protocol/layouts/dots.ts";
import { readFloraPage } from "../../shared/protocol/layouts/flora.ts";
import { readGrass, readGround } from "../../shared/protocol/layouts/ground.ts";
import { readPlants, type PlantView } from "../../shared/protocol/layouts/plants.ts";
import { readVegetation, readVegetationPage } from "../../shared/protocol/layouts/vegetation.ts";
import type { ChunkState, WorldState } from "../../shared/protocol/state.ts";
import { isSameBytes, PageReader } from "./page-reader.ts";
import type { ChunkView, Overview } from "./world-link.ts";

export class Scenery {
  readonly chunks = new Map<number, ChunkView>();
  overview: Overview = { ground: new Map(), animals: [], plants: [], vegetation: null };

  readonly #size: WorldSize;
  /** The bytes that each decoded part came from. */
  readonly #sources = new WeakMap<object, Uint8Array>();
  readonly #pages = new PageReader();
  #vegetationChart: Uint8Array | undefined;

  constructor(size: WorldSize) {
    this.#size = size;
  }

  /**
   * A chunk goes only when both ends have let go of it. So one that the server holds back from a slow reader stays as
   * it last was, and a glance away and back, which the server may never notice, loses nothing.
   */
  update(state: WorldState, viewedChunks: readonly number[]): void {
    for (const chunk of this.chunks.keys()) {
      if (!state.chunks.has(String(chunk)) && !viewedChunks.includes(chunk)) this.chunks.delete(chunk);
    }
    state.chunks.forEach((bytes, key) => this.chunks.set(Number(key), this.#readChunk(Number(key), bytes)));
    this.overview = this.#readOverview(state);
  }

  #readChunk(chunk: number, state: ChunkState): ChunkView {
    const known = this.chunks.get(chunk);
    const origin = chunkOrigin(this.#size, chunk);
    const flora = this.#pages.read<readonly PlantView[]>(known?.plants, state.flora, (page, before) =>
      readFloraPage(page, origin, before),
    );
    return keepIfSame(known, {
      ground: this.#decode(known?.ground, state.ground, readGround),
      grass: this.#decode(known?.grass, state.grass, readGrass),
      animals: this.#decode(known?.animals, state.animals, (bytes) => readAnimals(bytes, origin)),
      plants: flora ?? this.#decode(known?.plants, state.plants, (bytes) => readPlants(bytes, origin)),
    });
  }

  #readOverview(state: WorldState): Overview {
    const known = this.overview;
    const ground = new Map(known.ground);
    state.overviewGround.forEach((block, key) => {
      ground.set(Number(key), this.#decode(known.ground.get(Number(key)), block.ground, readGround));
    });
    const isGroundSame = [...ground].every(([block, view]) => known.ground.get(block) === view);
    const chart = (this.#vegetationChart = this.#pages.read(
      this.#vegetationChart,
      state.vegetation,
      readVegetationPage,
    ));
    return keepIfSame(known, {
      ground: isGroundSame ? known.ground : ground,
      animals: this.#decode(known.animals, state.animalDots, (bytes) => readDots(bytes, this.#size)),
      plants: this.#decode(known.plants, state.plantDots, (bytes) => readDots(bytes, this.#size)),
      vegetation: chart
        ? this.#decode(known.vegetation ?? undefined, chart, (bytes) => readVegetation(bytes, this.#size))
        : null,
    });
  }

  #decode<Part extends object>(known: Part | undefined, bytes: Uint8Array, read: (bytes: Uint8Array) => Part): Part {
    const part = known && isSameBytes(this.#sources.get(known), bytes) ? known : read(bytes);
    this.#sources.set(part, bytes);
    return part;
  }
}

function keepIfSame<Whole extends object>(known: Whole | undefined, next: Whole): Whole {
  const parts = Object.keys(next) as (keyof Whole)[];
  return known && parts.every((part) => known[part] === next[part]) ? known : next;
}
