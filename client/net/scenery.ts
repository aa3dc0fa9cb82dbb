/** Decodes the packed bytes in the state into chunks and an overview. Bytes that have not changed are not read again. */
import { chunkOrigin, type WorldSize } from "../../shared/protocol/chunks.ts";
import { readAnimals } from "../../shared/protocol/layouts/animals.ts";
import { readDots } from "../../shared/protocol/layouts/dots.ts";
import { readFlips } from "../../shared/protocol/layouts/flips.ts";
import { readFloraPage } from "../../shared/protocol/layouts/flora.ts";
import { readGrass, readGround } from "../../shared/protocol/layouts/ground.ts";
import { readPlants, type PlantView } from "../../shared/protocol/layouts/plants.ts";
import { readVegetation } from "../../shared/protocol/layouts/vegetation.ts";
import { NO_BYTES, type ChunkState, type PagesState, type WorldState } from "../../shared/protocol/state.ts";
import { LifeReader } from "./life-reader.ts";
import { isSameBytes, PageReader } from "./page-reader.ts";
import type { ChunkView, Overview } from "./world-link.ts";

export class Scenery {
  readonly chunks = new Map<number, ChunkView>();
  overview: Overview = { ground: new Map(), animals: [], plants: [], vegetation: null };
  readonly life = new LifeReader();

  readonly #size: WorldSize;
  /** The bytes that each decoded part came from. */
  readonly #sources = new WeakMap<object, Uint8Array>();
  readonly #pages = new PageReader();

  constructor(size: WorldSize) {
    this.#size = size;
  }

  /**
   * A chunk goes only when both ends have let go of it. So one that the server holds back from a slow reader stays as
   * it last was, and a glance away and back, which the server may never notice, loses nothing.
   */
  update(state: WorldState, viewedChunks: readonly number[]): void {
    for (const chunk of this.chunks.keys()) {
      if (state.chunks.has(String(chunk)) || viewedChunks.includes(chunk)) continue;
      this.chunks.delete(chunk);
      this.life.forget(chunk);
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
    const [animals = NO_BYTES, plants = NO_BYTES] = [this.life.animals.get(chunk), this.life.plants.get(chunk)];
    return keepIfSame(known, {
      ground: this.#decodeChart(known?.ground, state.ground, readGround),
      grass: this.#decode(known?.grass, state.grass, readGrass),
      animals: this.#decode(known?.animals, animals, (bytes) => readAnimals(bytes, origin)),
      plants: flora ?? this.#decode(known?.plants, plants, (bytes) => readPlants(bytes, origin)),
    });
  }

  #readOverview(state: WorldState): Overview {
    const known = this.overview;
    const ground = new Map(known.ground);
    state.overviewGround.forEach((block, key) => {
      ground.set(Number(key), this.#decodeChart(known.ground.get(Number(key)), block.ground, readGround));
    });
    const isGroundSame = [...ground].every(([block, view]) => known.ground.get(block) === view);
    return keepIfSame(known, {
      ground: isGroundSame ? known.ground : ground,
      animals: this.#decode(known.animals, state.animalDots, (bytes) => readDots(bytes, this.#size)),
      plants: this.#decode(known.plants, state.plantDots, (bytes) => readDots(bytes, this.#size)),
      vegetation: state.vegetation.page0?.length
        ? this.#decodeChart(known.vegetation ?? undefined, state.vegetation, (chart) =>
            readVegetation(chart, this.#size),
          )
        : null,
    });
  }

  #decodeChart<Part extends object>(known: Part | undefined, run: PagesState, read: (chart: Uint8Array) => Part): Part {
    return this.#decode(known, this.#pages.read(known && this.#sources.get(known), run, readFlips) ?? NO_BYTES, read);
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
