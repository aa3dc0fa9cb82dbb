/** The globe's pixels. Which row and column each shows is worked out once for a tilt, so a turn is only a shift. */
import { Globe, globeLight, type Spot } from "../../../shared/protocol/maps/globe.ts";
import { clamp, smoothstep } from "../maths.ts";
import { SKIN } from "./globe-skin.ts";

const AIR = { red: 170, green: 222, blue: 255 };
/** What the night takes from each colour. */
const NIGHT = { red: 0.62, green: 0.56, blue: 0.36 };

/** Where the sun is overhead, and how dark the other side is drawn, from 0 to 1. */
export interface Night {
  sun: Spot;
  strength: number;
}

export class GlobeBall {
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  readonly sidePx: number;
  readonly #spots: (Spot & { at: number; light: number; haze: number; row: number; column: number })[] = [];
  #facingRow = NaN;

  constructor(sidePx: number) {
    this.sidePx = sidePx;
    this.pixels = new Uint8ClampedArray(sidePx * sidePx * 4);
    const radiusPx = sidePx / 2;
    for (let pixel = 0; pixel < sidePx * sidePx; pixel++) {
      const x = ((pixel % sidePx) + 0.5) / radiusPx - 1;
      const y = (Math.floor(pixel / sidePx) + 0.5) / radiusPx - 1;
      const opacity = clamp((1 - Math.hypot(x, y)) * radiusPx, 0, 1);
      if (opacity === 0) continue;
      const z = Math.sqrt(1 - x * x - y * y);
      this.pixels[pixel * 4 + 3] = 255 * opacity;
      const look = { light: globeLight({ x, y, z }), haze: 0.35 * smoothstep(0.5, 0, z) };
      this.#spots.push({ x, y, z, at: pixel * 4, ...look, row: 0, column: 0 });
    }
  }

  /** `across` and `down` say what faces the viewer, as shares of the map. */
  paint(skin: Int32Array, across: number, down: number, { sun, strength }: Night): void {
    const { pixels } = this;
    this.#tiltTo(Math.round(down * SKIN.height));
    const turn = across * SKIN.width;
    for (const { x, y, z, at, light, haze, row, column } of this.#spots) {
      const colour = skin[row * SKIN.width + (((column + turn) | 0) % SKIN.width)];
      const dark = strength * clamp(0.5 - 3 * (x * sun.x + y * sun.y + z * sun.z), 0, 1);
      const kept = light * (1 - haze);
      pixels[at] = ((colour >> 16) * kept + AIR.red * haze) * (1 - dark * NIGHT.red);
      pixels[at + 1] = (((colour >> 8) & 0xff) * kept + AIR.green * haze) * (1 - dark * NIGHT.green);
      pixels[at + 2] = ((colour & 0xff) * kept + AIR.blue * haze) * (1 - dark * NIGHT.blue);
    }
  }

  #tiltTo(facingRow: number): void {
    if (facingRow === this.#facingRow) return;
    this.#facingRow = facingRow;
    const globe = new Globe(SKIN, { x: 0, y: facingRow });
    for (const spot of this.#spots) {
      const { x, y } = globe.placeAt(spot.x, spot.y);
      spot.column = x;
      spot.row = Math.min(SKIN.height - 1, y | 0);
    }
  }
}
