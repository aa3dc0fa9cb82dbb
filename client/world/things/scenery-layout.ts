/** Where a chunk's trees, boulders and decoration stand. It depends only on the ground, so all players agree. */
import type { Scenery } from "../../../assets/catalogue.ts";
import { Cover, COVER_KEYS } from "../../../shared/content/states.ts";
import { CHUNK_TILES, chunkOrigin } from "../../../shared/protocol/chunks.ts";
import type { GroundPaint } from "../ground/ground-paint.ts";
import type { Terrain } from "../ground/terrain.ts";
import { hash, mix, mixColours, smoothstep } from "../maths.ts";
import { variantOf, type Art, type Sprite } from "../sprites/art.ts";

export interface Prop {
  /** The same for the same thing on the same tile. */
  key: number;
  scenery: Scenery;
  sprite: Sprite;
  mapX: number;
  mapY: number;
  /** Where it stands in the picture. */
  x: number;
  y: number;
  depth: number;
  scale: number;
  /** How far the wind leans it. */
  sway: number;
  tint: number;
  /** From 0 to 1. Far views keep only the lowest. */
  rank: number;
  /** Both from 0 to 1: which drawing it has, and when its seasons come. */
  variant: number;
  random: number;
}

export interface Land {
  terrain: Terrain;
  paint: GroundPaint;
  art: Art;
}

const SWAY: Partial<Record<Scenery, number>> = { broadleaf: 0.03, conifer: 0.022, tuft: 0.2, daisy: 0.16, reed: 0.13 };
const DECORATION_SCALE = 1.3;
const SHADE_TINT = 0x9db4d6;

/** Lowest rank first. */
export function layOutCover(land: Land, chunk: number): Prop[] {
  const props = layOut(land, chunk, (tile) => {
    const cover = COVER_KEYS[land.terrain.cover[tile]];
    return cover === "none" ? null : cover;
  });
  return props.toSorted((a, b) => a.rank - b.rank);
}

export function findSprings(land: Land, chunk: number): Prop[] {
  return layOut(land, chunk, (tile) => (land.terrain.spring[tile] === 1 ? "boulder" : null));
}

export function layOutDecoration(land: Land, chunk: number): Prop[] {
  return layOut(land, chunk, (tile, column, row) => decorationAt(land, tile, column, row));
}

function decorationAt({ terrain, paint }: Land, tile: number, column: number, row: number): Scenery | null {
  const chance = hash(column, row, 20);
  if (chance > 0.5 || terrain.cover[tile] !== Cover.none || paint.snowAt(tile) > 0.4) return null;
  const drift = smoothstep(0.55, 0.8, terrain.noiseAt(column, row, 4.5, 21));
  const shore = paint.shoreAt(tile);
  if (shore > 0.3 && (terrain.currentX[tile] !== 0 || terrain.currentY[tile] !== 0)) return null;
  if (shore > 0.9) return shore < 2.8 && chance < drift * 0.3 && !terrain.isSea(tile) ? "lily" : null;
  if (shore > -0.7)
    return chance < 0.02 + (1 - smoothstep(0.2, 0.42, terrain.noiseAt(column, row, 4, 22))) * 0.48 ? "reed" : null;
  if (shore > -1.5 || paint.rockAt(tile) > 0.36) return chance < 0.04 ? "pebble" : null;
  if (chance < 0.003) return "pebble";
  // Where plants evolve, every leaf on dry land is a real one.
  if (paint.growth.isKnown) return null;
  if (chance < 0.06) return "tuft";
  return chance < 0.064 + drift * (0.1 + 0.26 * terrain.dampness[tile]) ? "daisy" : null;
}

function layOut(
  land: Land,
  chunk: number,
  choose: (tile: number, column: number, row: number) => Scenery | null,
): Prop[] {
  const { terrain } = land;
  const origin = chunkOrigin(terrain, chunk);
  const props: Prop[] = [];
  for (let row = origin.y; row < Math.min(terrain.height, origin.y + CHUNK_TILES); row++) {
    for (let column = origin.x; column < Math.min(terrain.width, origin.x + CHUNK_TILES); column++) {
      const scenery = choose(row * terrain.width + column, column, row);
      if (scenery) props.push(makeProp(land, scenery, column, row));
    }
  }
  return props;
}

function makeProp({ terrain, paint, art }: Land, scenery: Scenery, column: number, row: number): Prop {
  const tile = row * terrain.width + column;
  const mapX = column + 0.2 + 0.6 * hash(column, row, 23);
  const mapY = row + 0.2 + 0.6 * hash(column, row, 24);
  const shade = smoothstep(0.55, 0.1, paint.lightAt(tile)) * 0.7 + 0.22 * hash(column, row, 25);
  const variant = hash(column, row, 26);
  return {
    key: tile * COVER_KEYS.length + terrain.cover[tile],
    scenery,
    sprite: variantOf(art.scenery[scenery], variant),
    mapX,
    mapY,
    x: terrain.projection.pictureX(mapX, mapY),
    y: terrain.projection.pictureY(mapX, mapY, terrain.heightAt(mapX, mapY)),
    depth: terrain.projection.depth(mapX, mapY),
    scale: mix(0.78, 1.16, hash(column, row, 27)) * (terrain.cover[tile] === Cover.none ? DECORATION_SCALE : 1),
    sway: SWAY[scenery] ?? 0,
    tint: mixColours(0xffffff, SHADE_TINT, shade),
    rank: hash(column, row, 28),
    variant,
    random: hash(column, row, 29),
  };
}
