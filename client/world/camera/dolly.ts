/** Carries the camera to the director's shots: on springs, drawing back for a long trip, or by cuts in calm mode. */
import { clamp } from "../maths.ts";
import type { Camera } from "./camera.ts";
import { HALF_TILE_HEIGHT_PX, HALF_TILE_WIDTH_PX, type Place } from "./projection.ts";

const CLOSEST_ZOOM = 2;
/** On a small screen a wide shot is cropped, before its animals become specks. */
const FURTHEST_ZOOM = 0.55;
/** On a trip the view widens only so far, which keeps the chunks that it needs few. */
const WIDEST_TRIP_ZOOM = 0.7;
const MOVE_MS = 300;
const ZOOM_MS = 480;
/** Panels cover the top and the bottom. */
const USABLE_HEIGHT = 0.62;
/** In calm mode the camera stands still until its subject is this share of the way to the screen's edge. */
const RECUT_SHARE = 0.62;

/** Critically damped: it starts and stops softly, and is exact at any frame rate. */
class Spring {
  #velocity = 0;

  /** How far to move, with the goal this far away. */
  step(gap: number, elapsedMs: number, timeConstantMs: number): number {
    const drift = (this.#velocity - gap / timeConstantMs) * elapsedMs;
    const decay = Math.exp(-elapsedMs / timeConstantMs);
    this.#velocity = (this.#velocity - drift / timeConstantMs) * decay;
    return gap + (drift - gap) * decay;
  }
}

export class Dolly {
  readonly #camera: Camera;
  readonly #springs = { x: new Spring(), y: new Spring(), zoom: new Spring() };

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  glide(place: Place, radiusTiles: number, elapsedMs: number): void {
    const camera = this.#camera;
    const goal = camera.goalFor(place);
    const gap = { x: goal.x - camera.x, y: goal.y - camera.y };
    const bothInView = Math.min(camera.widthPx / Math.abs(gap.x), camera.heightPx / Math.abs(gap.y)) / 2;
    const zoom = Math.min(this.#zoomFor(radiusTiles), Math.max(WIDEST_TRIP_ZOOM, bothInView));
    camera.moveBy(this.#springs.x.step(gap.x, elapsedMs, MOVE_MS), this.#springs.y.step(gap.y, elapsedMs, MOVE_MS));
    camera.zoom *= Math.exp(this.#springs.zoom.step(Math.log(zoom / camera.zoom), elapsedMs, ZOOM_MS));
  }

  cut(place: Place, radiusTiles: number, isNewShot: boolean): void {
    const camera = this.#camera;
    const goal = camera.goalFor(place);
    const offCentre = Math.max(
      Math.abs(goal.x - camera.x) / camera.widthPx,
      Math.abs(goal.y - camera.y) / camera.heightPx,
    );
    if (!isNewShot && offCentre * camera.zoom * 2 < RECUT_SHARE) return;
    // Wider than a moving shot, so that it lasts.
    camera.zoom = this.#zoomFor(radiusTiles * 1.5);
    camera.approach(place, 1);
  }

  #zoomFor(radiusTiles: number): number {
    const { widthPx, heightPx } = this.#camera;
    const fit = Math.min(widthPx / HALF_TILE_WIDTH_PX, (heightPx * USABLE_HEIGHT) / HALF_TILE_HEIGHT_PX);
    return clamp(fit / (2 * Math.SQRT2 * radiusTiles), Math.max(FURTHEST_ZOOM, this.#camera.minZoom), CLOSEST_ZOOM);
  }
}
