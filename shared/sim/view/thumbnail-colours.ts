/** The colours of the thumbnail's ground and of its cut sides. They follow the client's ground and slab shaders. */
import { highlandRiseOf } from "../../protocol/maps/bands.ts";
import { clamp, length, lerp, scramble, smoothstep } from "../core/maths.ts";
import { mixColours, rampColour, scaleColour } from "./thumbnail-canvas.ts";
import { POINTS, type Fields } from "./thumbnail-fields.ts";

const STRAW_TO_LUSH = [0xd0c070, 0xb0c062, 0x8cb956, 0x6aad50, 0x52a054];
const SHALLOW_TO_DEEP = [0x8fdcc6, 0x4dc9c9, 0x2f9fc7, 0x2883bb, 0x2473b3];
const FOREST_FLOOR = 0x35784a;
const ALPINE_TURF = 0x8aab68;
const SAND = 0xedd69c;
const ROCK = 0x96948e;
const SNOW = 0xe6ebf5;
const TOPSOIL = 0x6b4a33;
const CLAY_BEDS = [0xa8784f, 0x916345, 0xba8f61];
const BEDROCK = 0x736361;

const LOWEST_CRAG_TILES = 8;
const ROCK_LINE_TILES = 19;
const SNOW_LINE_TILES = 23.5;
const DEEP_WATER_TILES = 3;

const DAPPLE_SIDE = 80;
const DAPPLES = new Float32Array(DAPPLE_SIDE * DAPPLE_SIDE).map((_, at) => scramble(at + 1) / 0x8000_0000 - 1);

/** Noise from −1 to 1, for x and y below DAPPLE_SIDE − 1. The terrain's noise is finer, but would double the work. */
function dapple(x: number, y: number): number {
  const at = (y | 0) * DAPPLE_SIDE + (x | 0);
  const across = x - (x | 0);
  const far = lerp(DAPPLES[at], DAPPLES[at + 1], across);
  return lerp(far, lerp(DAPPLES[at + DAPPLE_SIDE], DAPPLES[at + DAPPLE_SIDE + 1], across), y - (y | 0));
}

export function groundColour(fields: Fields, column: number, row: number): number {
  const { surface, tilesPerPoint, rockLine } = fields;
  const point = row * POINTS + column;
  const water = smoothstep(0.25, 0.75, fields.wet[point]);
  const waterColour = water > 0 ? rampColour(SHALLOW_TO_DEEP, fields.depth[point] / DEEP_WATER_TILES) : 0;
  if (water === 1) return waterColour;

  const height = surface[point];
  const inner = clamp(row, 1, POINTS - 2) * POINTS + clamp(column, 1, POINTS - 2);
  const slopeX = (surface[inner + 1] - surface[inner - 1]) / (2 * tilesPerPoint);
  const slopeY = (surface[inner + POINTS] - surface[inner - POINTS]) / (2 * tilesPerPoint);
  const patches = dapple(row / 13, column / 13);
  const mottle = dapple(column / 3.1, row / 3.1);
  const shade = smoothstep(0, 0.14, fields.woods[point]);
  const moisture = 0.4 + Math.min(0.5, fields.damp[point] * 1.5) + patches * 0.16 + mottle * 0.07 + shade * 0.38;
  let colour = rampColour(STRAW_TO_LUSH, moisture);
  if (shade > 0) colour = mixColours(colour, FOREST_FLOOR, shade * 0.62);
  if (Number.isFinite(rockLine)) colour = bandColour(colour, height, rockLine, mottle);
  else if (height > LOWEST_CRAG_TILES) colour = highlandColour(colour, height, length(slopeX, slopeY), mottle);
  const sand = smoothstep(0.03, 0.22, fields.nearWater[point]);
  if (sand > 0) colour = mixColours(colour, SAND, sand);
  // The sun is at the upper left. Blue shade would turn sand grey.
  const sunward = slopeX * 0.92 + slopeY * fields.sunDown;
  const sun = ((1.16 * sunward) / (0.38 + Math.abs(sunward))) * (1 - 0.7 * sand);
  colour = lit(colour, clamp(sun, -1, 1));
  return water > 0 ? mixColours(colour, waterColour, water) : colour;
}

function highlandColour(turf: number, height: number, steepness: number, mottle: number): number {
  const alpine = mixColours(turf, ALPINE_TURF, smoothstep(13, ROCK_LINE_TILES, height) * 0.7);
  const crag = (steepness - 0.5) * 7 * smoothstep(LOWEST_CRAG_TILES, 15, height);
  const rocky = mixColours(alpine, ROCK, smoothstep(-0.7, 0.7, height - ROCK_LINE_TILES + crag + mottle * 1.6));
  return mixColours(rocky, SNOW, smoothstep(-0.4, 0.4, height - SNOW_LINE_TILES - mottle * 1.4));
}

/** On land with bands, rock shows just where it cannot be walked on. */
function bandColour(turf: number, height: number, rockLine: number, mottle: number): number {
  const level = height - highlandRiseOf(rockLine, ROCK_LINE_TILES);
  const alpine = mixColours(turf, ALPINE_TURF, smoothstep(13, ROCK_LINE_TILES, level) * 0.7);
  const rocky = mixColours(alpine, ROCK, smoothstep(0, 0.1, height - rockLine));
  return mixColours(rocky, SNOW, smoothstep(-0.4, 0.4, level - SNOW_LINE_TILES - mottle * 1.4));
}

/** Warm in the sun, and blue in the shade. */
function lit(colour: number, sun: number): number {
  if (sun > 0) return scaleColour(colour, 1 + sun * 0.25, 1 + sun * 0.14, 1 + sun * 0.1);
  return scaleColour(colour, 1 + sun * 0.6, 1 + sun * 0.36, 1 + sun * 0.12);
}

export interface Cut {
  /** The colour of the ground above. */
  top: number;
  /** Pixels from the near corner: the left face is lit, and the right one in shade. */
  across: number;
  /** In pixels. */
  height: number;
  waterDepth: number;
}

/** Earth in section, some pixels below the surface: a lip of turf, topsoil, beds of clay, then stone. */
export function sideColour({ top, across, height, waterDepth }: Cut, below: number): number {
  const wave = dapple((across + POINTS) / 17, 0);
  const share = below / height;
  let colour = rampColour(CLAY_BEDS, Math.abs((((below + 4 + wave * 1.5) / 4) % 2) - 1));
  colour = mixColours(colour, BEDROCK, smoothstep(0.68, 0.76, share + wave * 0.08));
  colour = mixColours(TOPSOIL, colour, smoothstep(3, 4.5, below + wave));
  colour = mixColours(scaleColour(top, 0.8, 0.8, 0.8), colour, smoothstep(1, 2.2, below - waterDepth));
  const light = 1 - 0.22 * share;
  return across <= 0
    ? scaleColour(colour, light, light * 0.98, light * 0.95)
    : scaleColour(colour, light * 0.62, light * 0.65, light * 0.76);
}
