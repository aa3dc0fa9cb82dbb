/** The land, sampled at the same number of points whatever its size: one for each pixel of the thumbnail's ground. */
import { Cover } from "../../content/states.ts";
import type { Globe } from "../../protocol/maps/globe.ts";
import { clamp } from "../core/maths.ts";
import type { Land } from "../land/land.ts";

/** Points along the longer side, from one edge of the map to the other. */
export const POINTS = 225;

export interface Fields {
  tilesPerPoint: number;
  /** The last points on the map. Past them, its edge repeats. */
  lastColumn: number;
  lastRow: number;
  rockLine: number;
  /** How much a slope up towards the later rows faces the sun. */
  sunDown: number;
  /** In tiles. */
  surface: Float32Array;
  depth: Float32Array;
  /** The share of water at a point, close to it, and in its wider surroundings. */
  wet: Float32Array;
  nearWater: Float32Array;
  damp: Float32Array;
  /** Trees for each tile, round about. */
  woods: Float32Array;
}

const createField = (): Float32Array => new Float32Array(POINTS * POINTS);

type Samples = Pick<Fields, "surface" | "depth" | "wet" | "woods">;

export function sampleLand(land: Land): Fields {
  const { width, height } = land.topology;
  const tilesPerPoint = Math.max(width, height) / (POINTS - 1);
  const samples = createSamples();
  for (let point = 0; point < POINTS * POINTS; point++) {
    const x = clamp((point % POINTS) * tilesPerPoint - 0.5, 0, width - 1.001);
    const y = clamp(Math.floor(point / POINTS) * tilesPerPoint - 0.5, 0, height - 1.001);
    samplePoint(land, samples, point, x, y);
  }
  const [lastColumn, lastRow] = [width, height].map((tiles) => Math.round(tiles / tilesPerPoint));
  return { ...soften(samples, tilesPerPoint), lastColumn, lastRow, rockLine: land.rockLine, sunDown: -0.38 };
}

/** The points lie on the picture, and the globe just fits among them. */
export function sampleGlobe(land: Land, globe: Globe): Fields {
  const last = POINTS - 1;
  const samples = createSamples();
  for (let point = 0; point < POINTS * POINTS; point++) {
    const { x, y } = globe.placeAt((2 * (point % POINTS)) / last - 1, (2 * Math.floor(point / POINTS)) / last - 1);
    samplePoint(land, samples, point, x - 0.5, y - 0.5);
  }
  const tilesPerPoint = land.topology.width / (Math.PI * last);
  // On a small planet, each tile would show as a facet.
  if (tilesPerPoint < 0.5) samples.surface = blur(samples.surface, Math.round(0.5 / tilesPerPoint));
  return { ...soften(samples, tilesPerPoint), lastColumn: last, lastRow: last, rockLine: land.rockLine, sunDown: 0.38 };
}

function createSamples(): Samples {
  return { surface: createField(), depth: createField(), wet: createField(), woods: createField() };
}

function soften(
  samples: Samples,
  tilesPerPoint: number,
): Samples & Pick<Fields, "tilesPerPoint" | "nearWater" | "damp"> {
  const reach = (tiles: number): number => clamp(Math.round(tiles / tilesPerPoint), 1, 16);
  const nearWater = blur(samples.wet, reach(2));
  return {
    ...samples,
    tilesPerPoint,
    // Where a point stands for many tiles, ridges would come out as needles.
    surface: tilesPerPoint > 3 ? blur(samples.surface, 1) : samples.surface,
    nearWater,
    damp: blur(nearWater, reach(10)),
    woods: blur(samples.woods, reach(4)),
  };
}

/** A point is a blend of the four tiles around it. */
function samplePoint(
  { topology, elevation, water, cover }: Land,
  { surface, depth, wet, woods }: Samples,
  point: number,
  x: number,
  y: number,
): void {
  const [across, down] = [x - Math.floor(x), y - Math.floor(y)];
  for (let corner = 0; corner < 4; corner++) {
    const tile = topology.tileAt(x + (corner & 1), y + (corner >> 1));
    const weight = (corner & 1 ? across : 1 - across) * (corner & 2 ? down : 1 - down);
    surface[point] += weight * (elevation[tile] + water[tile]);
    if (water[tile] > 0) {
      depth[point] += weight * water[tile];
      wet[point] += weight;
    } else if (cover[tile] !== Cover.none && cover[tile] !== Cover.boulder) woods[point] += weight;
  }
}

function blur(field: Float32Array, reach: number): Float32Array {
  const [turned, blurred] = [createField(), createField()];
  for (let row = 0; row < POINTS; row++) blurRow(field, turned, row, reach);
  for (let row = 0; row < POINTS; row++) blurRow(turned, blurred, row, reach);
  return blurred;
}

/** A running mean along a row, written out as a column. Off the map, the edge repeats. */
function blurRow(field: Float32Array, turned: Float32Array, row: number, reach: number): void {
  const first = row * POINTS;
  const last = first + POINTS - 1;
  let sum = field[first] * reach;
  for (let at = first; at <= first + reach; at++) sum += field[at];
  for (let at = first, out = row; at <= last; at++, out += POINTS) {
    turned[out] = sum / (2 * reach + 1);
    sum += field[Math.min(last, at + reach + 1)] - field[Math.max(first, at - reach)];
  }
}
