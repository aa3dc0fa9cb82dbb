/** Plants and scenery move slowly. Where there are very many, one listing of them serves the next frame too. */
import type { Frame } from "../frame.ts";

/** Every second frame of a 60 Hz screen lists them anew. */
const KEPT_MS = 25;
const MANY_STAMPS = 4000;
/** Well within the margin that is listed round the screen. */
const SLACK_PX = 8;

export class SlowThings {
  #counts: number[] = [];
  #listed = { nowMs: -Infinity, x: 0, y: 0, zoom: 0, widthPx: 0, heightPx: 0 };

  /** Starts the frame's draw list with what `draw` adds, or with what it last added. */
  startList(frame: Frame, draw: () => void): void {
    const { list, nowMs, camera } = frame;
    if (this.#stillServes(frame)) return list.clear(this.#counts);
    list.clear();
    draw();
    const { x, y, zoom, widthPx, heightPx } = camera;
    this.#listed = { nowMs, x, y, zoom, widthPx, heightPx };
    this.#counts = list.standing.count >= MANY_STAMPS ? list.pools.map(({ count }) => count) : [];
  }

  #stillServes({ nowMs, camera }: Frame): boolean {
    const listed = this.#listed;
    return (
      this.#counts.length > 0 &&
      nowMs - listed.nowMs < KEPT_MS &&
      Math.hypot(camera.x - listed.x, camera.y - listed.y) <= SLACK_PX &&
      camera.zoom === listed.zoom &&
      camera.widthPx === listed.widthPx &&
      camera.heightPx === listed.heightPx
    );
  }
}
