/** Turns a drag of the brush into acts, spaced along its path and paced to stay within the server's limit. */
import type { PowerKey } from "../../../shared/content/powers.ts";
import type { Act } from "../../../shared/protocol/acts.ts";
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import { ACTS_PER_SECOND, type Brush } from "../../../shared/protocol/presence.ts";
import type { Projection } from "../camera/projection.ts";
import type { Point } from "../world-view.ts";

const DABS_PER_SECOND = ACTS_PER_SECOND * 0.8;
export const DAB_BURST = 6;

/** About four seconds' worth. */
export const MAX_QUEUED_DABS = 48;
/** Scattered things need no unbroken line, and should stop coming soon after the hand does. */
const MAX_QUEUED_SCATTERS = 6;

/** These go on working while the hand is held still, after a wait that lets a click be one dab. */
const HELD_POWERS: readonly PowerKey[] = ["pour", "drain", "raise", "lower"];
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 160;

type Land = WorldSize & { projection: Projection };

/** On a planet its places run on across the seam. */
interface Path {
  brush: Brush;
  lastDab: Point;
  pointer: Point;
  lifted: boolean;
  repeatAtMs: number;
}

export class Stroke {
  readonly #land: Land;
  readonly #queue: Act[] = [];
  #path: Path | null = null;
  #allowance = DAB_BURST;
  #allowanceMs = 0;

  constructor(land: Land) {
    this.#land = land;
  }

  /** Whether the hand has lifted, and every act has been taken. */
  get isOver(): boolean {
    return this.#queue.length === 0 && (this.#path?.lifted ?? true);
  }

  begin(brush: Brush, place: Point): void {
    this.#path = { brush, lastDab: place, pointer: place, lifted: false, repeatAtMs: Infinity };
    // One over the limit, so that a click made while a long stroke drains is not lost.
    if (this.#queue.length <= MAX_QUEUED_DABS) this.#enqueue(brush, place);
  }

  moveTo(place: Point): void {
    if (!this.#path || this.#path.lifted) return;
    const { x } = this.#path.pointer;
    this.#path.pointer = { x: x + this.#land.projection.shortest(place.x - x), y: place.y };
    this.#extend(this.#path);
  }

  lift(): void {
    if (this.#path) this.#path.lifted = true;
  }

  cancel(): void {
    this.#path = null;
    this.#queue.length = 0;
  }

  /** The acts that may be sent now. */
  takeDue(nowMs: number): Act[] {
    const earned = (Math.max(0, nowMs - this.#allowanceMs) * DABS_PER_SECOND) / 1000;
    this.#allowance = Math.min(DAB_BURST, this.#allowance + earned);
    this.#allowanceMs = Math.max(nowMs, this.#allowanceMs);
    const path = this.#path;
    if (path && this.#queue.length > 0) path.repeatAtMs = nowMs + FIRST_REPEAT_MS;
    else if (path && !path.lifted && nowMs >= path.repeatAtMs && HELD_POWERS.includes(path.brush.power)) {
      path.repeatAtMs = nowMs + REPEAT_MS;
      this.#enqueue(path.brush, path.pointer);
    }
    const due = this.#queue.splice(0, Math.floor(this.#allowance));
    this.#allowance -= due.length;
    if (this.#path) this.#extend(this.#path);
    return due;
  }

  /** While the queue is full an unbroken line waits, then heads straight for the pointer: it cuts corners, never gaps. */
  #extend(path: Path): void {
    const { brush, pointer } = path;
    // One press makes one spring.
    if (brush.power === "add" && brush.target === "spring") return;
    const scatters = brush.power === "add" && brush.target !== "water" && brush.target !== "fire";
    // Dabs of earth overlap more, so that a stroke makes a ridge and not a row of mounds.
    const overlap = brush.target === "land" ? 0.5 : 0.8;
    const spacing = scatters ? Math.max(2, brush.radius * 1.6) : Math.max(0.5, brush.radius * overlap);
    const limit = scatters ? MAX_QUEUED_SCATTERS : MAX_QUEUED_DABS;
    while (scatters || this.#queue.length < limit) {
      const { x, y } = path.lastDab;
      const share = spacing / Math.hypot(pointer.x - x, pointer.y - y);
      if (share > 1) return;
      path.lastDab = { x: x + (pointer.x - x) * share, y: y + (pointer.y - y) * share };
      if (this.#queue.length < limit) this.#enqueue(brush, path.lastDab);
    }
  }

  #enqueue({ power, target, radius }: Brush, place: Point): void {
    const [x, y] = [this.#land.projection.wrap(place.x), place.y];
    const isOnMap = x >= 0 && y >= 0 && x < this.#land.width && y < this.#land.height;
    if (isOnMap) this.#queue.push({ power, target, x, y, radius });
  }
}
