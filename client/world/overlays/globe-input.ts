/** Tells a click on the globe from a drag. A drag cannot be a run of clicks, as the globe turns under the pointer. */
import type { Point } from "../world-view.ts";

const CLICK_SLOP_PX = 4;

/** In CSS pixels: a click from the canvas's centre, and a drag from where the pointer last was. */
export function listenToGlobe(
  canvas: HTMLCanvasElement,
  click: (point: Point) => void,
  drag: (step: Point) => void,
  signal: AbortSignal,
): void {
  let last: Point | null = null;
  let isDragging = false;
  const pointOf = ({ offsetX, offsetY }: PointerEvent): Point => ({
    x: offsetX - canvas.clientWidth / 2,
    y: offsetY - canvas.clientHeight / 2,
  });
  const press = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    last = pointOf(event);
    isDragging = false;
  };
  const move = (event: PointerEvent): void => {
    if (!last || !event.isPrimary) return;
    const point = pointOf(event);
    const step = { x: point.x - last.x, y: point.y - last.y };
    isDragging ||= Math.hypot(step.x, step.y) > CLICK_SLOP_PX;
    if (!isDragging) return;
    last = point;
    drag(step);
  };
  const release = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    if (last && !isDragging && event.type === "pointerup") click(last);
    last = null;
  };
  canvas.style.touchAction = "none";
  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointercancel", release, { signal });
}
