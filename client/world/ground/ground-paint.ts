/** Turns the terrain into the four images, a pixel to a tile, that the ground's shader reads. */
import type { Rules } from "../../../shared/content/rules.ts";
import { LOWEST_GROUND } from "../../../shared/content/water.ts";
import { CHUNK_TILES, chunkCount, chunkOrigin } from "../../../shared/protocol/chunks.ts";
import { flyLineOf, highlandRiseOf, rockLineOf } from "../../../shared/protocol/maps/bands.ts";
import { clamp, mixColours, rampColour, smoothstep } from "../maths.ts";
import { paintCurrent, paintGrass } from "./change-paint.ts";
import { FIELD_SIDE, Fields, SHORE_REACH_TILES } from "./fields.ts";
import { Growth } from "./growth.ts";
import { INFLUENCE_TILES, type Terrain } from "./terrain.ts";

const STRAW_TO_LUSH = [0xd0c070, 0xb0c062, 0x8cb956, 0x6aad50, 0x52a054];
const FOREST_FLOOR = 0x35784a;
const BARE_EARTH = 0xb08e5e;
const ALPINE_TURF = 0x8aab68;

/** Ground where nothing grows is drawn as if grazed this far, which leaves a little of its biome's colour. */
const BARREN_AS_GRAZED = 0.6;

const ROCK_LINE_TILES = 19;
const SNOW_LINE_TILES = 23.5;
const DEEP_WATER_TILES = 2.4;

/** With a `rockLine`, rock shows just where it cannot be walked on; with a `flyLine`, snow where nothing can fly. */
export interface GroundLook {
  rockLine: number;
  flyLine: number;
  hasGrass: boolean;
  /** Snow then lies only where the climate lays it, and not on every peak. */
  hasClimate?: boolean;
}

const PLAIN_LOOK: GroundLook = { rockLine: Infinity, flyLine: Infinity, hasGrass: false };

export function lookOf(rules: Rules): GroundLook {
  return {
    rockLine: rockLineOf(rules),
    flyLine: flyLineOf(rules),
    hasGrass: rules.grass === "on",
    hasClimate: rules.climate === "on",
  };
}

export class GroundPaint {
  /** Height + 64 tiles in red, and its fraction in green. */
  readonly heights: Uint8Array;
  /** The colour of the turf, and in alpha its light: 0.5 on the flat. */
  readonly turf: Uint8Array;
  /** Shore distance, water depth, rock and snow. Each but depth has its edge at 0.5. */
  readonly materials: Uint8Array;
  /** What is always changing: the current in red and green, white water in blue, and how bare it is grazed in alpha. */
  readonly changes: Uint8Array;
  /** By chunk: goes up with any change to the images, even of grass alone. */
  readonly touches: Uint32Array;
  /** By chunk: how many times it has been painted. */
  readonly revisions: Uint32Array;
  /** The sum of the touches. */
  revision = 0;
  readonly growth: Growth;
  readonly #terrain: Terrain;
  readonly #look: GroundLook;
  readonly #fields = new Fields();

  constructor(terrain: Terrain, look: GroundLook = PLAIN_LOOK) {
    this.#look = look;
    this.#terrain = terrain;
    this.growth = new Growth(terrain);
    this.heights = new Uint8Array(terrain.width * terrain.height * 4);
    this.turf = new Uint8Array(this.heights.length);
    this.materials = new Uint8Array(this.heights.length);
    this.changes = new Uint8Array(this.heights.length);
    this.touches = new Uint32Array(chunkCount(terrain));
    this.revisions = new Uint32Array(chunkCount(terrain));
  }

  /** Repaints changed chunks until the time is spent. A chunk's first coat never waits, so the map has no holes. */
  repaint(budgetMs: number): void {
    const deadlineMs = performance.now() + budgetMs;
    for (const chunk of this.#terrain.unpainted) {
      if (this.revisions[chunk] > 0 && performance.now() > deadlineMs) continue;
      this.#terrain.unpainted.delete(chunk);
      this.#paintChunk(chunk);
      this.revisions[chunk]++;
      this.#touch(chunk);
    }
    for (const chunk of this.#look.hasGrass ? this.#terrain.regrown : []) {
      paintGrass(this.changes, this.#terrain, chunk);
      this.#touch(chunk);
    }
    this.#terrain.regrown.clear();
  }

  #touch(chunk: number): void {
    this.touches[chunk]++;
    this.revision++;
  }

  lightAt(tile: number): number {
    return this.turf[tile * 4 + 3] / 255;
  }

  /** In tiles: positive on water and negative on land. */
  shoreAt(tile: number): number {
    return (this.materials[tile * 4] / 127.5 - 1) * SHORE_REACH_TILES;
  }

  /** From 0 to 1: how bare of evolving plants it is. */
  barenessAt(tile: number): number {
    return this.#look.hasGrass ? 0 : this.changes[tile * 4 + 3] / 255 / BARREN_AS_GRAZED;
  }

  rockAt(tile: number): number {
    return this.materials[tile * 4 + 2] / 255;
  }

  snowAt(tile: number): number {
    return this.materials[tile * 4 + 3] / 255;
  }

  #paintChunk(chunk: number): void {
    const terrain = this.#terrain;
    const origin = chunkOrigin(terrain, chunk);
    this.#fields.measure(terrain, origin, this.#look.rockLine);
    for (let y = origin.y; y < Math.min(terrain.height, origin.y + CHUNK_TILES); y++) {
      for (let x = origin.x; x < Math.min(terrain.width, origin.x + CHUNK_TILES); x++) {
        this.#paintTile(x, y, (y - origin.y + INFLUENCE_TILES) * FIELD_SIDE + x - origin.x + INFLUENCE_TILES);
      }
    }
  }

  /** Unsmoothed. */
  #slopeAt(x: number, y: number, right: number, down: number): number {
    const terrain = this.#terrain;
    return (
      (terrain.surface[terrain.tileAt(x + right, y + down)] - terrain.surface[terrain.tileAt(x - right, y - down)]) / 2
    );
  }

  #paintTile(x: number, y: number, cell: number): void {
    const { surface, woods, shore, waterDepth, rock } = this.#fields;
    const { heights, turf, materials } = this;
    const tile = y * this.#terrain.width + x;
    const at = tile * 4;
    const height = this.#terrain.surface[tile];
    const level = height - highlandRiseOf(this.#look.rockLine, ROCK_LINE_TILES);
    const slopeX = (surface[cell + 1] - surface[cell - 1]) / 2;
    const slopeY = (surface[cell + FIELD_SIDE] - surface[cell - FIELD_SIDE]) / 2;
    const steepness = Math.sqrt(slopeX * slopeX + slopeY * slopeY);
    const around =
      surface[cell - 3] + surface[cell + 3] + surface[cell - 3 * FIELD_SIDE] + surface[cell + 3 * FIELD_SIDE];
    const bulge = clamp(surface[cell] - around / 4, -0.5, 0.5);

    const steps = Math.round((height - LOWEST_GROUND) * 256);
    heights[at] = steps >> 8;
    heights[at + 1] = steps & 0xff;

    const terrain = this.#terrain;
    const { projection } = terrain;
    const { growth } = this;
    const patchiness = (terrain.noiseAt(x, y, 19, 1) - 0.5) * 0.46 + (terrain.noiseAt(x, y, 6, 2) - 0.5) * 0.2;
    const shade = Math.max(smoothstep(0, 0.2, woods[cell]), growth.at(growth.shade, x, y));
    const moisture = 0.28 + this.#terrain.dampness[tile] * 0.6 + patchiness + shade * 0.38 - bulge * 0.3;
    let colour = rampColour(STRAW_TO_LUSH, moisture);
    colour = mixColours(colour, ALPINE_TURF, smoothstep(13, ROCK_LINE_TILES, level) * 0.7);
    colour = mixColours(colour, FOREST_FLOOR, shade * 0.52);
    if (growth.isKnown && !this.#look.hasGrass) {
      const bareness = smoothstep(0.7, 0, growth.at(growth.green, x, y) + patchiness * 0.3);
      this.changes[at + 3] = toByte(bareness * BARREN_AS_GRAZED);
      colour = mixColours(colour, BARE_EARTH, bareness * 0.6);
    }
    // Steep banks in the lowlands, such as a player's earthworks, show their soil.
    const sharpness = Math.hypot(this.#slopeAt(x, y, 1, 0), this.#slopeAt(x, y, 0, 1));
    colour = mixColours(
      colour,
      BARE_EARTH,
      smoothstep(0.36, 0.8, sharpness) * smoothstep(0.03, 0.3, Math.abs(bulge)) * 0.7,
    );
    // The sun is at the upper left of the screen. The curve shows gentle hills without burning out cliffs.
    const sunward = projection.across(slopeX, slopeY) * 0.65 + projection.depth(slopeX, slopeY) * 0.27 + bulge * 0.15;
    const hummocks =
      (terrain.noiseAt(x + 1, y, 5, 3) - terrain.noiseAt(x, y, 5, 3)) * (0.2 + Math.min(steepness, 0.6) * 0.6);
    turf[at] = colour >> 16;
    turf[at + 1] = colour >> 8;
    turf[at + 2] = colour;
    turf[at + 3] = toByte(0.5 + (0.58 * sunward) / (0.38 + Math.abs(sunward)) + hummocks);

    const crag = (steepness - 0.5) * 0.55 * smoothstep(8, 15, height);
    materials[at] = toByte(0.5 + shore[cell] / (2 * SHORE_REACH_TILES));
    materials[at + 1] = toByte(waterDepth[cell] / DEEP_WATER_TILES);
    const stony = 0.5 + (height - ROCK_LINE_TILES) / 14 + crag + bulge * 0.25 - shade * 0.2;
    materials[at + 2] = toByte(Number.isFinite(this.#look.rockLine) ? rock[cell] : stony);
    const { flyLine, hasClimate } = this.#look;
    const capped = hasClimate ? -1 : (level - SNOW_LINE_TILES) / 12 - bulge * 0.2;
    const snowy = Number.isFinite(flyLine) ? (height - flyLine) / 4 : capped;
    materials[at + 3] = toByte(0.5 + snowy);
    paintCurrent(this.changes, at, this.#fields, cell);
  }
}

function toByte(share: number): number {
  return Math.round(clamp(share, 0, 1) * 255);
}
