/** The ring round what is selected and, for an animal, what it can see and hear. */
import type { StateKey } from "../../../shared/content/states.ts";
import type { AnimalInspection, Inspection, Selection } from "../../../shared/protocol/inspection.ts";
import { project } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { easeShare, smoothstep, TAU } from "../maths.ts";
import type { Outline } from "../sprites/draw-list.ts";
import { AIR_LIFT_PX, bodyScaleOf, farScale } from "../things/animal-look.ts";
import type { Track } from "../things/animal-tracks.ts";
import type { Point } from "../world-view.ts";
import { groundCircle, groundPolygon } from "./outlines.ts";

const RING = { widthPx: 2.6, colour: 0xffd166, alpha: 1, fillAlpha: 0.22, dashed: false };
const HEARING = { widthPx: 1.5, colour: 0xffffff, alpha: 0.75, fillAlpha: 0.04, dashed: true };
const VISION = { widthPx: 2, colour: 0xfff3c4, alpha: 0.6, fillAlpha: 0.24, dashed: false };
const SPOTLIGHT = { widthPx: 1.6, colour: 0xffffff, alpha: 0.6, fillAlpha: 0.16, dashed: false };
/** A ring a tile in radius is 45 pixels wide. */
const RING_TILES_PER_PX = 1 / 42;
const SENSELESS: readonly StateKey[] = ["dead", "shelter"];
const HALO_PX = 26;
const HALO_POINTS = 40;
const TURN_EASE_MS = 110;

export class SelectionMarks {
  #turning: Track | null = null;
  #headingRadians = 0;

  /** `track` is the selected animal's, if it is in the chunks to hand, and `plantPx` the selected plant's width. */
  draw(
    frame: Frame,
    selection: Selection | null,
    inspection: Inspection | null,
    track: Track | undefined,
    plantPx = 0,
  ): void {
    const place = track ?? selectedPlace(selection, inspection);
    if (!place) return;
    const outlines: Outline[] = frame.list.groundOutlines;
    const isSensing =
      inspection?.type === "animal" && inspection.id === track?.view.id && !SENSELESS.includes(inspection.state);
    if (track && isSensing) outlines.push(...this.#senses(frame, track, inspection));
    const radiusTiles = (track ? 0.85 * bodyScaleOf(track.view) : 0.65) * farScale(frame.camera.zoom);
    outlines.push({
      ...RING,
      points: groundCircle(frame.terrain, place, Math.max(radiusTiles, plantPx * RING_TILES_PER_PX)),
    });
    if (track) markAloft(frame, track, RING);
  }

  #senses({ terrain, elapsedMs }: Frame, track: Track, { senses }: AnimalInspection): Outline[] {
    const turn = Math.atan2(track.view.headingY, track.view.headingX) - this.#headingRadians;
    const share = track === this.#turning ? easeShare(elapsedMs, TURN_EASE_MS) : 1;
    this.#headingRadians += (turn - TAU * Math.round(turn / TAU)) * share;
    this.#turning = track;

    const aheadX = Math.cos(this.#headingRadians);
    const aheadY = Math.sin(this.#headingRadians);
    const corner = (ahead: number, aside: number): Point => ({
      x: track.x + aheadX * ahead * senses.visionLength - aheadY * aside * senses.visionWidth,
      y: track.y + aheadY * ahead * senses.visionLength + aheadX * aside * senses.visionWidth,
    });
    return [
      { ...VISION, points: groundPolygon(terrain, [corner(0, -0.5), corner(1, -0.5), corner(1, 0.5), corner(0, 0.5)]) },
      { ...HEARING, points: groundCircle(terrain, track, senses.hearingRadius) },
    ];
  }
}

/** Round a bird, with a plumb line down to its ring on the ground. */
function markAloft({ list, terrain, camera }: Frame, track: Track, style: Omit<Outline, "points">): void {
  const alpha = style.alpha * smoothstep(0.5, 2, track.altitude);
  if (alpha === 0) return;
  const centre = project(terrain, track.x, track.y, track.altitude);
  const ground = project(terrain, track.x, track.y);
  const radiusPx = HALO_PX * bodyScaleOf(track.view) * farScale(camera.zoom);
  const y = centre.y - AIR_LIFT_PX * bodyScaleOf(track.view) * farScale(camera.zoom);
  const points = Array.from({ length: HALO_POINTS }, (_, index) => ({
    x: centre.x + Math.cos((index / HALO_POINTS) * TAU) * radiusPx,
    y: y + Math.sin((index / HALO_POINTS) * TAU) * radiusPx,
  }));
  list.topOutlines.push({ ...style, alpha, fillAlpha: 0, points });
  if (y + radiusPx >= ground.y) return;
  list.topOutlines.push({
    ...style,
    widthPx: 1,
    alpha: alpha * 0.4,
    fillAlpha: 0,
    points: [{ x: centre.x, y: y + radiusPx }, ground],
  });
}

/** A faint ring that picks the director's subject out of a crowd. */
export function drawSpotlight({ list, terrain, camera }: Frame, track: Track): void {
  const radiusTiles = bodyScaleOf(track.view) * farScale(camera.zoom);
  list.groundOutlines.push({ ...SPOTLIGHT, points: groundCircle(terrain, track, radiusTiles) });
}

/** Where the selection is, as far as the server has said. An answer about an earlier selection does not count. */
export function selectedPlace(selection: Selection | null, inspection: Inspection | null): Point | null {
  if (!selection || selection.type === "ground") return selection;
  return inspection?.type === selection.type && inspection.id === selection.id ? inspection : null;
}
