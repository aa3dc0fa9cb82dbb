/** What either minimap shows over its land: the animals, the other players, and their pings. */
import { SPECIES } from "../../../shared/content/species.ts";
import type { Ping } from "../../../shared/protocol/messages.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { seatColour } from "../../player-colours.ts";
import type { Flame } from "../fire/burn-map.ts";
import { TAU } from "../maths.ts";
import type { Point } from "../world-view.ts";

/** Hunters are few, so their dots are larger. */
const DOT_PX = { grazer: 1.2, hunter: 2.2 };
/** Grazers are many, and at full strength would hide the land. */
const GRAZER_OPACITY = 0.5;
const PING_RADIUS_PX = 6.5;

/** From tiles to CSS pixels. */
export type Locate = (place: Point) => Point;

/** Sizes and clears the canvas, for drawing in CSS pixels. Null while it is hidden. */
export function clearCanvas(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  const context = canvas.getContext("2d");
  const { clientWidth, clientHeight } = canvas;
  if (!context || clientWidth === 0) return null;
  // Setting the size also clears it.
  canvas.width = Math.round(clientWidth * devicePixelRatio);
  canvas.height = Math.round(clientHeight * devicePixelRatio);
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

export function drawAnimals(
  context: CanvasRenderingContext2D,
  link: WorldLink,
  locate: (place: Point) => Point | null,
  scale = 1,
): void {
  SPECIES.forEach(({ look, prey }, kind) => {
    const sizePx = (prey.length > 0 ? DOT_PX.hunter : DOT_PX.grazer) * scale;
    context.fillStyle = look.dotColour;
    context.globalAlpha = prey.length > 0 ? 1 : GRAZER_OPACITY;
    for (const dot of link.overview.animals) {
      const point = dot.kind === kind ? locate(dot) : null;
      if (point) context.fillRect(point.x - sizePx / 2, point.y - sizePx / 2, sizePx, sizePx);
    }
  });
  context.globalAlpha = 1;
}

export function drawFlames(
  context: CanvasRenderingContext2D,
  flames: readonly Flame[],
  locate: (place: Point) => Point | null,
): void {
  context.fillStyle = "#ff6a2b";
  for (const { column, row } of flames) {
    const point = locate({ x: column, y: row });
    if (point) context.fillRect(point.x - 1, point.y - 1, 2, 2);
  }
}

export function drawPeople(
  context: CanvasRenderingContext2D,
  link: WorldLink,
  pings: readonly Ping[],
  locate: Locate,
): void {
  const circle = (place: Point, radiusPx: number): void => {
    const { x, y } = locate(place);
    context.beginPath();
    context.arc(x, y, radiusPx, 0, TAU);
  };
  for (const { isMe, connected, cursor, seat } of link.players.peek()) {
    if (isMe || !connected || !cursor) continue;
    circle(cursor, 3.2);
    context.fillStyle = seatColour(seat);
    context.fill();
    strokeWith(context, "#16292b", 1.2);
  }
  for (const ping of pings) {
    circle(ping, PING_RADIUS_PX);
    strokeWith(context, "#16292b", 4.5);
    strokeWith(context, seatColour(ping.seat), 2.5);
  }
}

/** Strokes the path as the frame of what is on screen. */
export function strokeView(context: CanvasRenderingContext2D): void {
  strokeWith(context, "rgb(22 41 43 / 45%)", 3);
  strokeWith(context, "#ffffff", 1.4);
}

function strokeWith(context: CanvasRenderingContext2D, colour: string, widthPx: number): void {
  context.strokeStyle = colour;
  context.lineWidth = widthPx;
  context.stroke();
}
