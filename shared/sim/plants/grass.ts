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

/** Every patch has the same chance in each tick, so that share of them is drawn instead of asking each. */
export function regrowGrass(world: World): void {
  const { land, random, rules } = world;
  if (rules.grass === "off") return;
  const warmthOn = thermometerOf(world);
  const patches = land.grass.length * PATCHES_PER_TILE;
  const draws = Math.floor((patches * rules["grass.regrowthPerSecond"]) / TICKS_PER_SECOND + random.grass.fraction());
  for (let draw = 0; draw < draws; draw++) {
    const patch = random.grass.below(patches);
    const tile = patch >> 2;
    if (warmthOn && canGrow(land, tile) && !random.grass.chance(growthIn(warmthOn(tile), land.soil[tile]))) continue;
    land.grass[tile] = canGrow(land, tile) ? land.grass[tile] | (1 << (patch & 3)) : 0;
  }
}

/** Eats the patch at a place, and says whether it was standing. */
export function cropGrass(land: Land, x: number, y: number): boolean {
  const tile = land.topology.tileAt(x, y);
  const patch = 1 << ((Math.floor(x * 2) & 1) + 2 * (Math.floor(y * 2) & 1));
  if ((land.grass[tile] & patch) === 0 || !canGrow(land, tile)) return false;
  land.grass[tile] &= ~patch;
  return true;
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
