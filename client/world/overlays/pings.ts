/** Pings: rings on the ground with the sender's name, or a marker at the screen's edge that leads to them. */
import type { Ping } from "../../../shared/protocol/messages.ts";
import { playSound } from "../../audio/sounds.ts";
import { seatColour } from "../../player-colours.ts";
import type { Frame } from "../frame.ts";
import { clamp } from "../maths.ts";
import { farScale } from "../things/animal-look.ts";
import type { Point } from "../world-view.ts";
import { edgeMarkerFor } from "./edge-marker.ts";
import { groundCircle } from "./outlines.ts";
import "./pings.css";

const LIFE_MS = 7000;
const RIPPLE_MS = 1100;
const RING_TILES = 2.4;
/** Each player has one at a time; past this many, the oldest goes. */
const MAX_PINGS = 12;

interface Mark extends Ping {
  startMs: number;
  pin: HTMLElement;
  edge: HTMLElement;
}

export class Pings {
  readonly #marks = new Map<string, Mark>();
  readonly #ground: HTMLElement;
  readonly #page: HTMLElement;
  readonly #lookAt: (place: Point) => void;

  /** Pins go in `ground`, under the panels, and edge markers in `page`, over them. */
  constructor(ground: HTMLElement, page: HTMLElement, lookAt: (place: Point) => void) {
    this.#ground = ground;
    this.#page = page;
    this.#lookAt = lookAt;
  }

  get shown(): Ping[] {
    return [...this.#marks.values()];
  }

  add(ping: Ping, nowMs: number): void {
    this.#remove(ping.playerId);
    if (this.#marks.size >= MAX_PINGS) this.#remove(this.shown[0].playerId);
    const pin = this.#ground.appendChild(labelled("div", "ping-pin", ping));
    const edge = this.#page.appendChild(labelled("button", "ping-edge", ping));
    // A player's name stays out of the button's own, where it could pass for a tool's.
    edge.ariaLabel = "Look there";
    edge.title = `Look where ${ping.playerName} is pointing`;
    edge.addEventListener("click", () => {
      this.#lookAt({ x: ping.x, y: ping.y });
      mark.startMs = performance.now();
    });
    const mark = { ...ping, startMs: nowMs, pin, edge };
    this.#marks.set(ping.playerId, mark);
    playSound("ping");
  }

  clear(): void {
    for (const id of this.#marks.keys()) this.#remove(id);
  }

  draw(frame: Frame): void {
    for (const mark of this.#marks.values()) {
      if (frame.nowMs - mark.startMs > LIFE_MS) this.#remove(mark.playerId);
      else drawMark(frame, mark);
    }
  }

  #remove(playerId: string): void {
    const mark = this.#marks.get(playerId);
    mark?.pin.remove();
    mark?.edge.remove();
    this.#marks.delete(playerId);
  }
}

function labelled(tag: "div" | "button", className: string, { playerName, seat }: Ping): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className, hidden: true });
  element.style.setProperty("--seat-colour", seatColour(seat));
  element.appendChild(document.createElement("bdi")).textContent = playerName;
  return element;
}

function drawMark({ camera, terrain, list, nowMs, calm }: Frame, mark: Mark): void {
  const screen = camera.toScreen(mark.x, mark.y);
  const marker = edgeMarkerFor(screen, camera.widthPx, camera.heightPx);
  mark.pin.hidden = marker !== null;
  mark.edge.hidden = marker === null;
  const { x, y } = marker ?? screen;
  (marker ? mark.edge : mark.pin).style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
  if (marker) return mark.edge.style.setProperty("--heading", `${marker.radians.toFixed(2)}rad`);

  const colour = parseInt(seatColour(mark.seat).slice(1), 16);
  const radiusTiles = RING_TILES * farScale(camera.zoom);
  const ring = (share: number, alpha: number, fillAlpha: number): void => {
    const points = groundCircle(terrain, mark, radiusTiles * share);
    list.topOutlines.push({ points, widthPx: 3, colour, alpha, fillAlpha, dashed: false });
  };
  const ripple = clamp(((nowMs - mark.startMs) % RIPPLE_MS) / RIPPLE_MS, 0, 1);
  ring(0.45, 1, 0.3);
  ring(calm ? 1 : 0.45 + ripple, calm ? 0.8 : 1 - ripple, 0);
}
