/** A pool of sprites to draw, packed in typed arrays: as objects, a crowd's worth cost more to read than to draw. */
import type { Sprite } from "./art.ts";

/** Where each number lies within a stamp's run of `values`. The point is in the picture. */
export const Field = {
  x: 0,
  y: 1,
  scaleX: 2,
  scaleY: 3,
  lean: 4,
  tint: 5,
  alpha: 6,
  dyed: 7,
  turn: 8,
  cut: 9,
  leaves: 10,
  glows: 11,
} as const;
export const FIELDS_PER_STAMP = 12;

/** What a tint does: multiplies the sprite, replaces its green, or colours its grey tones. */
export const Dye = { none: 0, toned: 0x40, green: 0xff } as const;

const FIRST_CAPACITY = 256;

/** A colour for a sprite's greens to turn, and how far, in six bits each: a float holds 24 exactly. */
export function leafColour(colour: number, share: number): number {
  return ((share * 63) << 18) | ((colour >> 18) << 12) | (((colour >> 10) & 63) << 6) | ((colour >> 2) & 63);
}

export class Stamps {
  count = 0;
  readonly sprites: Sprite[] = [];
  values = new Float32Array(FIRST_CAPACITY * FIELDS_PER_STAMP);
  /** The depth of the place that each stands on. */
  depths = new Float32Array(FIRST_CAPACITY);

  /** Adds one, upright and untinted. The methods below adjust the last one added. */
  add(sprite: Sprite, x: number, y: number, depth: number, scale: number, alpha: number): this {
    if (this.count === this.depths.length) {
      this.values = doubled(this.values);
      this.depths = doubled(this.depths);
    }
    const { values } = this;
    const at = this.count * FIELDS_PER_STAMP;
    values[at + Field.x] = x;
    values[at + Field.y] = y;
    values[at + Field.scaleX] = scale;
    values[at + Field.scaleY] = scale;
    values[at + Field.lean] = values[at + Field.dyed] = values[at + Field.turn] = values[at + Field.cut] = 0;
    values[at + Field.leaves] = values[at + Field.glows] = 0;
    values[at + Field.tint] = 0xffffff;
    values[at + Field.alpha] = alpha;
    this.depths[this.count] = depth;
    this.sprites[this.count++] = sprite;
    return this;
  }

  /** Adds one that another pool has, fainter. */
  copy(from: Stamps, stamp: number, alpha: number): void {
    this.add(from.sprites[stamp], 0, 0, from.depths[stamp], 1, 1);
    const at = (this.count - 1) * FIELDS_PER_STAMP;
    this.values.set(from.values.subarray(stamp * FIELDS_PER_STAMP, (stamp + 1) * FIELDS_PER_STAMP), at);
    this.values[at + Field.alpha] *= alpha;
  }

  tinted(colour: number): this {
    this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.tint] = colour;
    return this;
  }

  /** Shifts its top to the right by this fraction of its height. */
  leaning(lean: number): this {
    this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.lean] = lean;
    return this;
  }

  /** Has the tint replace the sprite's green, instead of multiplying all of it. */
  dyedIf(dyed: boolean): this {
    if (dyed) this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.dyed] = Dye.green;
    return this;
  }

  /** Takes what `leafColour` packs. */
  leaved(leaves: number): this {
    this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.leaves] = leaves;
    return this;
  }

  /** Colours a grey plant part. Its palest tones take the accent, as `leafColour` packs it. */
  toned(colour: number, accent: number): this {
    this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.dyed] = Dye.toned;
    return this.tinted(colour).leaved(accent);
  }

  /** Gives it a scale across of its own. */
  widened(scaleX: number): this {
    this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.scaleX] = scaleX;
    return this;
  }

  /** Keeps night from darkening it. */
  glowing(): this {
    this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.glows] = 1;
    return this;
  }

  stretched(taller: number): this {
    this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.scaleY] *= taller;
    return this;
  }

  /** Clockwise, about its anchor. */
  turned(radians: number): this {
    this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.turn] = radians;
    return this;
  }

  /** Leaves out this share of its height, from the bottom. */
  cut(share: number): this {
    this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.cut] = share;
    return this;
  }

  mirroredIf(mirrored: boolean): this {
    if (mirrored) this.values[(this.count - 1) * FIELDS_PER_STAMP + Field.scaleX] *= -1;
    return this;
  }
}

function doubled(values: Float32Array): Float32Array<ArrayBuffer> {
  const larger = new Float32Array(values.length * 2);
  larger.set(values);
  return larger;
}
