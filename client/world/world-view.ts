/** The drawn world, as the panels see it. Nothing outside world/ knows about Phaser. */
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { TargetKey } from "../../shared/content/powers.ts";
import type { Act } from "../../shared/protocol/acts.ts";
import type { Selection } from "../../shared/protocol/inspection.ts";
import type { Brush } from "../../shared/protocol/presence.ts";
import type { WorldLink } from "../net/world-link.ts";
import type { LifeField, OverlayKey } from "./overlay-scales.ts";
import type { QualityKey } from "./quality.ts";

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
  /** No sway, ripples, particles or cues: for those who prefer reduced motion. */
  calm: ReadonlySignal<boolean>;
  /** Scenery behind the front page: no input and no sound, and the camera drifts. */
  backdrop: boolean;
  /** While true, the canvas keeps its last picture and costs nothing. */
  held?: ReadonlySignal<boolean>;
  extras?: Extras;
}

/** What only a world's own page asks for. */
export interface Extras {
  /** Whether the director has the camera. The view turns it off when the player takes over. */
  directing: Signal<boolean>;
  /** The view writes here what the director is showing. */
  caption: Signal<string>;
  /** No brush, cursors or pings, and clicks do nothing. */
  clean: ReadonlySignal<boolean>;
  /** Whether a click pings, instead of selecting. */
  pinging: ReadonlySignal<boolean>;
  start: Viewpoint | undefined;
  quality: ReadonlySignal<QualityKey>;
  drawing: DrawingReport;
  /** Adds to a dab what the brush does not know, such as the plant to copy. */
  completeAct(act: Act): Act;
  /** A whole stroke of Remove has found nothing to take. */
  onNothingRemoved(target: TargetKey): void;
}

/** The view writes here how its drawing fares. */
export interface DrawingReport {
  /** What automatic quality has given up, in words. */
  sacrifice: Signal<string | null>;
  /** Whether the browser has taken the graphics away, and not yet given them back. */
  isLost: Signal<boolean>;
}

export interface Point {
  x: number;
  y: number;
}

/** The place on the map at the centre of the screen, and how close it is. */
export interface Viewpoint extends Point {
  zoom: number;
}

/** In CSS pixels from the canvas's top left. */
export type ScreenArea = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

export interface WorldView {
  /** Centres the camera on a place on the map, in tiles. */
  lookAt(x: number, y: number): void;
  /** Says what the selection's card covers, so that a followed animal is kept out from under it. */
  setCover(area: ScreenArea | null): void;
  /** Moves the camera if this place is under the cover. */
  uncover(x: number, y: number): void;
  viewpoint(): Viewpoint;
  zoomBy(factor: number): void;
  /** Where a place on the ground is drawn, in CSS pixels from the canvas's top left. */
  toScreen(x: number, y: number): Point;
  /** Draws a live minimap in this canvas, and pans on its clicks and drags. Returns a function that stops it. */
  attachMinimap(canvas: HTMLCanvasElement): () => void;
  /** Colours the ground by a measure, or null for none. Of the land's, a world without a climate has only `soil`. */
  setOverlay(key: OverlayKey | null): void;
  /** What an overlay of animals shows. Without one the ground is grey. */
  setLifeField(field: LifeField | null): void;
  destroy(): void;
}
