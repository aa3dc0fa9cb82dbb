/** Keeps the terrain in step with the link. A chunk once seen is remembered until the overview contradicts it. */
import { Cover } from "../../../shared/content/states.ts";
import { CHUNK_TILES, chunkCount, chunkOrigin } from "../../../shared/protocol/chunks.ts";
import { DAMP_TILES, GROUND_SAMPLES, type GroundView } from "../../../shared/protocol/layouts/ground.ts";
import { CoarseGround } from "./coarse-ground.ts";
import type { Terrain } from "./terrain.ts";

export class TerrainFeed {
  readonly #terrain: Terrain;
  readonly #coarse: CoarseGround;
  readonly #blocks = new Map<number, GroundView>();
  readonly #applied = new Map<number, GroundView>();
  readonly #grass = new WeakSet<Uint8Array>();
  readonly #filled = new Set<number>();

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#coarse = new CoarseGround(terrain);
  }

  update(
    overview: ReadonlyMap<number, GroundView>,
    chunks: ReadonlyMap<number, { ground: GroundView; grass?: Uint8Array }>,
  ): void {
    for (const chunk of this.#applied.keys()) if (!chunks.has(chunk)) this.#applied.delete(chunk);
    for (const [chunk, { ground, grass }] of chunks) {
      if (grass?.length && !this.#grass.has(grass)) {
        this.#grass.add(grass);
        this.#terrain.setGrass(chunk, grass);
      }
      if (this.#applied.get(chunk) === ground) continue;
      this.#applied.set(chunk, ground);
      this.#filled.add(chunk);
      this.#terrain.setChunk(chunk, ground);
    }
    if (overview.size < chunkCount(this.#coarse.samples)) return;

    const stale = new Set<number>();
    for (const [block, ground] of overview) {
      if (this.#blocks.get(block) === ground) continue;
      this.#blocks.set(block, ground);
      this.#coarse.samples.setChunk(block, ground);
      this.#coarse.samples.setGrass(block, ground.grass);
      this.#findContradicted(block, ground, stale);
    }
    for (let chunk = 0; chunk < chunkCount(this.#terrain); chunk++) {
      if (!chunks.has(chunk) && (stale.has(chunk) || !this.#filled.has(chunk))) this.#guess(chunk);
    }
  }

  #findContradicted(block: number, ground: GroundView, stale: Set<number>): void {
    const terrain = this.#terrain;
    const { samples, stride } = this.#coarse;
    const origin = chunkOrigin(samples, block);
    for (let sample = 0; sample < GROUND_SAMPLES; sample++) {
      const x = (origin.x + (sample % CHUNK_TILES)) * stride;
      const y = (origin.y + Math.floor(sample / CHUNK_TILES)) * stride;
      if (x >= terrain.width || y >= terrain.height) continue;
      const tile = terrain.tileAt(x, y);
      const agrees =
        terrain.surface[tile] === ground.surface[sample] &&
        terrain.waterDepth[tile] === ground.waterDepth[sample] &&
        terrain.grass[tile] === ground.grass[sample] &&
        terrain.soil[tile] === ground.soil[sample] &&
        // The overview measures dampness from fewer tiles.
        Math.abs(terrain.dampness[tile] - ground.dampness[sample]) <= (2 * stride) / DAMP_TILES;
      if (agrees) continue;
      // A sample shapes the tiles up to the next sample on every side.
      for (let corner = 0; corner < 4; corner++) {
        stale.add(
          terrain.chunkNear(x + (corner & 1 ? 1 : -1) * (stride - 1), y + (corner & 2 ? 1 : -1) * (stride - 1)),
        );
      }
    }
  }

  #guess(chunk: number): void {
    const terrain = this.#terrain;
    const ground = this.#coarse.guessChunk(chunk);
    if (this.#filled.has(chunk)) {
      // Trees that the player has seen stay where they were, unless they are now under water.
      const origin = chunkOrigin(terrain, chunk);
      for (let sample = 0; sample < GROUND_SAMPLES; sample++) {
        const tile = terrain.tileAt(origin.x + (sample % CHUNK_TILES), origin.y + Math.floor(sample / CHUNK_TILES));
        ground.cover[sample] = ground.waterDepth[sample] > 0 ? Cover.none : terrain.cover[tile];
      }
    }
    this.#filled.add(chunk);
    terrain.setChunk(chunk, ground);
    terrain.setGrass(chunk, ground.grass);
  }
}
