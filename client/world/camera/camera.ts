/** The camera: which part of the picture fills the screen. Screen points are CSS pixels from the canvas's top left. */
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import { clamp, smoothstep } from "../maths.ts";
import type { Point } from "../world-view.ts";
import { HALF_TILE_HEIGHT_PX, HALF_TILE_WIDTH_PX, pickGround, project, type Place, type Relief } from "./projection.ts";

export const MAX_ZOOM = 4;
/** Even the smallest world can be seen from this far. */
const GREATEST_MIN_ZOOM = 0.5;

export class Camera {
  /** The point of the picture at the centre of the screen. */
  x = 0;
  y = 0;
  zoom = 1;
  widthPx = 1;
  heightPx = 1;
  pixelRatio = 1;
  readonly #land: Relief & WorldSize;

  constructor(land: Relief & WorldSize) {
    this.#land = land;
  }

  /** The zoom at which the whole slab fits, with a margin. */
  get minZoom(): number {
    const span = this.#land.width + this.#land.height;
    const fit = Math.min(
      (0.92 * this.widthPx) / (span * HALF_TILE_WIDTH_PX),
      (0.76 * this.heightPx) / (span * HALF_TILE_HEIGHT_PX),
    );
    return Math.min(fit, GREATEST_MIN_ZOOM);
  }

  /** The place on the map at the centre of the screen. */
  get centre(): Point {
    return pickGround(this.#land, this);
  }

  resize(widthPx: number, heightPx: number, pixelRatio: number): void {
    this.widthPx = widthPx;
    this.heightPx = heightPx;
    this.pixelRatio = pixelRatio;
    this.zoom = clamp(this.zoom, this.minZoom, MAX_ZOOM);
  }

  pictureAt(screen: Point): Point {
    return {
      x: this.x + (screen.x - this.widthPx / 2) / this.zoom,
      y: this.y + (screen.y - this.heightPx / 2) / this.zoom,
    };
  }

  groundAt(screen: Point): Point {
    return pickGround(this.#land, this.pictureAt(screen));
  }

  toScreen(x: number, y: number, altitude = 0): Point {
    const picture = project(this.#land, x, y, altitude);
    return {
      x: (picture.x - this.x) * this.zoom + this.widthPx / 2,
      y: (picture.y - this.y) * this.zoom + this.heightPx / 2,
    };
  }

  /** Whether a point of the picture is on screen, or within a margin of it. */
  shows(x: number, y: number, marginPx: number): boolean {
    return (
      (Math.abs(x - this.x) - marginPx) * 2 * this.zoom < this.widthPx &&
      (Math.abs(y - this.y) - marginPx) * 2 * this.zoom < this.heightPx
    );
  }

  /** The point of the picture to centre on, to look at this place. */
  goalFor(place: Place): Point {
    const { x, y } = this.#nearestAllowed(place);
    return project(this.#land, x, y, place.altitude);
  }

  /** Moves a share of the way towards having this place at the centre, or `liftPx` above it. */
  approach(place: Place, share: number, liftPx = 0): void {
    const goal = this.goalFor(place);
    this.x += (goal.x - this.x) * share;
    this.y += (goal.y + liftPx / this.zoom - this.y) * share;
  }

  panBy(screenX: number, screenY: number): void {
    this.x += screenX / this.zoom;
    this.y += screenY / this.zoom;
    this.#stayOverMap();
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, this.minZoom, MAX_ZOOM);
  }

  zoomAbout(screen: Point, factor: number): void {
    const before = this.pictureAt(screen);
    this.zoomBy(factor);
    const after = this.pictureAt(screen);
    this.panBy((before.x - after.x) * this.zoom, (before.y - after.y) * this.zoom);
  }

  #stayOverMap(): void {
    const { centre } = this;
    const allowed = this.#nearestAllowed(centre);
    if (allowed.x !== centre.x || allowed.y !== centre.y) this.approach(allowed, 1);
  }

  /** The room to roam shrinks to nothing at the furthest zoom, so that the slab ends up centred. */
  #nearestAllowed({ x, y }: Point): Point {
    const { width, height } = this.#land;
    const inset = 0.5 * smoothstep(1.8, 1, this.zoom / this.minZoom);
    return { x: clamp(x, width * inset, width * (1 - inset)), y: clamp(y, height * inset, height * (1 - inset)) };
  }
}
