/** The bytes of one chunk's animals: id (4), position (3), kind and state, heading, flags, size, hearing and speed, altitude, coat. */
import { CHUNK_TILES } from "../chunks.ts";
import { readFractionX, readFractionY, readId, writeId, writePosition } from "./position.ts";
import { addToField, readField, type Field, type RecordLayout } from "./record-changes.ts";

export const ANIMAL_BYTES = 14;

const FIELDS = {
  x: [4, 0, 12],
  y: [5, 4, 12],
  state: [7, 0, 4],
  kind: [7, 4, 4],
  headingY: [8, 0, 4],
  headingX: [8, 4, 4],
  flags: [9, 0, 8],
  size: [10, 0, 8],
  hearingAndSpeed: [11, 0, 8],
  altitude: [12, 0, 8],
  coat: [12, 8, 8],
} satisfies Record<string, Field>;

export const ANIMAL_LAYOUT: RecordLayout = { bytes: ANIMAL_BYTES, fields: Object.values(FIELDS) };

export const AnimalFlag = {
  female: 1,
  young: 2,
  pregnant: 4,
  moving: 8,
  running: 16,
  /** These three stay set for a few ticks, so that a viewer who skips ticks still sees them. */
  justBit: 32,
  justMated: 64,
  justRaisedAlarm: 128,
} as const;

export interface AnimalView {
  id: number;
  x: number;
  y: number;
  /** Indexes SPECIES. */
  kind: number;
  /** Indexes STATE_KEYS. In "shelter" a walker is underground, and a flier on its nest. */
  state: number;
  /** Which way it faces on the map: a unit vector, to within about 5 degrees, or in a crowd one of eight ways. */
  headingX: number;
  headingY: number;
  flags: number;
  /** Its present size: about 1.2 for a grown founder, and half of that at birth. */
  size: number;
  /** The share of its senses given to hearing, from 0 to 1, in 16 steps. */
  hearing: number;
  /** The adult speed that its genes give, from 0.6 to 2.1 in 16 steps. */
  speed: number;
  /** In tiles above the ground or water under it, in sixths, up to 42. It is 0 for whatever is not in the air. */
  altitude: number;
  /** From 0 for black to 1 for white; null in a world where coats do not vary. */
  coat: number | null;
}

const SIZE_STEPS = 60;
const SLOWEST_SHOWN = 0.6;
const SPEED_STEP = 0.1;
const ALTITUDE_STEPS = 6;
const COAT_STEPS = 254;

function nibble(value: number): number {
  return Math.max(0, Math.min(15, Math.round(value)));
}

export function writeAnimal(bytes: Uint8Array, at: number, animal: AnimalView): void {
  writeId(bytes, at, animal.id);
  writePosition(bytes, at + 4, (animal.x / CHUNK_TILES) % 1, (animal.y / CHUNK_TILES) % 1);
  bytes[at + 7] = (animal.kind << 4) | animal.state;
  bytes[at + 8] = (nibble(animal.headingX * 7 + 7) << 4) | nibble(animal.headingY * 7 + 7);
  bytes[at + 9] = animal.flags;
  bytes[at + 10] = Math.min(255, Math.round(animal.size * SIZE_STEPS));
  bytes[at + 11] = (nibble(animal.hearing * 15) << 4) | nibble((animal.speed - SLOWEST_SHOWN) / SPEED_STEP);
  bytes[at + 12] = Math.min(255, Math.round(animal.altitude * ALTITUDE_STEPS));
  bytes[at + 13] = animal.coat === null ? 0 : 1 + Math.round(animal.coat * COAT_STEPS);
}

export function kindAt(bytes: Uint8Array, at: number): number {
  return readField(bytes, at, FIELDS.kind);
}

/** With places this rough, headings are too. */
const ROUGH_HEADING_BITS = 4;

/** Drops the last bits of each place, of which a tile has 7, and perhaps leaves eight headings. Such changes pack smaller. */
export function roughen(bytes: Uint8Array, droppedBits: number): void {
  if (droppedBits === 0) return;
  const set = (at: number, field: Field, round: (code: number) => number): void => {
    const code = readField(bytes, at, field);
    addToField(bytes, at, field, round(code) - code);
  };
  const roundPlace = (code: number): number => ((code >> droppedBits) * 2 + 1) << (droppedBits - 1);
  const roundHeading = (code: number): number => (code < 5 ? 3 : code > 9 ? 11 : 7);
  for (let at = 0; at < bytes.length; at += ANIMAL_BYTES) {
    set(at, FIELDS.x, roundPlace);
    set(at, FIELDS.y, roundPlace);
    if (droppedBits < ROUGH_HEADING_BITS) continue;
    set(at, FIELDS.headingX, roundHeading);
    set(at, FIELDS.headingY, roundHeading);
  }
}

export function readAnimals(bytes: Uint8Array, origin: { x: number; y: number }): AnimalView[] {
  const animals: AnimalView[] = [];
  for (let at = 0; at + ANIMAL_BYTES <= bytes.length; at += ANIMAL_BYTES) {
    const east = (bytes[at + 8] >> 4) - 7;
    const south = (bytes[at + 8] & 0xf) - 7;
    const length = Math.sqrt(east * east + south * south) || 1;
    animals.push({
      id: readId(bytes, at),
      x: origin.x + readFractionX(bytes, at + 4) * CHUNK_TILES,
      y: origin.y + readFractionY(bytes, at + 4) * CHUNK_TILES,
      kind: bytes[at + 7] >> 4,
      state: bytes[at + 7] & 0xf,
      headingX: east / length,
      headingY: south / length,
      flags: bytes[at + 9],
      size: bytes[at + 10] / SIZE_STEPS,
      hearing: (bytes[at + 11] >> 4) / 15,
      speed: SLOWEST_SHOWN + (bytes[at + 11] & 0xf) * SPEED_STEP,
      altitude: bytes[at + 12] / ALTITUDE_STEPS,
      coat: bytes[at + 13] === 0 ? null : (bytes[at + 13] - 1) / COAT_STEPS,
    });
  }
  return animals;
}
