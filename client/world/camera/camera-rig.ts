/** What moves the camera: the player's hand, an eased zoom, or a place that it is held over. */
import type { Signal } from "@preact/signals";
import { easeShare } from "../maths.ts";
import type { Point, ScreenArea } from "../world-view.ts";
import type { Camera } from "./camera.ts";
import type { Place } from "./projection.ts";

const ZOOM_EASE_MS = 70;
const FOLLOW_EASE_MS = 160;
/** How far above a card a place has to be, for what stands there to be seen and tapped. */
const CLEARANCE_PX = 40;
/** A place lifted from under a card goes this far down the room above it, which has panels along its top. */
const LIFTED_SHARE = 0.7;

export class CameraRig {
  readonly camera: Camera;
  cover: ScreenArea | null = null;
  readonly #following: Signal<boolean>;
  readonly #directing: Signal<boolean> | undefined;
  /** Held as a place on the map, because the height of the ground there may not have arrived yet. */
  #heldOver: Point | null = null;
  #isOnAnimal = false;
  #followed: Point | null = null;
  #zoomLeftLog = 0;
  #zoomCentre: Point = { x: 0, y: 0 };

  constructor(camera: Camera, following: Signal<boolean>, directing?: Signal<boolean>) {
    this.camera = camera;
    this.#following = following;
    this.#directing = directing;
  }

  get #screenCentre(): Point {
    return { x: this.camera.widthPx / 2, y: this.camera.heightPx / 2 };
  }

  /** On a phone the card reaches the middle of the screen. */
  get #liftPx(): number {
    const centre = this.#screenCentre;
    if (!this.cover || !this.#isCovered(centre)) return 0;
    return centre.y - Math.min(this.cover.top - CLEARANCE_PX, this.cover.top * LIFTED_SHARE);
  }

  #isCovered({ x, y }: Point): boolean {
    const { cover } = this;
    return cover !== null && x > cover.left && x < cover.right && y > cover.top - CLEARANCE_PX && y < cover.bottom;
  }

  uncover(place: Point): void {
    if (!this.#isCovered(this.camera.toScreen(place.x, place.y))) return;
    this.#heldOver = null;
    this.camera.approach(place, 1, this.#liftPx);
  }

  lookAt(place: Point): void {
    this.#heldOver = place;
    this.camera.approach(place, 1);
  }

  /** The player has done something, so the director lets go. */
  takeOver(): void {
    if (this.#directing) this.#directing.value = false;
  }

  /** The player takes the camera to a place, and so stops following. */
  panTo(place: Point): void {
    this.takeOver();
    this.#following.value = false;
    this.lookAt(place);
  }

  panBy(screenX: number, screenY: number): void {
    this.takeOver();
    this.#following.value = false;
    this.#heldOver = null;
    this.camera.panBy(screenX, screenY);
  }

  zoomNow(factor: number, about: Point = this.#screenCentre): void {
    this.takeOver();
    this.#heldOver = null;
    // Behind a high bird there may be no map, and the camera must not be pulled back over it.
    if (this.#isOnAnimal) this.camera.zoomBy(factor);
    else this.camera.zoomAbout(this.#following.peek() ? this.#screenCentre : about, factor);
  }

  zoomSmoothly(factor: number, about: Point = this.#screenCentre): void {
    this.takeOver();
    this.#zoomLeftLog += Math.log(factor);
    this.#zoomCentre = about;
  }

  update(elapsedMs: number, selectedAnimal: Place | null): void {
    this.#isOnAnimal = selectedAnimal !== null && this.#following.peek();
    if (this.#directing?.peek()) {
      this.#heldOver = null;
      this.#zoomLeftLog = 0;
    }
    if (this.#zoomLeftLog !== 0) {
      const share = Math.abs(this.#zoomLeftLog) < 0.002 ? 1 : easeShare(elapsedMs, ZOOM_EASE_MS);
      const stepLog = this.#zoomLeftLog * share;
      this.#zoomLeftLog -= stepLog;
      this.zoomNow(Math.exp(stepLog), this.#zoomCentre);
    }
    if (selectedAnimal && this.#isOnAnimal) {
      this.#heldOver = null;
      // Half a world would rush by.
      const cuts = this.#followed !== null && this.camera.projection.isOverPole(this.#followed, selectedAnimal);
      this.camera.approach(selectedAnimal, cuts ? 1 : easeShare(elapsedMs, FOLLOW_EASE_MS), this.#liftPx);
    } else if (this.#heldOver) {
      this.camera.approach(this.#heldOver, 1);
    }
    this.#followed = selectedAnimal && { x: selectedAnimal.x, y: selectedAnimal.y };
  }
}
