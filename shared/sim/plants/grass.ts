/** The grass layer. Each tile has four patches, and a patch either stands or has been eaten. */
import { TICKS_PER_SECOND } from "../../content/time.ts";
import { countBits } from "../core/maths.ts";
import type { Land } from "../land/land.ts";
import { growthIn, thermometerOf } from "../weather/living.ts";
import type { World } from "../world.ts";

const PATCHES_PER_TILE = 4;

/** Where nothing wades, open ground is dry, which saves reading the water. */
function canGrow({ open, water, wadeDepth }: Land, tile: number): boolean {
  return open[tile] === 1 && (wadeDepth === 0 || water[tile] === 0);
}

/** A patch is sure to stand at the water's level, and ever less likely up to the highest ground that is walked on. */
export function sowGrass({ land, random, rules }: World): void {
  if (rules.grass === "off") return;
  const top = Math.min(land.rockLine, land.treeLine);
  for (let tile = 0; tile < land.grass.length; tile++) {
    if (!canGrow(land, tile)) continue;
    const chance = top > 0 ? 1 - land.elevation[tile] / top : 1;
    for (let patch = 0; patch < PATCHES_PER_TILE; patch++)
      if (random.grass.chance(chance)) land.grass[tile] |= 1 << patch;
  }
}

/** Every patch has the same chance in each tick. One is drawn from each run of them, which reads the land in order. */
export function regrowGrass(world: World): void {
  const { land, random, rules } = world;
  if (rules.grass === "off") return;
  const warmthOn = thermometerOf(world);
  const patches = land.grass.length * PATCHES_PER_TILE;
  const draws = Math.floor((patches * rules["grass.regrowthPerSecond"]) / TICKS_PER_SECOND + random.grass.fraction());
  const patchesPerRun = patches / draws;
  for (let draw = 0; draw < draws; draw++) {
    const patch = Math.min(patches - 1, (draw + random.grass.fraction()) * patchesPerRun) | 0;
    const tile = patch >> 2;
    if (warmthOn && canGrow(land, tile) && !random.grass.chance(growthIn(warmthOn(tile), land.soil[tile]))) continue;
    land.grass[tile] = canGrow(land, tile) ? land.grass[tile] | (1 << (patch & 3)) : 0;
  }
}

/** Eats the patch at a place on the map, and says how many that was: 1 if it was standing, or else 0. */
export function cropGrass(land: Land, x: number, y: number): number {
  const { grass, topology } = land;
  const tile = (y | 0) * topology.width + (x | 0);
  if (!canGrow(land, tile)) return 0;
  const patch = ((x * 2) & 1) + 2 * ((y * 2) & 1);
  const standing = grass[tile];
  grass[tile] = standing & ~(1 << patch);
  return (standing >> patch) & 1;
}

/** The share of all patches that stand, from 0 to 1; null in a world without grass. */
export function grassStanding({ land, rules }: World): number | null {
  if (rules.grass === "off") return null;
  let standing = 0;
  let tiles = 0;
  for (let tile = 0; tile < land.grass.length; tile++) {
    if (!canGrow(land, tile)) continue;
    standing += countBits(land.grass[tile]);
    tiles++;
  }
  return tiles === 0 ? 0 : standing / (tiles * PATCHES_PER_TILE);
}
