/** Follows where the camera looks. It can move while the world is paused, and sends no word when it does. */
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Point, WorldView } from "../../world/world-view.ts";

const LOOKING_MS = 200;

/** Returns a function that stops it. */
export function followGaze(view: ReadonlySignal<WorldView | null>, gaze: Signal<Point>): () => void {
  const timer = setInterval(() => {
    const viewpoint = view.peek()?.viewpoint();
    if (!viewpoint) return;
    const [x, y] = [Math.round(viewpoint.x), Math.round(viewpoint.y)];
    if (x !== gaze.peek().x || y !== gaze.peek().y) gaze.value = { x, y };
  }, LOOKING_MS);
  return (): void => clearInterval(timer);
}
