/** Which chunks are on screen, allowing for their relief, and which of those to ask the server for. */
import { CHUNK_TILES, chunkCount, chunkOrigin } from "../../../shared/protocol/chunks.ts";
import { MAX_VIEWED_CHUNKS } from "../../../shared/protocol/presence.ts";
import type { Terrain } from "../ground/terrain.ts";
import type { Camera } from "./camera.ts";
import { depthAt, HALF_TILE_WIDTH_PX } from "./projection.ts";

/** Enough for the tallest tree that stands just off screen. */
const MARGIN_PX = 96;

/** From this zoom in, a screen too large for the limit still gets the chunks nearest its centre. */
const ALWAYS_DETAILED_ZOOM = 0.4;

/** Nearest the centre of the screen first. With `skyTiles`, also those over which something so high would be seen. */
export function visibleChunks(camera: Camera, terrain: Terrain, skyTiles = 0): number[] {
  const halfWidthPx = camera.widthPx / 2 / camera.zoom + MARGIN_PX;
  const halfHeightPx = camera.heightPx / 2 / camera.zoom + MARGIN_PX;
  const { projection } = terrain;
  const half = CHUNK_TILES / 2;
  const reach = projection.depth(half, half);
  const halfWidth = halfWidthPx / HALF_TILE_WIDTH_PX;

  const found: { chunk: number; distancePx: number }[] = [];
  for (let chunk = 0; chunk < chunkCount(terrain); chunk++) {
    const origin = chunkOrigin(terrain, chunk);
    const x = origin.x + half;
    const y = origin.y + half;
    const rightPx = projection.shortestPx(projection.pictureX(x, y) - camera.x);
    const across = rightPx / HALF_TILE_WIDTH_PX;
    const far = depthAt(camera.y - halfHeightPx, terrain.chunkLowest[chunk]);
    const near = depthAt(camera.y + halfHeightPx, terrain.chunkHighest[chunk] + skyTiles);
    const nearer = projection.depth(x, y) - (far + near) / 2;
    const halfDepth = (near - far) / 2;
    // Seen from above, the screen is a rectangle, perhaps turned: a gap along its sides or the chunk's parts the two.
    if (Math.abs(across) > halfWidth + reach || Math.abs(nearer) > halfDepth + reach) continue;
    const offset = projection.placeAt(across, nearer);
    if (Math.abs(offset.x) > half + projection.placeAt(halfWidth, halfDepth).x) continue;
    if (Math.abs(offset.y) > half + projection.placeAt(-halfWidth, halfDepth).y) continue;
    const rowPx = projection.pictureY(x, y, terrain.chunkLowest[chunk]);
    found.push({ chunk, distancePx: Math.hypot(rightPx, rowPx - camera.y) });
  }
  return found.toSorted((a, b) => a.distancePx - b.distancePx).map(({ chunk }) => chunk);
}

/** In numerical order, so that the same view gives the same list. Empty when the overview will do. The ground comes before the sky. */
export function chunksToRequest(visible: readonly number[], zoom: number, underSky: readonly number[] = []): number[] {
  if (visible.length > MAX_VIEWED_CHUNKS && zoom < ALWAYS_DETAILED_ZOOM) return [];
  return [...new Set([...visible, ...underSky])].slice(0, MAX_VIEWED_CHUNKS).toSorted((a, b) => a - b);
}
