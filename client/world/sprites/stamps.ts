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

/** What a tint does: multiplies the sprite, replaces its green, or colours its grey tones but the palest, which take its `leaves`. */
export const Dye = { none: 0, toned: 0x40, green: 0xff } as const;

const FIRST_CAPACITY = 256;
const fetched = new Float64Array(1);

export class Stamps {
  count = 0;
  readonly sprites: Sprite[] = [];
  values = new Float32Array(FIRST_CAPACITY * FIELDS_PER_STAMP);
  /** The depth of the place that each stands on. */
  depths = new Float32Array(FIRST_CAPACITY);

  /** Makes room for this many more, for a caller that writes their fields itself. */
  reserve(more: number): void {
    while (this.count + more > this.depths.length) {
      this.values = doubled(this.values, Float32Array);
      this.depths = doubled(this.depths, Float32Array);
    }
  }

  /**
   * Reads these into the processor's cache. A loop this short waits for many at once, where one that draws them waits
   * for each in turn. The sum is kept only so that the compiler keeps the reads.
   */
  fetch(order: Uint32Array, from: number, to: number): void {
    const { values, depths, sprites } = this;
    let sum = 0;
    for (let turn = from; turn < to; turn++) {
      const stamp = order[turn];
      const at = stamp * FIELDS_PER_STAMP;
      if (sprites[stamp] !== undefined) sum += depths[stamp] + values[at] + values[at + FIELDS_PER_STAMP - 1];
    }
    fetched[0] = sum;
  }

  /** Adds one, upright and untinted. The methods below adjust the last one added. */
  add(sprite: Sprite, x: number, y: number, depth: number, scale: number, alpha: number): this {
    if (this.count === this.depths.length) this.reserve(1);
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
    for (let field = 0; field < FIELDS_PER_STAMP; field++)
      this.values[at + field] = from.values[stamp * FIELDS_PER_STAMP + field];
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

export function doubled<Values extends Float32Array | Float64Array>(
  values: Values,
  Kind: new (length: number) => Values,
): Values {
  const larger = new Kind(values.length * 2);
  larger.set(values);
  return larger;
}
