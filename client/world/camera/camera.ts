/** The camera: which part of the picture fills the screen. Screen points are CSS pixels from the canvas's top left. */
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import { clamp, mix, smoothstep } from "../maths.ts";
import type { Point } from "../world-view.ts";
import {
  HALF_TILE_HEIGHT_PX,
  HALF_TILE_WIDTH_PX,
  pickGround,
  project,
  RISE_PER_TILE_PX,
  type Place,
  type Projection,
  type Relief,
} from "./projection.ts";

export const MAX_ZOOM = 4;
/** Even the smallest world can be seen from this far. */
const GREATEST_MIN_ZOOM = 0.5;
/** A planet too small to fill the screen at this zoom is seen more than once. */
const GREATEST_PLANET_MIN_ZOOM = 1;

export class Camera {
  /** The point of the picture at the centre of the screen. */
  x = 0;
  y = 0;
  zoom = 1;
  widthPx = 1;
  heightPx = 1;
  pixelRatio = 1;
  readonly projection: Projection;
  readonly #land: Relief & WorldSize;

  constructor(land: Relief & WorldSize) {
    this.#land = land;
    this.projection = land.projection;
  }

  /** The zoom at which the whole slab fits, with a margin; or at which a planet goes just once across the screen. */
  get minZoom(): number {
    const { isPlanet, lapPx } = this.projection;
    if (isPlanet) return Math.min(this.widthPx / lapPx, GREATEST_PLANET_MIN_ZOOM);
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

  /** On a planet, where it is drawn nearest the centre of the screen. */
  toScreen(x: number, y: number, altitude = 0): Point {
    const picture = project(this.#land, x, y, altitude);
    return {
      x: this.projection.shortestPx(picture.x - this.x) * this.zoom + this.widthPx / 2,
      y: (picture.y - this.y) * this.zoom + this.heightPx / 2,
    };
  }

  /** Whether a point of the picture is on screen, or within a margin of it. */
  shows(x: number, y: number, marginPx: number): boolean {
    return this.showsColumn(x, marginPx) && (Math.abs(y - this.y) - marginPx) * 2 * this.zoom < this.heightPx;
  }

  /** Needs no height, so it is the cheaper question to ask first. */
  showsColumn(x: number, marginPx: number): boolean {
    return (Math.abs(this.projection.shortestPx(x - this.x)) - marginPx) * 2 * this.zoom < this.widthPx;
  }

  /** The point of the picture to centre on, to look at this place. Round a planet, it is by the shorter way. */
  goalFor(place: Place): Point {
    if (this.projection.isPlanet) {
      const ground = project(this.#land, place.x, place.y);
      return {
        x: this.x + this.projection.shortestPx(ground.x - this.x),
        y: this.#nearestAllowedRow(ground.y) - (place.altitude ?? 0) * RISE_PER_TILE_PX,
      };
    }
    const { x, y } = this.#nearestAllowed(place);
    return project(this.#land, x, y, place.altitude);
  }

  /** Moves a share of the way towards having this place at the centre, or `liftPx` above it. */
  approach(place: Place, share: number, liftPx = 0): void {
    const goal = this.goalFor(place);
    this.moveBy((goal.x - this.x) * share, (goal.y + liftPx / this.zoom - this.y) * share);
  }

  /** In pixels of the picture, with no limits. Whole laps of a planet are dropped, as shaders have few digits. */
  moveBy(rightPx: number, downPx: number): void {
    const { isPlanet, lapPx } = this.projection;
    this.x += rightPx;
    this.y += downPx;
    if (isPlanet) this.x -= lapPx * Math.floor(this.x / lapPx);
  }

  panBy(screenX: number, screenY: number): void {
    this.moveBy(screenX / this.zoom, screenY / this.zoom);
    if (this.projection.isPlanet) this.y = this.#nearestAllowedRow(this.y);
    else this.#stayOverMap();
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

  /** A planet is kept level, whatever passes under the centre, and is centred once it is well within the screen. */
  #nearestAllowedRow(rowPx: number): number {
    const { height, lowest, highest } = this.#land;
    const north = this.projection.pictureY(0, 0, highest);
    const south = this.projection.pictureY(0, height, lowest);
    const middle = this.projection.pictureY(0, height / 2, 0);
    const room = smoothstep(0.5, 1.1, (2 * middle * this.zoom) / this.heightPx);
    return clamp(rowPx, mix(middle, north, room), mix(middle, south, room));
  }

  /** The room to roam shrinks to nothing at the furthest zoom, so that the slab ends up centred. */
  #nearestAllowed({ x, y }: Point): Point {
    const { width, height } = this.#land;
    const inset = 0.5 * smoothstep(1.8, 1, this.zoom / this.minZoom);
    return { x: clamp(x, width * inset, width * (1 - inset)), y: clamp(y, height * inset, height * (1 - inset)) };
  }
}
