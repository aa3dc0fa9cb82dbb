/**
 * The bytes of one chunk's evolving plants. They travel as pages, each of which says what has changed since the one
 * before; the first starts from bare ground. A page is deflated, and holds in turn:
 *
 * - how many plants are new (4);
 * - two planes with a byte for each plant that was there: the bits of its state that have flipped;
 * - for the new ones, a plane for each byte of the step from the last id (4), the position (3) and the state (2);
 * - their looks.
 */
import { deflateSync, inflateSync } from "fflate";
import { CHUNK_TILES } from "../chunks.ts";
import type { PlantLook } from "../flora/look.ts";
import {
  decodeFigure,
  encodeCondition,
  LOOK_BYTES,
  readLook,
  SPARE_SHIFT,
  writeLook,
  type PlantCondition,
} from "./looks.ts";
import type { PlantView } from "./plants.ts";
import { readFractionX, readFractionY, readId, writeId, writePosition } from "./position.ts";

/** A chunk's plants, by rising id. A plant never moves, so only new ones join, and they join at the end. */
export interface Roster {
  ids: Uint32Array;
  states: Uint16Array;
}

export const NO_PLANTS: Roster = { ids: new Uint32Array(0), states: new Uint16Array(0) };

const HEADER_BYTES = 4;
const RECORD = { id: 0, position: 4, state: 7, bytes: 9 };
/** In place of the flipped bits, for a plant that is there no more. No state has it. */
const GONE = 0x8000;

export function plantState(condition: PlantCondition, stage: number): number {
  return encodeCondition(condition) | (stage << SPARE_SHIFT);
}

/** Null when a viewer who has `before` needs nothing. `describe` is asked only about new plants, by index in `now`. */
export function writeFloraPage(
  before: Roster | null,
  now: Roster,
  describe: (index: number) => { x: number; y: number; look: PlantLook },
): Uint8Array | null {
  const { ids, states } = before ?? NO_PLANTS;
  let kept = 0;
  const flips = states.map((state, index) => (now.ids[kept] === ids[index] ? state ^ now.states[kept++] : GONE));
  const added = now.ids.length - kept;
  if (before && added === 0 && flips.every((flip) => flip === 0)) return null;

  const planesAt = HEADER_BYTES + 2 * flips.length;
  const looksAt = planesAt + added * RECORD.bytes;
  const bytes = new Uint8Array(looksAt + added * LOOK_BYTES);
  writeId(bytes, 0, added);
  flips.forEach((flip, index) => {
    bytes[HEADER_BYTES + index] = flip;
    bytes[HEADER_BYTES + flips.length + index] = flip >> 8;
  });
  const record = new Uint8Array(RECORD.bytes);
  for (let fresh = 0, index = kept; fresh < added; fresh++, index++) {
    const { x, y, look } = describe(index);
    writeId(record, RECORD.id, now.ids[index] - (index > 0 ? now.ids[index - 1] : 0));
    writePosition(record, RECORD.position, (x / CHUNK_TILES) % 1, (y / CHUNK_TILES) % 1);
    record[RECORD.state] = now.states[index];
    record[RECORD.state + 1] = now.states[index] >> 8;
    for (let plane = 0; plane < RECORD.bytes; plane++) bytes[planesAt + plane * added + fresh] = record[plane];
    writeLook(bytes, looksAt + fresh * LOOK_BYTES, look);
  }
  return deflateSync(bytes, { level: 3, mem: 0 });
}

/** A plant that has not changed is the same object as before. */
export function readFloraPage(
  page: Uint8Array,
  origin: { x: number; y: number },
  before: readonly PlantView[] = [],
): PlantView[] {
  const bytes = inflateSync(page);
  const plants: PlantView[] = [];
  before.forEach((plant, index) => {
    const flip = bytes[HEADER_BYTES + index] | (bytes[HEADER_BYTES + before.length + index] << 8);
    const { figure, stage } = plant;
    if (flip === 0) plants.push(plant);
    else if (flip !== GONE && figure) plants.push(viewOf(plant, figure.look, plantState(figure, stage) ^ flip));
  });

  const added = readId(bytes, 0);
  const planesAt = HEADER_BYTES + 2 * before.length;
  const record = new Uint8Array(RECORD.bytes);
  for (let fresh = 0; fresh < added; fresh++) {
    for (let plane = 0; plane < RECORD.bytes; plane++) record[plane] = bytes[planesAt + plane * added + fresh];
    const place = {
      id: (plants.at(-1)?.id ?? 0) + readId(record, RECORD.id),
      x: origin.x + readFractionX(record, RECORD.position) * CHUNK_TILES,
      y: origin.y + readFractionY(record, RECORD.position) * CHUNK_TILES,
    };
    const look = readLook(bytes, planesAt + added * RECORD.bytes + fresh * LOOK_BYTES);
    plants.push(viewOf(place, look, record[RECORD.state] | (record[RECORD.state + 1] << 8)));
  }
  return plants;
}

function viewOf({ id, x, y }: Pick<PlantView, "id" | "x" | "y">, look: PlantLook, state: number): PlantView {
  const figure = decodeFigure(look, state);
  return { id, x, y, stage: state >> SPARE_SHIFT, fullness: figure.leaves, figure };
}
