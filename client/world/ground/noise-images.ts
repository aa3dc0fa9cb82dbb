/** Two repeating images of noise, so that the ground's shader looks its randomness up instead of computing it. */
import { clamp, hash, noise } from "../maths.ts";

export const NOISE_SIDE_PX = 512;

type Pixels = Uint8ClampedArray;

/** Laid on the map. Red is broad, green is middling, blue is fine, and alpha is the light on the faces of crags. */
export function makeMottle(): Uint8Array {
  const pixels = new Uint8ClampedArray(NOISE_SIDE_PX * NOISE_SIDE_PX * 4);
  fill(pixels, 0, (x, y) => 0.65 * tiled(x, y, 9, 9, 1) + 0.35 * tiled(x + y, y, 19, 19, 2));
  fill(pixels, 1, (x, y) => 0.68 * tiled(x, y, 23, 23, 3) + 0.32 * tiled(x, x + y, 43, 43, 4));
  fill(pixels, 2, (x, y) => 0.6 * tiled(x, y, 61, 61, 5) + 0.4 * tiled(x + y, y, 89, 89, 6));
  const [broadFacets, fineFacets] = [mosaic(13), mosaic(31)];
  fill(pixels, 3, (x, y) => 0.6 * broadFacets(x, y) + 0.4 * fineFacets(x, y));
  return new Uint8Array(pixels.buffer);
}

/** Laid flat on the screen. Red is blades of grass, green is dabs of a brush, blue is ripples, and alpha is grit. */
export function makeBrushwork(): Uint8Array {
  const pixels = new Uint8ClampedArray(NOISE_SIDE_PX * NOISE_SIDE_PX * 4);
  fill(pixels, 1, () => 0.5);
  fill(pixels, 3, (x, y) => tiled(x, y, 131, 197, 9));
  for (let dab = 0; dab < 5200; dab++) {
    const tone = 255 * hash(dab, 0, 12);
    const radiusPx = 6 + 9 * hash(dab, 0, 13);
    stamp(dab, 0, radiusPx, radiusPx * 0.38, 0, (at, strength) => {
      pixels[at + 1] += (tone - pixels[at + 1]) * clamp(strength * 4, 0, 0.85);
    });
  }
  for (let dash = 0; dash < 420; dash++) {
    stamp(dash + 20_000, 0, 8 + 14 * hash(dash, 0, 15), 2, 0, (at, strength) => {
      pixels[at + 2] = Math.max(pixels[at + 2], 255 * strength);
    });
  }
  for (let clump = 0; clump < 520; clump++) {
    for (let blade = -1; blade <= 1; blade++) {
      const lengthPx = 4 + 3 * hash(clump, blade, 14) - Math.abs(blade) * 0.5;
      stamp(clump + 9000, blade * 2.8, 1.5, lengthPx, blade * -0.38 - 0.1, (at, strength) => {
        pixels[at] = Math.max(pixels[at], 255 * strength);
      });
    }
  }
  return new Uint8Array(pixels.buffer);
}

function tiled(x: number, y: number, columns: number, rows: number, salt: number): number {
  return noise(x * columns, y * rows, salt, columns, rows);
}

/** One flat tone for each cell of an irregular mosaic. */
function mosaic(cells: number): (x: number, y: number) => number {
  // A border of cells from the far sides makes it repeat.
  const side = cells + 2;
  const tones = Float64Array.from({ length: side * side }, (_, cell) =>
    hash(((cell % side) + cells - 1) % cells, (Math.floor(cell / side) + cells - 1) % cells, cells),
  );
  const centresX = tones.map((tone, cell) => (cell % side) - 1 + ((tone * 61) % 1));
  const centresY = tones.map((tone, cell) => Math.floor(cell / side) - 1 + ((tone * 977) % 1));
  return (x, y) => {
    const corner = Math.floor(y * cells) * side + Math.floor(x * cells);
    let nearest = Infinity;
    let tone = 0;
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        const cell = corner + row * side + column;
        const offsetX = centresX[cell] - x * cells;
        const offsetY = centresY[cell] - y * cells;
        const distance = offsetX * offsetX + offsetY * offsetY;
        if (distance < nearest) {
          nearest = distance;
          tone = tones[cell];
        }
      }
    }
    return tone;
  };
}

function fill(pixels: Pixels, channel: number, valueAt: (x: number, y: number) => number): void {
  for (let row = 0; row < NOISE_SIDE_PX; row++) {
    for (let column = 0; column < NOISE_SIDE_PX; column++) {
      pixels[(row * NOISE_SIDE_PX + column) * 4 + channel] = 255 * valueAt(column / NOISE_SIDE_PX, row / NOISE_SIDE_PX);
    }
  }
}

/** Visits the pixels of a leaning ellipse at a place picked by `seed`, with a strength of 1 at its centre. */
function stamp(
  seed: number,
  shiftPx: number,
  radiusX: number,
  radiusY: number,
  lean: number,
  visit: (at: number, strength: number) => void,
): void {
  const centreX = (1 + hash(seed, 0, 10)) * NOISE_SIDE_PX + shiftPx;
  const centreY = (1 + hash(seed, 0, 11)) * NOISE_SIDE_PX;
  const reachX = radiusX + Math.abs(lean) * radiusY;
  for (let y = Math.floor(centreY - radiusY); y <= centreY + radiusY; y++) {
    for (let x = Math.floor(centreX - reachX); x <= centreX + reachX; x++) {
      const across = (x - centreX - lean * (y - centreY)) / radiusX;
      const down = (y - centreY) / radiusY;
      const strength = 1 - Math.sqrt(across * across + down * down);
      if (strength > 0) visit(((y % NOISE_SIDE_PX) * NOISE_SIDE_PX + (x % NOISE_SIDE_PX)) * 4, strength);
    }
  }
}
