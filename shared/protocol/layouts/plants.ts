/** The bytes of one chunk's plants: id (4), position (3), stage and fullness. */
import { CHUNK_TILES } from "../chunks.ts";
import type { PlantFigure } from "../flora/look.ts";
import { readFractionX, readFractionY, readId, writeId, writePosition } from "./position.ts";
import type { Field, RecordLayout } from "./record-changes.ts";

export const PLANT_BYTES = 8;

const FIELDS = { x: [4, 0, 12], y: [5, 4, 12], fullness: [6, 8, 4], stage: [6, 12, 4] } satisfies Record<string, Field>;

export const PLANT_LAYOUT: RecordLayout = { bytes: PLANT_BYTES, fields: Object.values(FIELDS) };

export interface PlantView {
  id: number;
  x: number;
  y: number;
  /** Indexes PLANT_STAGE_KEYS. */
  stage: number;
  /** Its food as a fraction of the most it can hold, in 8 steps so that it seldom needs sending. */
  fullness: number;
  /** Left out where plants are fixed. */
  figure?: PlantFigure;
}

export function writePlant(bytes: Uint8Array, at: number, plant: PlantView): void {
  writeId(bytes, at, plant.id);
  writePosition(bytes, at + 4, (plant.x / CHUNK_TILES) % 1, (plant.y / CHUNK_TILES) % 1);
  bytes[at + 7] = (plant.stage << 4) | Math.round(plant.fullness * 7);
}

export function readPlants(bytes: Uint8Array, origin: { x: number; y: number }): PlantView[] {
  const plants: PlantView[] = [];
  for (let at = 0; at + PLANT_BYTES <= bytes.length; at += PLANT_BYTES) {
    plants.push({
      id: readId(bytes, at),
      x: origin.x + readFractionX(bytes, at + 4) * CHUNK_TILES,
      y: origin.y + readFractionY(bytes, at + 4) * CHUNK_TILES,
      stage: bytes[at + 7] >> 4,
      fullness: (bytes[at + 7] & 0xf) / 7,
    });
  }
  return plants;
}
