/** How much life a map starts with. A preset's numbers, crowded on to one short coast, would eat it bare and crash. */
import { PRESETS } from "../../content/presets.ts";
import type { Rules } from "../../content/rules.ts";
import { SPECIES_KEYS } from "../../content/species.ts";
import { coverFor, isCover } from "../flora/cover.ts";
import { completeRules } from "../rules.ts";
import { bandsUnder, hasBands } from "./bands.ts";
import type { Heightmap } from "./heightmap.ts";

/** Life starts within this many steps of a shore. With half as many, founders were crowded into an early crash. */
export const HOME_STEPS = 64;

export const STARTING_KEYS = ["start.plants", ...SPECIES_KEYS.map((key) => `start.${key}` as const)] as const;

/** About this much of a preset's own land is fit to live on. */
const USUAL_HOME_SHARE = 0.8;
const USUAL_SHARE_BY_A_SEA = 0.35;
const MAX_SCALE = 10;
const A_PAIR = 2;

/** A sweep asks about one map for each of its runs. */
const lastCounted = new WeakMap<Float32Array, { levels: string; tiles: number }>();

/** Numbers in somebody's own preset were set by somebody, and a preset with levels of its own already allows for sea and rock. */
export function scalesOnMaps(presetRules: Partial<Rules>): boolean {
  const given = completeRules(presetRules);
  const hasSameNumbers = (other: Rules): boolean => STARTING_KEYS.every((key) => other[key] === given[key]);
  return !hasBands(given) && PRESETS.some(({ rules }) => hasSameNumbers(completeRules(rules)));
}

/** The preset's numbers at their usual density, or nothing if they are to be kept. */
export function foundersOn(fitted: Heightmap, presetRules: Partial<Rules>, rules: Rules): Partial<Rules> {
  const given = completeRules(presetRules);
  const cover = isCover(given) && isCover(rules) ? { "start.plants": coverOn(fitted, given, rules) } : {};
  if (!scalesOnMaps(presetRules)) return cover;
  const side = given["world.side"];
  const scale = Math.min(MAX_SCALE, homeTilesOf(fitted, rules) / (USUAL_HOME_SHARE * side * side));
  const scaled = (count: number): number => Math.max(Math.min(count, A_PAIR), Math.round(count * scale));
  return { ...Object.fromEntries(STARTING_KEYS.map((key) => [key, scaled(given[key])])), ...cover };
}

/** Evolving plants start on all the ground, however far from a shore. */
function coverOn({ heights }: Heightmap, given: Rules, rules: Rules): number {
  const bandAt = bandsUnder(rules);
  const ground = heights.reduce((tiles, height) => tiles + Number(bandAt(height) === "ground"), 0);
  const ownTiles = given["world.side"] * given["world.side"] * (given["world.shape"] === "planet" ? 0.5 : 1);
  return coverFor(given, rules, ground / (ownTiles * (hasBands(given) ? USUAL_SHARE_BY_A_SEA : USUAL_HOME_SHARE)));
}

function homeTilesOf(fitted: Heightmap, rules: Rules): number {
  const levels = [rules["world.seaLevel"], rules["world.walkLevel"], rules["world.lakes"] > 0].join();
  const known = lastCounted.get(fitted.heights);
  const tiles = known?.levels === levels ? known.tiles : countHomeTiles(fitted, rules);
  lastCounted.set(fitted.heights, { levels, tiles });
  return tiles;
}

/** The ground near the sea. Lakes may fall anywhere, so with them, or with no water at all, it is all the ground. */
function countHomeTiles({ width, heights }: Heightmap, rules: Rules): number {
  const bandAt = bandsUnder(rules);
  const isUnreached = new Uint8Array(heights.length);
  let front: number[] = [];
  let ground = 0;
  heights.forEach((height, tile) => {
    const band = bandAt(height);
    if (band === "water") front.push(tile);
    ground += isUnreached[tile] = Number(band === "ground");
  });
  if (front.length === 0 || rules["world.lakes"] > 0) return ground;

  let reached = 0;
  for (let steps = 0; steps <= HOME_STEPS; steps++) {
    const next: number[] = [];
    const reach = (tile: number): void => {
      if (isUnreached[tile] !== 1) return;
      isUnreached[tile] = 0;
      next.push(tile);
    };
    for (const tile of front) {
      if (tile % width > 0) reach(tile - 1);
      if (tile % width < width - 1) reach(tile + 1);
      reach(tile - width);
      reach(tile + width);
    }
    reached += next.length;
    front = next;
  }
  return reached;
}
