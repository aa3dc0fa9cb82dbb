/** The rules of a world on a heightmap. What nobody has set is chosen from the map, so that it has water and room. */
import { RULES, type Rules } from "../../content/rules.ts";
import { Refusal } from "../refusal.ts";
import { completeRules } from "../rules.ts";
import { BANDS, bandsUnder, type Band, type BandRules } from "./bands.ts";
import { foundersOn } from "./founders.ts";
import type { Heightmap } from "./heightmap.ts";

/** Chosen levels are whole thousandths. */
export const LEVEL_STEPS = 1000;

/** Of the ground below the rock. */
const WANTED_SEA = 0.18;
/** As much of the map as Earth's oceans take. */
const PLANET_SEA = 0.66;
const LEAST_SEA = 0.01;
const MOST_SEA = 0.97;
/** Of the dry ground. */
const WANTED_ROCK = 0.08;
const MOST_ROCK = 0.3;

/** A sweep asks about one map for each of its runs, and the form for each move of a slider. */
const counted = new WeakMap<Float32Array, Uint32Array>();

/** `fitted` has a height for each tile. A level that the preset leaves at its default counts as not set. */
export function rulesOnMap(fitted: Heightmap, presetRules: Partial<Rules>, overrides: Partial<Rules>): Rules {
  const rules = completeRules(presetRules, overrides);
  if (rules["world.relief"] === 0) throw new Refusal("With world.relief at 0 the map would be flat. Raise it.");
  // A planet's preset has levels that suit its own continents only.
  const isPlanet = rules["world.shape"] === "planet";
  if (isPlanet && !("world.walkLevel" in overrides)) rules["world.walkLevel"] = 1;
  const isSet = (key: "world.seaLevel" | "world.walkLevel"): boolean =>
    key in overrides || (!isPlanet && rules[key] !== RULES[key].default);
  const below = countBelowLevels(fitted);
  const tilesBelow = (level: number): number => below[Math.round(level * LEVEL_STEPS)];
  const tiles = fitted.heights.length;

  let needsLakes = false;
  if (!isSet("world.seaLevel")) {
    const top = Math.min(rules["world.walkLevel"], rules["world.flyLevel"]);
    const ground = top < 1 ? tilesBelow(top) : tiles;
    const level = nearestLevel(
      isPlanet ? PLANET_SEA : WANTED_SEA,
      LEAST_SEA,
      MOST_SEA,
      (each) => tilesBelow(each) / ground,
    );
    // A plateau with a pit still gets a token sea, and so the bands that make its heights fit to live on.
    const token = 1 / LEVEL_STEPS;
    rules["world.seaLevel"] = level ?? (tilesBelow(token) / ground < LEAST_SEA ? token : 0);
    needsLakes = level === null;
  }
  if (!isSet("world.walkLevel")) {
    const dry = tiles - tilesBelow(rules["world.seaLevel"]);
    const level = nearestLevel(WANTED_ROCK, 0, MOST_ROCK, (each) => (each < 1 ? (tiles - tilesBelow(each)) / dry : 0));
    rules["world.walkLevel"] = Math.min(level ?? 1, rules["world.flyLevel"]);
  }
  // Lakes and rivers reshape the ground, so a map gets them only when asked; or lakes, when no sea level suits it.
  if (!needsLakes && !("world.lakes" in overrides)) rules["world.lakes"] = 0;
  // On a planet, rivers are where the rain and the melt go.
  if (!isPlanet && !("world.rivers" in overrides)) rules["world.rivers"] = 0;
  return { ...rules, ...foundersOn(fitted, presetRules, rules), ...overrides };
}

/** How much of the land each band takes, before any lakes. */
export function sharesOf({ heights }: Heightmap, rules: BandRules): Record<Band, number> {
  const tiles = { water: 0, ground: 0, rock: 0, peak: 0 };
  const bandAt = bandsUnder(rules);
  for (const height of heights) tiles[bandAt(height)]++;
  for (const band of BANDS) tiles[band] /= heights.length;
  return tiles;
}

/** For each level, the tiles below it. */
function countBelowLevels({ heights }: Heightmap): Uint32Array {
  const known = counted.get(heights);
  if (known) return known;
  const below = new Uint32Array(LEVEL_STEPS + 2);
  for (const height of heights) below[Math.floor(height * LEVEL_STEPS) + 1]++;
  for (let level = 1; level < below.length; level++) below[level] += below[level - 1];
  counted.set(heights, below);
  return below;
}

/** The level whose share is nearest to the wanted one, within bounds; of several such, the one in the middle. */
function nearestLevel(wanted: number, least: number, most: number, shareAt: (level: number) => number): number | null {
  const levels = Array.from({ length: LEVEL_STEPS }, (_, step) => (step + 1) / LEVEL_STEPS);
  const allowed = levels.filter((level) => shareAt(level) >= least && shareAt(level) <= most);
  const miss = (level: number): number => Math.abs(shareAt(level) - wanted);
  const smallest = Math.min(...allowed.map(miss));
  const best = allowed.filter((level) => miss(level) === smallest);
  return best[Math.floor(best.length / 2)] ?? null;
}
