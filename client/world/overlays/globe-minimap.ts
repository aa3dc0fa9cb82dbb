/** A planet's minimap: a globe that turns to face what the camera sees. A click goes to a place, and a drag turns it. */
import { sunAt } from "../../../shared/protocol/climate/calendar.ts";
import { Globe, type Spot } from "../../../shared/protocol/maps/globe.ts";
import type { Ping } from "../../../shared/protocol/messages.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { clamp, easeShare, mix } from "../maths.ts";
import type { Picture } from "../picture.ts";
import type { Point } from "../world-view.ts";
import { GlobeBall, type Night } from "./globe-ball.ts";
import { listenToGlobe } from "./globe-input.ts";
import { GlobeSkin } from "./globe-skin.ts";
import { clearCanvas, drawAnimals, drawFlames, drawPeople, strokeView } from "./minimap-marks.ts";

const REDRAW_MS = { turning: 40, dusking: 100, still: 250 };
const NIGHT_EASE_MS = 600;
const TURN_EASE_MS = 140;
/** It tips this share of the way to the camera's latitude, so that north stays plainly up. */
const TIP_SHARE = 0.6;
/** Room for a ping on the rim. */
const PADDING_PX = 5;
const MAX_BALL_PX = 160;
const DOT_SCALE = 0.75;
const FRAME_PIECES = 32;

export class GlobeMinimap {
  readonly #canvas: HTMLCanvasElement;
  readonly #picture: Picture;
  readonly #link: WorldLink;
  readonly #skin: GlobeSkin;
  readonly #ballCanvas = document.createElement("canvas");
  #ball = new GlobeBall(0);
  #facing: Point | null = null;
  #nightStrength = 0;
  #drawnMs = -Infinity;
  #drawnView = "";

  constructor(canvas: HTMLCanvasElement, picture: Picture, link: WorldLink, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#picture = picture;
    this.#link = link;
    this.#skin = new GlobeSkin(picture.paint, picture.frame.terrain, picture.frame.weather);
    canvas.dataset.globe = "";
    const goTo = ({ x, y }: Point): void => {
      const radiusPx = this.#radiusPx;
      if (this.#facing) picture.rig.panTo(new Globe(link.info, this.#facing).placeAt(x / radiusPx, y / radiusPx));
    };
    const turn = ({ x, y }: Point): void => {
      const { projection, zoom } = picture.frame.camera;
      const tilesPerPx = link.info.height / Math.PI / this.#radiusPx;
      picture.rig.panBy(
        -projection.pictureX(x * tilesPerPx, 0) * zoom,
        -projection.pictureY(0, y * tilesPerPx, 0) * zoom,
      );
    };
    listenToGlobe(canvas, goTo, turn, signal);
  }

  get #radiusPx(): number {
    return Math.min(this.#canvas.clientWidth, this.#canvas.clientHeight) / 2 - PADDING_PX;
  }

  draw(pings: readonly Ping[]): void {
    const { camera, nowMs } = this.#picture.frame;
    const facing = this.#turn();
    const view = `${Math.round(facing.x * 2)} ${Math.round(facing.y * 2)} ${camera.zoom}`;
    const sinceMs = nowMs - this.#drawnMs;
    if (sinceMs < REDRAW_MS[view !== this.#drawnView ? "turning" : this.#nightStrength > 0.01 ? "dusking" : "still"])
      return;
    this.#drawnView = view;
    this.#drawnMs = nowMs;

    const context = clearCanvas(this.#canvas);
    if (!context) return;
    const { climate, clock, overview } = this.#link;
    this.#skin.renew(sinceMs, climate.peek(), clock.peek().tick, overview.vegetation);
    const night = this.#nightFrom(facing, sinceMs);
    const radiusPx = this.#radiusPx;
    const globe = new Globe(this.#link.info, facing);
    const inFront = (place: Point): Point | null => {
      const { x, y, z } = globe.spotOf(place);
      return z > 0 ? { x: x * radiusPx, y: y * radiusPx } : null;
    };
    context.translate(this.#canvas.clientWidth / 2, this.#canvas.clientHeight / 2);
    context.drawImage(this.#paintBall(facing, radiusPx, night), -radiusPx, -radiusPx, 2 * radiusPx, 2 * radiusPx);
    drawFlames(context, this.#picture.frame.burns.flames, inFront);
    drawAnimals(context, this.#link, inFront, DOT_SCALE);
    this.#drawView(context, inFront);
    drawPeople(context, this.#link, pings, (place) => inFront(place) ?? onRim(globe.spotOf(place), radiusPx));
  }

  /** Where the centre of the screen would be at sea level, which hills passing under it do not shake. */
  get #viewCentre(): Point {
    const { x, y, projection } = this.#picture.frame.camera;
    return { x: x / projection.pictureX(1, 0), y: clamp(y / projection.pictureY(0, 1, 0), 0, this.#link.info.height) };
  }

  #turn(): Point {
    const { camera, elapsedMs, calm } = this.#picture.frame;
    const { projection } = camera;
    const centre = this.#viewCentre;
    const goal = { x: centre.x, y: mix(this.#link.info.height / 2, centre.y, TIP_SHARE) };
    const from = this.#facing ?? goal;
    const share = calm ? 1 : easeShare(elapsedMs, TURN_EASE_MS);
    const x = projection.wrap(from.x + projection.shortest(goal.x - from.x) * share);
    return (this.#facing = { x, y: mix(from.y, goal.y, share) });
  }

  /** Night comes only at 1x, as it does on the land: any faster, it would throb. */
  #nightFrom(facing: Point, elapsedMs: number): Night {
    const climate = this.#link.climate.peek();
    const { tick, speed, paused } = this.#link.clock.peek();
    const isShown = climate && speed === 1 && !paused && !this.#picture.frame.calm;
    this.#nightStrength = mix(this.#nightStrength, isShown ? 1 : 0, easeShare(elapsedMs, NIGHT_EASE_MS));
    const { east, north, up } = climate ? sunAt(climate, facing.x, facing.y, tick) : { east: 0, north: 0, up: 1 };
    return { sun: { x: east, y: -north, z: up }, strength: this.#nightStrength };
  }

  #paintBall(facing: Point, radiusPx: number, night: Night): HTMLCanvasElement {
    const { width, height } = this.#link.info;
    const sidePx = clamp(Math.round(2 * radiusPx * devicePixelRatio), 1, MAX_BALL_PX);
    if (this.#ball.sidePx !== sidePx) {
      this.#ball = new GlobeBall(sidePx);
      this.#ballCanvas.width = this.#ballCanvas.height = sidePx;
    }
    this.#ball.paint(this.#skin.colours, facing.x / width, facing.y / height, night);
    this.#ballCanvas.getContext("2d")?.putImageData(new ImageData(this.#ball.pixels, sidePx), 0, 0);
    return this.#ballCanvas;
  }

  #drawView(context: CanvasRenderingContext2D, inFront: (place: Point) => Point | null): void {
    const { projection, widthPx, heightPx, zoom } = this.#picture.frame.camera;
    const { width, height } = this.#link.info;
    const { x, y } = this.#viewCentre;
    const halfWidth = Math.min(width, widthPx / zoom / projection.pictureX(1, 0)) / 2;
    const halfHeight = heightPx / zoom / projection.pictureY(0, 1, 0) / 2;
    const [north, south] = [Math.max(0, y - halfHeight), Math.min(height, y + halfHeight)];
    const [west, east] = [x - halfWidth, x + halfWidth];
    const corners = [west, north, east, north, east, south, west, south, west, north];
    context.beginPath();
    let isPenDown = false;
    for (let piece = 0; piece <= 4 * FRAME_PIECES; piece++) {
      const side = Math.min(3, Math.floor(piece / FRAME_PIECES));
      const along = (axis: number): number =>
        mix(corners[2 * side + axis], corners[2 * side + 2 + axis], piece / FRAME_PIECES - side);
      // A view that goes all the way round has no sides.
      const point = side % 2 === 1 && halfWidth > 0.49 * width ? null : inFront({ x: along(0), y: along(1) });
      if (point) context[isPenDown ? "lineTo" : "moveTo"](point.x, point.y);
      isPenDown = point !== null;
    }
    strokeView(context);
  }
}

/** Someone on the far side is shown where the globe would have to be turned from, to find them. */
function onRim({ x, y }: Spot, radiusPx: number): Point {
  const angle = Math.atan2(y, x);
  return { x: Math.cos(angle) * radiusPx, y: Math.sin(angle) * radiusPx };
}
