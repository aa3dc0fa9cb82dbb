/** Chunks: the squares in which a world travels to its viewers. They are numbered row by row. */
export const CHUNK_TILES = 32;

/** The overview samples the whole ground at no more than this many points a side. */
const MAX_OVERVIEW_SAMPLES = 160;

export interface WorldSize {
  width: number;
  height: number;
}

export function chunkColumns({ width }: WorldSize): number {
  return Math.ceil(width / CHUNK_TILES);
}

export function chunkRows({ height }: WorldSize): number {
  return Math.ceil(height / CHUNK_TILES);
}

export function chunkCount(size: WorldSize): number {
  return chunkColumns(size) * chunkRows(size);
}

export function chunkAt(size: WorldSize, x: number, y: number): number {
  return Math.floor(y / CHUNK_TILES) * chunkColumns(size) + Math.floor(x / CHUNK_TILES);
}

/** The chunk's first tile. */
export function chunkOrigin(size: WorldSize, chunk: number): { x: number; y: number } {
  const columns = chunkColumns(size);
  return { x: (chunk % columns) * CHUNK_TILES, y: Math.floor(chunk / columns) * CHUNK_TILES };
}

/** Overview sample (column, row) is the tile at (column × stride, row × stride). */
export function overviewStride({ width, height }: WorldSize): number {
  return Math.ceil(Math.max(width, height) / MAX_OVERVIEW_SAMPLES);
}

/** The overview is a small world of its own, cut into blocks just as the real one is cut into chunks. */
export function overviewSize(size: WorldSize): WorldSize {
  const stride = overviewStride(size);
  return { width: Math.ceil(size.width / stride), height: Math.ceil(size.height / stride) };
}
