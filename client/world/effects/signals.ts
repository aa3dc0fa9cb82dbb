/** Alarms and howls, as rings that spread over the ground as far as each carries. */
import type { Frame } from "../frame.ts";
import { smoothstep } from "../maths.ts";
import { groundCircle } from "../overlays/outlines.ts";
import type { Point } from "../world-view.ts";

const STYLES = {
  alarm: { colour: 0xffc46a, lifeMs: 650, widthPx: 2.4, most: 4, leastZoom: 0.5 },
  howl: { colour: 0xdfe6ff, lifeMs: 2400, widthPx: 3, most: 4, leastZoom: 0 },
};
/** A ring that moves and fades need not follow the ground closely. */
const PIECE_TILES = 1.5;

export type SignalKind = keyof typeof STYLES;

interface Signal extends Point {
  kind: SignalKind;
  reachTiles: number;
  startMs: number;
}

export class Signals {
  #signals: Signal[] = [];

  /** Those who call together make one ring. */
  emit({ calm, camera, nowMs }: Frame, kind: SignalKind, { x, y }: Point, reachTiles: number): void {
    const { most, leastZoom } = STYLES[kind];
    const alike = this.#signals.filter((signal) => signal.kind === kind);
    const isEcho = alike.some((signal) => Math.hypot(signal.x - x, signal.y - y) < reachTiles);
    if (calm || camera.zoom < leastZoom || isEcho || alike.length >= most) return;
    this.#signals.push({ kind, x, y, reachTiles, startMs: nowMs });
  }

  draw({ list, terrain, nowMs }: Frame): void {
    this.#signals = this.#signals.filter(({ kind, startMs }) => nowMs - startMs < STYLES[kind].lifeMs);
    for (const signal of this.#signals) {
      const { colour, lifeMs, widthPx } = STYLES[signal.kind];
      const age = (nowMs - signal.startMs) / lifeMs;
      for (const lag of [1, 0.8]) {
        const points = groundCircle(terrain, signal, signal.reachTiles * age * (2 - age) * lag + 0.3, PIECE_TILES);
        const alpha = smoothstep(1, 0.1, age) * 0.75 * lag ** 3;
        list.groundOutlines.push({ points, colour, widthPx: widthPx * lag, alpha, fillAlpha: 0, dashed: false });
      }
    }
  }
}
