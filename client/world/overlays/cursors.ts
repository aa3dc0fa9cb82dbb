/** Other players' cursors. The pointer and name are page elements, for sharp text; the brush lies on the ground. */
import type { Cursor } from "../../../shared/protocol/presence.ts";
import type { Player } from "../../net/world-link.ts";
import { seatColour } from "../../player-colours.ts";
import type { Frame } from "../frame.ts";
import { easeShare, mix } from "../maths.ts";
import type { Point } from "../world-view.ts";
import { activityOf } from "./cursor-label.ts";
import "./cursors.css";
import { brushOutlines } from "./outlines.ts";

const EASE_MS = 90;

interface Marker extends Point {
  element: HTMLElement;
  label: HTMLElement;
}

export class Cursors {
  readonly #parent: HTMLElement;
  readonly #markers = new Map<string, Marker>();

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  draw(frame: Frame, players: readonly Player[]): void {
    const shown = new Set<string>();
    for (const player of players) {
      if (player.isMe || !player.connected || !player.cursor) continue;
      shown.add(player.id);
      this.#drawOne(frame, player, player.cursor);
    }
    for (const [id, { element }] of this.#markers) {
      if (shown.has(id)) continue;
      element.remove();
      this.#markers.delete(id);
    }
  }

  #drawOne({ camera, terrain, list, elapsedMs }: Frame, { id, name, seat }: Player, cursor: Cursor): void {
    const marker = this.#markers.get(id) ?? this.#create(id, cursor);
    const share = easeShare(elapsedMs, EASE_MS);
    marker.x = mix(cursor.x + terrain.projection.shortest(marker.x - cursor.x), cursor.x, share);
    marker.y = mix(marker.y, cursor.y, share);

    const colour = seatColour(seat);
    const text = `${name} · ${activityOf(cursor.brush)}`;
    const { x, y } = camera.toScreen(marker.x, marker.y);
    if (marker.label.textContent !== text) marker.label.textContent = text;
    marker.element.style.setProperty("--seat-colour", colour);
    marker.element.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
    if (cursor.brush)
      list.topOutlines.push(...brushOutlines(terrain, marker, cursor.brush, parseInt(colour.slice(1), 16)));
  }

  #create(id: string, { x, y }: Point): Marker {
    const element = this.#parent.appendChild(document.createElement("div"));
    element.className = "world-cursor";
    const marker = { x, y, element, label: element.appendChild(document.createElement("span")) };
    this.#markers.set(id, marker);
    return marker;
  }
}
