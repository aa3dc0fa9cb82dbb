/** The minimap: the whole map as a diamond, with its life, the view's frame, the other players and their pings. */
import { SPECIES } from "../../../shared/content/species.ts";
import type { Ping } from "../../../shared/protocol/messages.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { seatColour } from "../../player-colours.ts";
import { HALF_TILE_HEIGHT_PX, HALF_TILE_WIDTH_PX } from "../camera/projection.ts";
import { clamp, TAU } from "../maths.ts";
import type { Picture } from "../picture.ts";
import type { Point } from "../world-view.ts";
import { MinimapTerrain } from "./minimap-terrain.ts";

/** Hunters are few, so their dots are larger. */
const DOT_PX = { grazer: 1.2, hunter: 2.2 };
const REDRAW_MS = 250;
const PING_RADIUS_PX = 6.5;
const PADDING_PX = 2;

export class Minimap {
  readonly #canvas: HTMLCanvasElement;
  readonly #picture: Picture;
  readonly #link: WorldLink;
  readonly #terrain: MinimapTerrain;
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

    const canvas = this.#canvas;
    const context = canvas.getContext("2d");
    const { clientWidth, clientHeight } = canvas;
    if (!context || clientWidth === 0) return;
    // Setting the size also clears it.
    canvas.width = Math.round(clientWidth * devicePixelRatio);
    canvas.height = Math.round(clientHeight * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);

    const toMinimap = this.#transform();
    context.save();
    context.transform(toMinimap.a, toMinimap.b, toMinimap.c, toMinimap.d, toMinimap.e, toMinimap.f);
    context.drawImage(this.#terrain.image(), 0, 0);
    context.restore();
    this.#drawAnimals(context, toMinimap);
    this.#drawView(context, toMinimap);
    this.#drawPlayers(context, toMinimap);
    for (const { x, y, seat } of pings) {
      const centre = toMinimap.transformPoint({ x, y });
      context.beginPath();
      context.arc(centre.x, centre.y, PING_RADIUS_PX, 0, TAU);
      strokeWith(context, "#16292b", 4.5);
      strokeWith(context, seatColour(seat), 2.5);
    }
  }

  /** From tiles to CSS pixels. */
  #transform(): DOMMatrix {
    const { width, height } = this.#link.info;
    const { clientWidth, clientHeight } = this.#canvas;
    const across = (clientWidth - 2 * PADDING_PX) / (width + height);
    const down = (clientHeight - 2 * PADDING_PX) / (width + height);
    return new DOMMatrix([across, down, -across, down, PADDING_PX + height * across, PADDING_PX]);
  }

  #drawAnimals(context: CanvasRenderingContext2D, { a, b, c, d, e, f }: DOMMatrix): void {
    SPECIES.forEach(({ look, prey }, kind) => {
      const sizePx = prey.length > 0 ? DOT_PX.hunter : DOT_PX.grazer;
      context.fillStyle = look.dotColour;
      for (const { x, y, kind: dotKind } of this.#link.overview.animals) {
        if (dotKind !== kind) continue;
        context.fillRect(a * x + c * y + e - sizePx / 2, b * x + d * y + f - sizePx / 2, sizePx, sizePx);
      }
    });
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
    strokeWith(context, "rgb(22 41 43 / 45%)", 3);
    strokeWith(context, "#ffffff", 1.4);
  }

  #drawPlayers(context: CanvasRenderingContext2D, toMinimap: DOMMatrix): void {
    for (const { isMe, connected, cursor, seat } of this.#link.players.peek()) {
      if (isMe || !connected || !cursor) continue;
      const { x, y } = toMinimap.transformPoint({ x: cursor.x, y: cursor.y });
      context.beginPath();
      context.arc(x, y, 3.2, 0, TAU);
      context.fillStyle = seatColour(seat);
      context.fill();
      strokeWith(context, "#16292b", 1.2);
    }
  }

  #panTo({ offsetX, offsetY }: PointerEvent): void {
    const { width, height } = this.#link.info;
    const { x, y }: Point = this.#transform().inverse().transformPoint({ x: offsetX, y: offsetY });
    this.#picture.rig.panTo({ x: clamp(x, 0, width), y: clamp(y, 0, height) });
  }
}

function strokeWith(context: CanvasRenderingContext2D, colour: string, widthPx: number): void {
  context.strokeStyle = colour;
  context.lineWidth = widthPx;
  context.stroke();
}
