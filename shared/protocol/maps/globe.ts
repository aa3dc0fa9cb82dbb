/** A planet's map wrapped round a ball of radius 1, seen from far off with north up. */
import { arcTangent, cosine, sine } from "../../content/exact-maths.ts";
import type { WorldSize } from "../chunks.ts";

interface Place {
  x: number;
  y: number;
}

/** From the ball's centre: x to the right, y down, and z towards the viewer. The far side has z below 0. */
export interface Spot extends Place {
  z: number;
}

export class Globe {
  readonly #size: WorldSize;
  readonly #facingX: number;
  readonly #radiansPerTile: number;
  readonly #sinTilt: number;
  readonly #cosTilt: number;

  /** `facing` is the place on the map that is nearest the viewer. */
  constructor(size: WorldSize, facing: Place) {
    this.#size = size;
    this.#facingX = facing.x;
    this.#radiansPerTile = Math.PI / size.height;
    this.#sinTilt = cosine(facing.y * this.#radiansPerTile);
    this.#cosTilt = sine(facing.y * this.#radiansPerTile);
  }

  spotOf({ x, y }: Place): Spot {
    const east = (x - this.#facingX) * this.#radiansPerTile;
    const north = cosine(y * this.#radiansPerTile);
    const fromAxis = sine(y * this.#radiansPerTile);
    const outward = fromAxis * cosine(east);
    return {
      x: fromAxis * sine(east),
      y: outward * this.#sinTilt - north * this.#cosTilt,
      z: outward * this.#cosTilt + north * this.#sinTilt,
    };
  }

  /** The place seen at a point of the disc. Beyond the rim, it is the place on the rim in that direction. */
  placeAt(right: number, down: number): Place {
    const beyond = Math.max(1, Math.sqrt(right * right + down * down));
    const [x, y] = [right / beyond, down / beyond];
    const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
    const north = z * this.#sinTilt - y * this.#cosTilt;
    const outward = z * this.#cosTilt + y * this.#sinTilt;
    const { width } = this.#size;
    return {
      x: (this.#facingX + arcTangent(x, outward) / this.#radiansPerTile + width) % width,
      y: arcTangent(Math.sqrt(x * x + outward * outward), north) / this.#radiansPerTile,
    };
  }
}

/** What to multiply a colour by, for the ball to look round and lit from the upper left. */
export function globeLight({ x, y, z }: Spot): number {
  return 0.6 + 0.5 * Math.max(-0.2, 0.76 * z - 0.46 * x - 0.46 * y);
}
