/** Making a new world from a preset and a seed. */
import { HEADLESS_WORLD_LIMITS, plantLimitOf, type WorldLimits } from "../content/limits.ts";
import type { Preset } from "../content/presets.ts";
import type { Rules } from "../content/rules.ts";
import { SPECIES_KEYS } from "../content/species.ts";
import { PlantStage } from "../content/states.ts";
import { HOURS_PER_DAY } from "../content/time.ts";
import { hasBands } from "../protocol/maps/bands.ts";
import { rulesOnLand } from "../protocol/flora/cover.ts";
import { fitMap, planetSize } from "../protocol/maps/fit.ts";
import type { Heightmap } from "../protocol/maps/heightmap.ts";
import { rulesOnMap } from "../protocol/maps/map-rules.ts";
import { Refusal } from "../protocol/refusal.ts";
import { parseRules, parseSeed } from "../protocol/rules.ts";
import { countOf } from "../protocol/words.ts";
import { isWildUnder } from "./animals/kinds.ts";
import { addFounder } from "./animals/spawn.ts";
import { Random } from "./core/random.ts";
import { openFlora } from "./flora/opening.ts";
import { layBands, shapeFromMap } from "./land/bands.ts";
import { sealBasins } from "./land/basins.ts";
import { findCoasts, findMainland } from "./land/homes.ts";
import { shapeIslands } from "./land/islands.ts";
import { addLakes } from "./land/lakes.ts";
import { depthOf, NO_SIDE, wetSide } from "./land/land.ts";
import { findTileNear, randomPlaceOnTile } from "./land/places.ts";
import { shapeRelief } from "./land/relief.ts";
import { addRivers } from "./land/rivers.ts";
import { addWoods } from "./land/woods.ts";
import { sowGrass } from "./plants/grass.ts";
import { addPlant, RIPE_FRACTION } from "./plants/growth.ts";
import { moveSea } from "./powers/edits.ts";
import { recordHistory } from "./view/census.ts";
import { startWater } from "./water/opening.ts";
import { countryOf, keepLiveable } from "./weather/country.ts";
import { openHeadwaters } from "./weather/headwaters.ts";
import { layOpeningWeather } from "./weather/opening.ts";
import { startClimateMap } from "./weather/refresh.ts";
import { tendHomes } from "./wildlife/homes.ts";
import { createEmptyWorld, type World } from "./world.ts";

const SETTLED_WATER_TILES = 40;
const LEAST_HOME_TILES = 16;

export interface WorldOptions {
  preset: Preset;
  seed: number;
  /** These override the preset's. */
  rules?: Partial<Rules>;
  /** Takes the place of the generated hills. */
  heightmap?: Heightmap;
  limits?: WorldLimits;
}

export function createWorld({
  preset,
  seed,
  rules: overrides = {},
  heightmap,
  limits = HEADLESS_WORLD_LIMITS,
}: WorldOptions): World {
  const [base, changes] = [parseRules(preset.rules), parseRules(overrides)];
  const asked = rulesOnLand(base, changes);
  const side = asked["world.side"];
  checkSide(side, limits);
  checkStartingNumbers(asked, limits);
  const map = heightmap && fitMap(heightmap, side, asked["world.shape"]);
  const rules = map ? rulesOnMap(map, base, changes) : asked;
  const isPlanet = rules["world.shape"] === "planet";
  const size = map ?? (isPlanet ? planetSize(side) : { width: side, height: side });
  const world = createEmptyWorld(preset.name, parseSeed(seed), rules, limits, size);
  const terrain = new Random(world.seed, "terrain");
  if (map) shapeFromMap(world.land, map, rules);
  else if (rules["world.landform"] === "archipelago" && !isPlanet)
    shapeIslands(world.land, rules, terrain.below(1 << 30));
  else shapeRelief(world.land, rules, terrain.below(1 << 30));
  startClimateMap(world);
  const country = countryOf(world);
  addLakes(world.land, rules, terrain, isPlanet ? country : null);
  if (hasBands(rules)) layBands(world.land);
  addWoods(world.land, rules, terrain, country);
  sealBasins(world.land, rules["world.seaLevel"] > 0);
  addRivers(world.land, rules, terrain, isPlanet ? country : null);
  if (country) openHeadwaters(world, country);
  layOpeningWeather(world);
  startWater(world);
  if (rules["water.seaRise"] !== 0) {
    moveSea(world, rules["water.seaRise"]);
    startClimateMap(world);
  }
  sowGrass(world);
  populate(world);
  if (isWildUnder(rules) && rules["start.settled"] === "on") tendHomes(world);
  recordHistory(world);
  return world;
}

export function checkSide(side: number, { maxSideTiles }: WorldLimits): void {
  if (side <= maxSideTiles) return;
  throw new Refusal(`A world here can be at most ${maxSideTiles} tiles a side, not ${side}. Lower world.side.`);
}

export function checkStartingNumbers(rules: Rules, limits: WorldLimits): void {
  const [{ maxAnimals }, maxPlants] = [limits, plantLimitOf(rules, limits)];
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
  const dryTiles = (hasBands(rules) ? findCoasts(land) : findMainland(land)).filter(
    (tile) => depthOf(land, tile) === 0,
  );
  if (hasBands(rules)) checkRoom(dryTiles.length, rules);
  const homeTiles = keepLiveable(world, dryTiles);
  const randomTile = (random: Random): number => {
    if (homeTiles.length > 0) return homeTiles[random.below(homeTiles.length)];
    throw new Refusal("The lakes leave no dry ground to start on. Lower world.lakes or world.lakeRadius.");
  };
  const sowing = new Random(seed, "plants");
  if (rules.flora === "evolving") openFlora(world, homeTiles);
  while (world.plants.count < rules["start.plants"]) {
    const plant = addPlant(world, randomPlaceOnTile(land, randomTile(sowing), sowing));
    if (rules["start.settled"] === "on") settlePlant(world, plant, sowing);
  }
  world.kinds.forEach(({ key }, kind) => {
    const random = new Random(seed, key);
    for (; world.ledger[kind].added < rules[`start.${key}`]; world.ledger[kind].added++) {
      const animal = addFounder(world, kind, randomPlaceOnTile(land, randomTile(random), random), random);
      if (rules["start.settled"] === "on" && rules.behaviour === "needs") settleFounder(world, animal, random);
    }
  });
}

function checkRoom(tiles: number, rules: Rules): void {
  if (tiles >= LEAST_HOME_TILES) return;
  if (rules["water.seaRise"] > 0) {
    throw new Refusal(`With water.seaRise at ${rules["water.seaRise"]}, there is no ground to walk on. Lower it.`);
  }
  const levels = `world.seaLevel (${rules["world.seaLevel"]}) and world.walkLevel (${rules["world.walkLevel"]})`;
  throw new Refusal(
    `There is no ground to walk on between ${levels}${tiles > 0 ? `, beyond scraps of ${countOf(tiles, "tile")} in all` : ""}. Lower the one or raise the other.`,
  );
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
