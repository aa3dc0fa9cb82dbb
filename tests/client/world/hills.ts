/** Made-up ground for the renderer's tests. */
import { Camera } from "../../../client/world/camera/camera.ts";
import { Terrain } from "../../../client/world/ground/terrain.ts";
import { noise } from "../../../client/world/maths.ts";
import { CHUNK_TILES, chunkCount, chunkOrigin, type WorldSize } from "../../../shared/protocol/chunks.ts";
import {
  GROUND_SAMPLE_BYTES,
  GROUND_SAMPLES,
  readGround,
  writeGroundSample,
  type GroundSample,
  type GroundView,
} from "../../../shared/protocol/layouts/ground.ts";

export type Sampler = (x: number, y: number) => Partial<GroundSample>;

/** Every chunk of a map, as it would come off the wire. */
export function groundOf(size: WorldSize, sampleAt: Sampler): Map<number, GroundView> {
  const chunks = new Map<number, GroundView>();
  for (let chunk = 0; chunk < chunkCount(size); chunk++) {
    const origin = chunkOrigin(size, chunk);
    const bytes = new Uint8Array(GROUND_SAMPLES * GROUND_SAMPLE_BYTES);
    for (let sample = 0; sample < GROUND_SAMPLES; sample++) {
      const given = sampleAt(origin.x + (sample % CHUNK_TILES), origin.y + Math.floor(sample / CHUNK_TILES));
      writeGroundSample(bytes, sample, { surface: 0, waterDepth: 0, cover: 0, dampness: 0, ...given });
    }
    chunks.set(chunk, readGround(bytes));
  }
  return chunks;
}

export function terrainOf(side: number, sampleAt: Sampler): Terrain {
  const terrain = new Terrain({ width: side, height: side });
  for (const [chunk, ground] of groundOf(terrain, sampleAt)) terrain.setChunk(chunk, ground);
  return terrain;
}

export function hills(side: number, relief: number, spacingTiles: number): Terrain {
  return terrainOf(side, (x, y) => ({ surface: relief * noise(x / spacingTiles, y / spacingTiles, 1) }));
}

export function cameraOver(terrain: Terrain, x: number, y: number, zoom: number): Camera {
  const camera = new Camera(terrain);
  camera.zoom = zoom;
  camera.resize(1440, 900, 1);
  camera.approach({ x, y }, 1);
  return camera;
}
