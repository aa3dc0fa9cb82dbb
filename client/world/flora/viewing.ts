/** What is the same for all plants in a frame. From afar, fewer and larger ones stand for the rest. */
import type { PlantLook } from "../../../shared/protocol/flora/look.ts";
import type { Frame } from "../frame.ts";
import { clamp, easeShare } from "../maths.ts";
import type { Focus } from "../things/scenery-layer.ts";

/** Where each begins to thin out. Low plants go sooner, as the turf's colour says as much. */
const THINNING_ZOOMS = { tall: 0.28, low: 0.62 };
/** On a slow machine low plants are as few as they would be from this much further off. */
const SPARSE_DISTANCE = 2.5;
/** Trees are drawn small for their plots, so that there is light and life to be seen between them. */
const TALL_SIZE = 0.8;
const TALL_STATURE = 0.5;
const SHADOW_ZOOM = 0.3;
const PARTING_ZOOM = 0.7;
const EASE_MS = 320;

export interface Thinning {
  size: number;
  /** Plants are ranked from 0 up to 1, and those below this are drawn. */
  kept: number;
}

export interface Viewing {
  focus: Focus | null;
  easing: number;
  showsShadows: boolean;
  /** Whether a crown thins over any animal. From afar, or at speed, that would make the whole wood shimmer. */
  partsLeaves: boolean;
  tall: Thinning;
  low: Thinning;
}

/** `spacing` is a plot's side, in tiles. `elapsedMs` is since they were last listed. */
export function viewingOf(
  { camera: { zoom }, calm, paused, isSparse, unhurried }: Frame,
  focus: Focus | null,
  spacing: number,
  elapsedMs: number,
): Viewing {
  // Where plots are wide, larger plants keep a wood closed.
  const roominess = clamp((spacing / 2) ** 0.35, 0.8, 1.2);
  const thinning = (from: number, growth: number, size: number): Thinning => {
    const distance = Math.max(1, from / zoom);
    return { size: size * roominess * distance ** growth, kept: 1.1 / distance ** 1.3 };
  };
  return {
    focus,
    easing: calm && paused ? 1 : easeShare(elapsedMs, EASE_MS),
    partsLeaves: unhurried && !calm && zoom > PARTING_ZOOM,
    showsShadows: zoom > SHADOW_ZOOM,
    tall: thinning(THINNING_ZOOMS.tall, 0.6, TALL_SIZE),
    low: thinning(THINNING_ZOOMS.low * (isSparse ? SPARSE_DISTANCE : 1), 0.4, 1),
  };
}

export function isTall({ stature }: PlantLook): boolean {
  return stature > TALL_STATURE;
}

/** The last to be kept fade, so that none pops as the view draws back. */
export function alphaAt(rank: number, kept: number): number {
  return clamp((1 - rank / kept) * 11, 0, 1);
}
