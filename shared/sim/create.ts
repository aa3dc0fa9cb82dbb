/** Making a new world from a preset and a seed. */
import { HEADLESS_WORLD_LIMITS, type WorldLimits } from "../content/limits.ts";
import type { Preset } from "../content/presets.ts";
import type { Rules } from "../content/rules.ts";
import { SPECIES_KEYS } from "../content/species.ts";
import { PlantStage } from "../content/states.ts";
import { HOURS_PER_DAY } from "../content/time.ts";
import { Refusal } from "../protocol/refusal.ts";
import { completeRules, parseRules, parseSeed } from "../protocol/rules.ts";
import { addFounder } from "./animals/spawn.ts";
import { Random } from "./core/random.ts";
import { addLakes } from "./land/lakes.ts";
import { NO_SIDE, TREE_LINE, wetSide, type Land } from "./land/land.ts";
import { findTileNear, randomPlaceOnTile } from "./land/places.ts";
import { shapeRelief } from "./land/relief.ts";
import { largestRegion } from "./land/survey.ts";
import { addWoods } from "./land/woods.ts";
import { addPlant, RIPE_FRACTION } from "./plants/growth.ts";
import { recordHistory } from "./view/census.ts";
import { createEmptyWorld, type World } from "./world.ts";

const SETTLED_WATER_TILES = 40;

export interface WorldOptions {
  preset: Preset;
  seed: number;
  /** These override the preset's. */
  rules?: Partial<Rules>;
  limits?: WorldLimits;
}

export function createWorld({
  preset,
  seed,
  rules: overrides = {},
  limits = HEADLESS_WORLD_LIMITS,
}: WorldOptions): World {
  const rules = completeRules(parseRules(preset.rules), parseRules(overrides));
  checkStartingNumbers(rules, limits);
  const world = createEmptyWorld(preset.name, parseSeed(seed), rules, limits);
  const terrain = new Random(world.seed, "terrain");
  shapeRelief(world.land, rules, terrain.below(1 << 30));
  addLakes(world.land, rules, terrain);
  addWoods(world.land, rules, terrain);
  populate(world);
  recordHistory(world);
  return world;
}

export function checkStartingNumbers(rules: Rules, { maxAnimals, maxPlants }: WorldLimits): void {
  const keys = SPECIES_KEYS.map((key) => `start.${key}` as const);
  const animals = keys.reduce((sum, key) => sum + rules[key], 0);
  if (animals > maxAnimals) {
    throw new Refusal(
      `A world here can start with at most ${maxAnimals} animals, not ${animals}. Lower ${keys.join(" or ")}.`,
    );
  }
  const plants = rules["start.plants"];
  if (plants > maxPlants) {
    throw new Refusal(`A world here can start with at most ${maxPlants} plants, not ${plants}. Lower start.plants.`);
  }
}

/** Each sort has its own stream, so that changing one starting number leaves the others where they were. */
function populate(world: World): void {
  const { land, rules, seed } = world;
  const homeTiles = findHomeTiles(land);
  const randomTile = (random: Random): number => {
    if (homeTiles.length > 0) return homeTiles[random.below(homeTiles.length)];
    throw new Refusal("The lakes leave no dry ground to start on. Lower world.lakes or world.lakeRadius.");
  };
  const sowing = new Random(seed, "plants");
  for (let sown = 0; sown < rules["start.plants"]; sown++) {
    const plant = addPlant(world, randomPlaceOnTile(land, randomTile(sowing), sowing));
    if (rules["start.settled"] === "on") settlePlant(world, plant, sowing);
  }
  world.kinds.forEach(({ key }, kind) => {
    const random = new Random(seed, key);
    for (; world.ledger[kind].added < rules[`start.${key}`]; world.ledger[kind].added++) {
      const animal = addFounder(world, kind, randomPlaceOnTile(land, randomTile(random), random), random);
      if (rules["start.settled"] === "on") settleFounder(world, animal, random);
    }
  });
}

/** The mainland, below the tree line if any of it is. */
function findHomeTiles(land: Land): Int32Array {
  const mainland = largestRegion(land);
  const all = new Int32Array(land.open.length).map((_, tile) => tile);
  const walkable = all.filter((tile) => land.open[tile] === 1 && land.region[tile] === mainland);
  const lowland = walkable.filter((tile) => land.elevation[tile] < TREE_LINE);
  return lowland.length > 0 ? lowland : walkable;
}

/** Puts it anywhere between eaten bare and full. */
function settlePlant({ plants, rules }: World, plant: number, random: Random): void {
  const { "plants.maxFood": maxFood, "plants.foodPerHour": foodPerHour, "plants.seedHours": seedHours } = rules;
  const hoursSinceEaten = random.below(seedHours + maxFood / foodPerHour);
  const food = Math.max(0, hoursSinceEaten - seedHours) * foodPerHour;
  const sprouted = food < maxFood * RIPE_FRACTION ? PlantStage.growing : PlantStage.mature;
  plants.stage[plant] = hoursSinceEaten < seedHours ? PlantStage.seed : sprouted;
  plants.food[plant] = food;
  plants.hoursAsSeed[plant] = Math.min(hoursSinceEaten, seedHours);
}

/** Founders who are all alike stand idle for days, then get hungry, breed and die together. These have a past. */
function settleFounder({ animals, kinds, land }: World, animal: number, random: Random): void {
  const { oldAgeDays, growingDays, firstFertileHours } = kinds[animals.kind[animal]];
  animals.ageDays[animal] = growingDays + random.below(oldAgeDays - growingDays);
  animals.breedingHoursLeft[animal] = random.below(firstFertileHours + HOURS_PER_DAY);
  animals.food[animal] *= random.between(0.15, 0.9);
  animals.water[animal] *= random.between(0.3, 1);
  if (land.shoreTiles.length === 0) return;
  const place = { x: animals.x[animal], y: animals.y[animal] };
  animals.shore[animal] = findTileNear(land, place, SETTLED_WATER_TILES, (tile) => wetSide(land, tile) !== NO_SIDE);
}
