/** Reads mouse, pen and touch as gestures: clicks, strokes, pans and pinches. */
import type { CameraRig } from "../camera/camera-rig.ts";
import { clamp } from "../maths.ts";
import type { Point } from "../world-view.ts";

/** What the primary button does. Points are on the screen. */
export interface Tool {
  readonly paints: boolean;
  hover(point: Point | null): void;
  beginStroke(point: Point): void;
  endStroke(): void;
  /** `reachPx` is how far from an animal it may land, if further than a mouse's click may. */
  click(point: Point, reachPx?: number): void;
  ping(point: Point): void;
}

/** A finger rolls as it taps, and hides what it is aimed at. */
const CLICK_SLOP_PX = { mouse: 6, finger: 10 };
const FINGER_REACH_PX = 22;
const WHEEL_LINE_PX = 32;

/** "pressed" has not yet moved enough to be a drag. A finger waits there too, in case a second one makes a pinch. */
type Gesture = "none" | "pressed" | "stroke" | "pan";

export class PointerInput {
  readonly #canvas: HTMLCanvasElement;
  readonly #rig: CameraRig;
  readonly #tool: Tool;
  readonly #held = new Map<number, Point>();
  #gesture: Gesture = "none";
  #pressedAt: Point = { x: 0, y: 0 };

  constructor(canvas: HTMLCanvasElement, rig: CameraRig, tool: Tool, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#rig = rig;
    this.#tool = tool;
    canvas.style.touchAction = "none";
    canvas.addEventListener("pointerdown", (event) => this.#press(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.#move(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.#release(event), { signal });
    canvas.addEventListener("pointercancel", (event) => this.#release(event), { signal });
    canvas.addEventListener("pointerleave", () => tool.hover(null), { signal });
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { signal, passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }

  get isPanning(): boolean {
    return this.#gesture === "pan";
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #press(event: PointerEvent): void {
    const point = this.#pointOf(event);
    this.#canvas.setPointerCapture(event.pointerId);
    this.#held.set(event.pointerId, point);
    this.#pressedAt = point;
    this.#tool.hover(point);
    // Stops the middle button from starting the browser's own scrolling.
    if (event.button === 1) event.preventDefault();

    if (this.#held.size > 1 || event.button !== 0) {
      this.#tool.endStroke();
      this.#gesture = "pan";
    } else if (event.altKey) {
      this.#gesture = "none";
      this.#tool.ping(point);
    } else if (this.#tool.paints && event.pointerType !== "touch") {
      this.#gesture = "stroke";
      this.#tool.beginStroke(point);
    } else {
      this.#gesture = "pressed";
    }
  }

  #move(event: PointerEvent): void {
    const point = this.#pointOf(event);
    let last = this.#held.get(event.pointerId);
    if (last) this.#held.set(event.pointerId, point);
    const slopPx = event.pointerType === "touch" ? CLICK_SLOP_PX.finger : CLICK_SLOP_PX.mouse;
    if (last && this.#gesture === "pressed" && distance(point, this.#pressedAt) > slopPx) {
      last = this.#pressedAt;
      this.#gesture = this.#tool.paints ? "stroke" : "pan";
      if (this.#gesture === "stroke") this.#tool.beginStroke(last);
    }
    if (last && this.#gesture === "pan") this.#drag(event.pointerId, last, point);
    this.#tool.hover(point);
  }

  #drag(pointerId: number, from: Point, to: Point): void {
    const other = [...this.#held].find(([id]) => id !== pointerId)?.[1];
    const share = other ? 0.5 : 1;
    this.#rig.panBy((from.x - to.x) * share, (from.y - to.y) * share);
    if (!other) return;
    const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    this.#rig.zoomNow(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), between);
  }

  #release(event: PointerEvent): void {
    if (!this.#held.delete(event.pointerId) || this.#held.size > 0) return;
    if (this.#gesture === "pressed" && event.type === "pointerup") {
      if (this.#tool.paints) this.#tool.beginStroke(this.#pressedAt);
      else this.#tool.click(this.#pressedAt, event.pointerType === "touch" ? FINGER_REACH_PX : undefined);
    }
    this.#tool.endStroke();
    this.#gesture = "none";
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
    const zoomLog = clamp(-pixels * (event.ctrlKey ? 0.01 : 0.0018), -0.7, 0.7);
    this.#rig.zoomSmoothly(Math.exp(zoomLog), this.#pointOf(event));
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
