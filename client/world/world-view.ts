/** The drawn world, as the panels see it. Nothing outside world/ knows about Phaser. */
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Selection } from "../../shared/protocol/inspection.ts";
import type { Brush } from "../../shared/protocol/presence.ts";
import type { WorldLink } from "../net/world-link.ts";

export interface WorldViewOptions {
  /** The canvas fills this element. */
  parent: HTMLElement;
  link: WorldLink;
  /** The tool in hand; null is Inspect. */
  brush: ReadonlySignal<Brush | null>;
  /** The view sets this on a click; the panels clear it, and pass it on to the link. */
  selection: Signal<Selection | null>;
  /** Whether the camera tracks the selected animal. The view turns it off when the player pans. */
  following: Signal<boolean>;
  /** No sway, ripples, particles or cues: for slow machines and for those who prefer reduced motion. */
  calm: ReadonlySignal<boolean>;
  /** Scenery behind the front page: no input and no sound, and the camera drifts. */
  backdrop: boolean;
}

export interface Point {
  x: number;
  y: number;
}

export interface WorldView {
  /** Centres the camera on a place on the map, in tiles. */
  lookAt(x: number, y: number): void;
  zoomBy(factor: number): void;
  /** Where a place on the ground is drawn, in CSS pixels from the canvas's top left. */
  toScreen(x: number, y: number): Point;
  /** Draws a live minimap in this canvas, and pans on its clicks and drags. Returns a function that stops it. */
  attachMinimap(canvas: HTMLCanvasElement): () => void;
  destroy(): void;
}
