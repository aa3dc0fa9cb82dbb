/** Writes a frame into the schema state, assigning only the bytes that differ, so that only those are sent. */
import {
  BlockState,
  ChunkState,
  NO_BYTES,
  PAGE_KEYS,
  type PagesState,
  type WorldState,
} from "../../shared/protocol/state.ts";
import type { Frame, RunPage } from "../host/thread-protocol.ts";

export function writeFrame(state: WorldState, frame: Frame): void {
  state.tick = frame.tick;
  for (const [name, count] of Object.entries(frame.counts)) {
    if (state.counts.get(name) !== count) state.counts.set(name, count);
  }
  for (const [chunk, page] of frame.ground) addPage(entryOf(state.chunks, chunk, ChunkState).ground, page);
  for (const [chunk, bytes] of frame.grass) assignBytes(entryOf(state.chunks, chunk, ChunkState), "grass", bytes);
  for (const [chunk, page] of frame.flora) addPage(entryOf(state.chunks, chunk, ChunkState).flora, page);
  if (frame.vegetation) addPage(state.vegetation, frame.vegetation);
  for (const [block, page] of frame.overviewGround)
    addPage(entryOf(state.overviewGround, block, BlockState).ground, page);
  state.weather = frame.weather;
  if (frame.climateMap) assignBytes(state, "climateMap", frame.climateMap);
  if (frame.burns) assignBytes(state, "burns", frame.burns);
  if (frame.homes) assignBytes(state, "homes", frame.homes);
  if (frame.animalDots) assignBytes(state, "animalDots", frame.animalDots);
  if (frame.plantDots) assignBytes(state, "plantDots", frame.plantDots);
}

/** Frees the bytes of chunks that nobody views. Their instances stay, as the encoder leaks a little for each one. */
export function releaseChunks(state: WorldState, viewed: ReadonlySet<number>): void {
  state.chunks.forEach((chunk, key) => {
    if (viewed.has(Number(key)) || chunk.ground[PAGE_KEYS[0]] === NO_BYTES) return;
    chunk.grass = NO_BYTES;
    emptyPages(chunk.ground);
    emptyPages(chunk.flora);
  });
}

function addPage(pages: PagesState, { number, bytes }: RunPage): void {
  if (number === 0) emptyPages(pages);
  pages[PAGE_KEYS[number]] = bytes;
}

function emptyPages(pages: PagesState): void {
  for (const key of PAGE_KEYS) if (pages[key]) pages[key] = NO_BYTES;
}

function assignBytes<Field extends string>(owner: Record<Field, Uint8Array>, field: Field, bytes: Uint8Array): void {
  if (Buffer.compare(owner[field], bytes) !== 0) owner[field] = bytes;
}

function entryOf<Entry>(map: Map<string, Entry>, index: number, EntryClass: new () => Entry): Entry {
  const known = map.get(String(index));
  if (known) return known;
  const entry = new EntryClass();
  map.set(String(index), entry);
  return entry;
}
