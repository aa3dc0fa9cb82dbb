/** The parts of a plant that show just now, packed side by side: read as objects, they cost more than drawing them. */
import type { Sprite } from "../sprites/art.ts";
import type { Stamps } from "../sprites/stamps.ts";
import { Role, type Part } from "./build.ts";
import { partAlpha, partScale, type Dress } from "./dress.ts";

const Slot = { x: 0, y: 1, scaleX: 2, scaleY: 3, nearer: 4, leastZoom: 5, alpha: 6, colour: 7, accent: 8 } as const;
const SLOTS = 9;
/** A part fades in over this much zoom. */
const FADE_ZOOM = 0.05;

/** Where and how a plant stands in this frame. Callers keep one and change it. */
export class Stance {
  x = 0.5;
  y = 0.5;
  depth = 0.5;
  scale = 0.5;
  lean = 0.5;
  alpha = 0.5;
  zoom = 0.5;
}

export class Outfit {
  readonly #sprites: Sprite[] = [];
  readonly #values: number[] = [];

  /** `shares` are by role, and `size` is how far it has grown. */
  pack(parts: readonly Part[], { colours, accents }: Dress, shares: readonly number[], size: number): void {
    const values = this.#values;
    let count = 0;
    for (const { role, sprite, x, y, scaleX, scaleY, nearer, leastZoom } of parts) {
      const alpha = partAlpha(role, shares[role]);
      if (alpha === 0) continue;
      const scale = (role === Role.sprout ? 1 : size) * partScale(role, shares[role]);
      const at = count * SLOTS;
      this.#sprites[count++] = sprite;
      values[at + Slot.x] = x * size;
      values[at + Slot.y] = y * size;
      values[at + Slot.scaleX] = scaleX * scale;
      values[at + Slot.scaleY] = scaleY * scale;
      values[at + Slot.nearer] = nearer;
      values[at + Slot.leastZoom] = leastZoom === 0 ? -1 : leastZoom;
      values[at + Slot.alpha] = alpha;
      values[at + Slot.colour] = colours[role];
      values[at + Slot.accent] = accents[role];
    }
    this.#sprites.length = count;
  }

  draw(stamps: Stamps, { x, y, depth, scale, lean, alpha, zoom }: Stance): void {
    const sprites = this.#sprites;
    const values = this.#values;
    for (let part = 0, at = 0; part < sprites.length; part++, at += SLOTS) {
      const nearness = (zoom - values[at + Slot.leastZoom]) / FADE_ZOOM;
      if (nearness <= 0) continue;
      const nearer = values[at + Slot.nearer];
      const down = values[at + Slot.y] * scale;
      // A clump beside a herb is on the ground, and does not swing with the herb's top.
      const across = values[at + Slot.x] * scale - (nearer === 0 ? down * lean : 0);
      const shown = alpha * values[at + Slot.alpha] * Math.min(1, nearness);
      stamps.add(sprites[part], x + across, y + down, depth + nearer, values[at + Slot.scaleY] * scale, shown);
      stamps.widened(values[at + Slot.scaleX] * scale).leaning(lean);
      stamps.toned(values[at + Slot.colour], values[at + Slot.accent]);
    }
  }
}
