/** What every layer is told about the frame being drawn. */
import type { Camera } from "./camera/camera.ts";
import type { BurnMap } from "./fire/burn-map.ts";
import type { Terrain } from "./ground/terrain.ts";
import { wave } from "./maths.ts";
import type { Art } from "./sprites/art.ts";
import type { DrawList } from "./sprites/draw-list.ts";
import type { Weather } from "./weather/weather.ts";

export interface Frame {
  nowMs: number;
  /** Since the last frame, capped so that a stall does not become a leap. */
  elapsedMs: number;
  calm: boolean;
  /** The thesis's performance mode: calm, and with no animation of the animals either. */
  isFrozen: boolean;
  /** Whether to spare a slow machine some of the low plants. */
  isSparse: boolean;
  paused: boolean;
  /** Whether time runs slowly enough for single births, bites and cues to be worth showing. */
  unhurried: boolean;
  /** From 0 by day to 1 at night. */
  darkness: number;
  camera: Camera;
  terrain: Terrain;
  weather: Weather;
  burns: BurnMap;
  /** The chunks on screen, nearest the centre first. */
  chunks: readonly number[];
  /** By chunk: 0 while only the overview describes it, rising to 1 once its own data has come. */
  detail: Float32Array;
  art: Art;
  list: DrawList;
}

/** How far the wind leans something at this place, from about -1 to 1, or further in a storm. Gusts travel across the map. */
export function windAt({ nowMs, calm, weather }: Frame, x: number, y: number, phase: number): number {
  if (calm) return 0;
  const gust = wave(nowMs * 0.0009 - x * 0.16 + y * 0.05);
  return (gust * 0.55 + wave(nowMs * 0.0023 + phase) * (0.3 + gust * 0.15)) * (1 + 1.5 * weather.inView.rain);
}
