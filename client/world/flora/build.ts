/** A plant's parts, as they stand when it is fully grown. Sizes are pixels at zoom 1, from its foot. */
import type { Sprite } from "../sprites/art.ts";

/** What a part is, which decides its colour and when it shows. Limbs and snow on them show as the leaves thin. */
export const Role = { wood: 0, limbs: 1, snow: 2, leaf: 3, blossom: 4, fruit: 5, thorn: 6, sprout: 7 } as const;
export const ROLES = 8;

export interface Part {
  role: number;
  sprite: Sprite;
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  /** How many tiles nearer the viewer than the plant's foot it stands. */
  nearer: number;
  /** It is left out when the view is further off than this zoom. */
  leastZoom: number;
}

export class Build {
  /** From back to front. */
  parts: Part[] = [];
  width = 0;
  height = 0;
  /** How high the crown begins. */
  base = 0;
  /** How far it leans of itself, and how far in the wind, as shares of its height. */
  lean = 0;
  sway = 0;
  hasShadow = true;

  /** The methods below adjust the last part added. */
  add(role: number, sprite: Sprite, x: number, y: number, scaleX: number, scaleY = scaleX): this {
    this.parts.push({ role, sprite, x, y, scaleX, scaleY, nearer: 0, leastZoom: 0 });
    return this;
  }

  /** Stretches a part that is anchored at its middle to this size. */
  fit(role: number, sprite: Sprite, x: number, y: number, width: number, height: number): this {
    return this.add(role, sprite, x, y, width / sprite.width, height / sprite.height);
  }

  seenFrom(zoom: number): this {
    this.parts[this.parts.length - 1].leastZoom = zoom;
    return this;
  }

  nearerBy(tiles: number): this {
    this.parts[this.parts.length - 1].nearer = tiles;
    return this;
  }
}
