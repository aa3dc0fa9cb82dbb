/** A bounded world's minimap: the whole map as a diamond, with its life, the view's frame, the other players and their pings. */
import type { Ping } from "../../../shared/protocol/messages.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { HALF_TILE_HEIGHT_PX, HALF_TILE_WIDTH_PX } from "../camera/projection.ts";
import { clamp } from "../maths.ts";
import type { Picture } from "../picture.ts";
import type { Point } from "../world-view.ts";
import { clearCanvas, drawAnimals, drawFlames, drawPeople, strokeView, type Locate } from "./minimap-marks.ts";
import { MinimapTerrain } from "./minimap-terrain.ts";
import { MinimapVegetation } from "./minimap-vegetation.ts";

/** On a narrower map the dots shrink, or they would hide the land. */
const FULL_DOTS_WIDTH_PX = 180;
const REDRAW_MS = 250;
const PADDING_PX = 2;

export class Minimap {
  readonly #canvas: HTMLCanvasElement;
  readonly #picture: Picture;
  readonly #link: WorldLink;
  readonly #terrain: MinimapTerrain;
  readonly #vegetation = new MinimapVegetation();
  #drawnMs = -Infinity;
  #drawnView = "";

  constructor(canvas: HTMLCanvasElement, picture: Picture, link: WorldLink, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#picture = picture;
    this.#link = link;
    this.#terrain = new MinimapTerrain(picture.paint, link.info);
    canvas.style.touchAction = "none";
    const press = (event: PointerEvent): void => {
      canvas.setPointerCapture(event.pointerId);
      this.#panTo(event);
    };
    const drag = (event: PointerEvent): void => {
      if (canvas.hasPointerCapture(event.pointerId)) this.#panTo(event);
    };
    canvas.addEventListener("pointerdown", press, { signal });
    canvas.addEventListener("pointermove", drag, { signal });
  }

  draw(pings: readonly Ping[]): void {
    const { camera, nowMs } = this.#picture.frame;
    const view = `${Math.round(camera.x / 8)} ${Math.round(camera.y / 8)} ${camera.zoom}`;
    if (view === this.#drawnView && nowMs - this.#drawnMs < REDRAW_MS) return;
    this.#drawnView = view;
    this.#drawnMs = nowMs;

    const context = clearCanvas(this.#canvas);
    if (!context) return;
    const toMinimap = this.#transform();
    const { a, b, c, d, e, f } = toMinimap;
    const locate: Locate = ({ x, y }) => ({ x: a * x + c * y + e, y: b * x + d * y + f });
    context.save();
    context.transform(a, b, c, d, e, f);
    context.drawImage(this.#terrain.image(), 0, 0);
    const { vegetation } = this.#link.overview;
    if (vegetation) this.#vegetation.draw(context, vegetation);
    context.restore();
    drawFlames(context, this.#picture.frame.burns.flames, locate);
    drawAnimals(context, this.#link, locate, Math.min(1, context.canvas.clientWidth / FULL_DOTS_WIDTH_PX));
    this.#drawView(context, toMinimap);
    drawPeople(context, this.#link, pings, locate);
  }

  /** From tiles to CSS pixels. */
  #transform(): DOMMatrix {
    const { width, height } = this.#link.info;
    const { clientWidth, clientHeight } = this.#canvas;
    const across = (clientWidth - 2 * PADDING_PX) / (width + height);
    const down = (clientHeight - 2 * PADDING_PX) / (width + height);
    return new DOMMatrix([across, down, -across, down, PADDING_PX + height * across, PADDING_PX]);
  }

  #drawView(context: CanvasRenderingContext2D, toMinimap: DOMMatrix): void {
    const { camera } = this.#picture.frame;
    const centre = toMinimap.transformPoint(camera.centre);
    const halfWidth = (camera.widthPx / 2 / camera.zoom / HALF_TILE_WIDTH_PX) * toMinimap.a;
    const halfHeight = (camera.heightPx / 2 / camera.zoom / HALF_TILE_HEIGHT_PX) * toMinimap.b;
    const left = Math.max(1, centre.x - halfWidth);
    const top = Math.max(1, centre.y - halfHeight);
    const right = Math.min(this.#canvas.clientWidth - 1, centre.x + halfWidth);
    const bottom = Math.min(this.#canvas.clientHeight - 1, centre.y + halfHeight);
    context.beginPath();
    context.roundRect(left, top, right - left, bottom - top, 2);
    strokeView(context);
  }

  #panTo({ offsetX, offsetY }: PointerEvent): void {
    const { width, height } = this.#link.info;
    const { x, y }: Point = this.#transform().inverse().transformPoint({ x: offsetX, y: offsetY });
    this.#picture.rig.panTo({ x: clamp(x, 0, width), y: clamp(y, 0, height) });
  }
}
