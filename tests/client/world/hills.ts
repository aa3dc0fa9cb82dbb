/** Made-up ground for the renderer's tests. */
import { Camera } from "../../../client/world/camera/camera.ts";
import { Terrain } from "../../../client/world/ground/terrain.ts";
import { noise } from "../../../client/world/maths.ts";
import { chunkCount, chunkOrigin, type WorldSize } from "../../../shared/protocol/chunks.ts";
import {
  readGround,
  writeGround,
  type GroundSample,
  type GroundView,
} from "../../../shared/protocol/layouts/ground.ts";

export type Sampler = (x: number, y: number) => Partial<GroundSample>;

/** Every chunk of a map, as it would come off the wire. */
export function groundOf(size: WorldSize, sampleAt: Sampler): Map<number, GroundView> {
  const chunks = new Map<number, GroundView>();
  for (let chunk = 0; chunk < chunkCount(size); chunk++) {
    const origin = chunkOrigin(size, chunk);
    const bare = {
      surface: 0,
      waterDepth: 0,
      cover: 0,
      dampness: 0,
      soil: 0,
      currentX: 0,
      currentY: 0,
      spring: false,
      grass: 0,
    };
    const bytes = writeGround((column, row) => ({ ...bare, ...sampleAt(origin.x + column, origin.y + row) }));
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
