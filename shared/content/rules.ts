/** Rules: every value that a preset, the command line or the API can set, with its range and default. */
import { choice, integer, number, perSpecies, type ChoiceRule } from "./rule-types.ts";
import { SPECIES_KEYS } from "./species.ts";

export type { ChoiceRule, NumberRule } from "./rule-types.ts";

export const RULES = {
  "world.side": integer(
    300,
    32,
    4096,
    "Tiles along each side, or a map's longer one; lakes and trees keep their density",
  ),
  "world.shape": choice(
    ["bounded", "planet"],
    "A map with walls; or a planet, half as tall as it is wide, whose edges join and whose landform is continents",
  ),
  "world.relief": number(12, 0, 60, "Height from the lowest ground to the highest, in tiles"),
  "world.landform": choice(
    ["hills", "valley", "highlands", "archipelago"],
    "Rolling hills, a lake-strewn floor between mountains, glens and lochs among peaks, or islands",
  ),
  "world.seaLevel": number(
    0,
    0,
    1,
    "Ground below this fraction of the height range is water; a heightmap picks its own",
  ),
  "world.walkLevel": number(
    1,
    0,
    1,
    "Ground above this fraction is rock that no walker enters; a heightmap picks its own",
  ),
  "world.flyLevel": number(
    1,
    0,
    1,
    "Nothing flies above this fraction, so higher peaks are closed to all; at 1 the sky is open",
  ),
  "world.lakes": number(1.78, 0, 20, "Lakes per 10,000 tiles"),
  "world.lakeRadius": number(10.5, 2, 40, "Mean radius of a lake, in tiles"),
  "world.rivers": integer(
    0,
    0,
    48,
    "Rivers, each from a spring on high ground to the sea or the map's edge; at most one in 2,500 tiles",
  ),
  "world.trees": number(0, 0, 800, "Trees per 10,000 tiles; they are scenery, and come with some boulders"),
  "world.boulders": number(0, 0, 200, "Further boulders per 10,000 tiles"),

  ...perSpecies(
    (key) => `start.${key}`,
    ({ plural }) => integer(0, 0, 500_000, `${plural[0].toUpperCase()}${plural.slice(1)} at the start`),
  ),
  "start.plants": integer(0, 0, 1_000_000, "Plants at the start"),
  "start.settled": choice(["off", "on"], "Founders have mixed ages and appetites and know water; plants are grazed"),

  genetics: choice(
    ["on", "off", "neutral"],
    "off: every animal has the founders' mean; neutral: genes are inherited and reported, but bodies act as the mean",
  ),
  "genetics.bitFlipChance": number(0.125, 0, 0.5, "Chance that each bit of a gene flips at birth"),
  "genetics.step": number(0.03, 0, 0.3, "Standard deviation of the unbiased step added to speed and size at birth"),

  behaviour: choice(
    ["needs", "reflexes"],
    "needs: hunger, thirst, senses and memory; reflexes: one energy reserve, and meals taken in passing",
  ),
  breeding: choice(["sexual", "clonal"], "clonal: by chance, an animal gives half of its reserve to a copy of itself"),
  wildlife: choice(
    ["off", "on"],
    "With behaviour=needs: homes and territories, packs, alarms, a niche for each hunter, and genes for stamina and coat",
  ),
  collisions: choice(["off", "on"], "Animals push each other aside"),
  immigration: choice(
    ["off", "on"],
    "A species that has died out returns, at the edge of a map that has one, and is announced",
  ),
  "immigration.waitDays": integer(10, 1, 1000, "Days from an extinction to the newcomers"),
  "immigration.count": integer(10, 2, 1000, "Newcomers at each arrival"),

  grass: choice(["off", "on"], "A layer of grass, likelier near the water level, that is eaten and regrows"),
  "grass.energy": integer(25, 1, 1000, "Food, or energy, in one patch; a tile has four"),
  "grass.regrowthPerSecond": number(0.03, 0, 1, "Chance in a second that an eaten patch grows back"),
  "reflexes.preyEnergy": integer(30, 1, 1000, "Energy from one kill; an animal burns 1 a second"),

  "water.wadeDepth": number(0, 0, 1, "Walkers wade through water up to this deep, in tiles, at a slower pace"),
  "water.evaporation": number(0.02, 0, 1, "Depth that open water loses to the air each day; soil loses half as much"),
  "water.seepage": number(0.01, 0, 1, "Depth that water loses into the ground each day, above the water table"),
  "water.rain": number(0, 0, 0.5, "Depth of rain on the land each day; what the soil cannot hold runs off"),
  "water.seaRise": number(0, -8, 8, "How far the sea stands above the level at which the land was made, in tiles"),

  climate: choice(
    ["off", "on"],
    "Seasons and weather, worked out from the land, which drive water, plants and animals",
  ),
  "climate.monthDays": integer(30, 1, 360, "Days in each of the twelve months"),
  "climate.latitude": number(45, -90, 90, "Where a map with walls lies, in degrees north"),
  "climate.metresPerTile": number(100, 0, 1000, "Metres in a tile of height, for the air, which cools as it climbs"),
  "climate.sunlight": number(1, 0.5, 1.5, "The sun's strength, as a multiple of Earth's"),
  "climate.tilt": number(23.44, 0, 90, "The tilt of the planet's axis, in degrees; at 0 there are no seasons"),

  flora: choice(
    ["fixed", "evolving"],
    "fixed: plants stay where they are put, and regrow; evolving: they have genes, compete, seed and die",
  ),
  "flora.start": choice(
    ["founder", "stock"],
    "The first evolving plants: copies of one founder, or for each place an evolved species that suits it",
  ),
  "flora.spacing": integer(2, 1, 8, "Tiles along the side of a plot, which has room for a low plant and a tall one"),
  "flora.mutations": number(4, 0, 10, "Genes that mutate in each seed, on average"),
  "flora.foodPerTile": number(2.5, 0.1, 100, "Food in the leaves of a usual herb, for each tile of its plot"),

  "plants.maxFood": number(100, 1, 1000, "Food in a full plant; it is ripe at half of this"),
  "plants.foodPerHour": number(3, 0.01, 100, "Food that a sprouted plant gains each hour"),
  "plants.seedHours": integer(24, 0, 2400, "Hours that an emptied plant stays a seed"),

  ...perSpecies(
    (key) => `${key}.forgetWaterHours`,
    ({ name, forgetWaterHours, forgetsWaterIn }) =>
      integer(
        forgetWaterHours,
        0,
        1000,
        `Hours that a ${name} forgets water for, each time it ${forgetsWaterIn === "flee" ? "flees" : "searches"}`,
      ),
  ),
  ...perSpecies(
    (key) => `${key}.mateCallTiles`,
    ({ name, mateCallTiles }) =>
      integer(mateCallTiles, 0, 120, `How far a ${name}'s call for a mate carries; at 0 it only looks and listens`),
  ),
  ...perSpecies(
    (key) => `${key}.territoryTiles`,
    ({ name, ways: { home } }) =>
      integer(
        home.territoryTiles,
        8,
        120,
        `With wildlife, the least distance from one ${name}'s ${home.name} to the next`,
      ),
  ),
  ...perSpecies(
    (key) => `${key}.sightTiles`,
    ({ name, reflexes }) => number(reflexes.sightTiles, 1, 40, `With reflexes, how far a ${name} sees all round`),
  ),
  ...perSpecies(
    (key) => `${key}.tilesPerSecond`,
    ({ name, reflexes }) => number(reflexes.tilesPerSecond, 0.1, 10, `With reflexes, how fast a ${name} moves`),
  ),
  // Halves are rounded up, so at about 0.7 a species could multiply for ever without eating.
  ...perSpecies(
    (key) => `${key}.clonesPerSecond`,
    ({ name, reflexes }) =>
      number(reflexes.clonesPerSecond, 0, 0.3, `With clonal breeding, a ${name}'s chance in a second`),
  ),
};

export type RuleKey = keyof typeof RULES;

/** The rules that may change while a world runs. The others made its land and its founders, or the bodies now alive. */
export const LIVE_RULE_KEYS: readonly RuleKey[] = [
  "immigration",
  "immigration.waitDays",
  "immigration.count",
  "grass.regrowthPerSecond",
  "collisions",
  "flora.mutations",
  "plants.foodPerHour",
  "plants.seedHours",
  "water.evaporation",
  "water.seepage",
  "water.rain",
  "water.seaRise",
  "climate.sunlight",
  "climate.tilt",
  "genetics.bitFlipChance",
  "genetics.step",
  ...SPECIES_KEYS.map((key) => `${key}.forgetWaterHours` as const),
  ...SPECIES_KEYS.map((key) => `${key}.mateCallTiles` as const),
];

export type Rules = {
  [Key in RuleKey]: (typeof RULES)[Key] extends ChoiceRule<infer Choice> ? Choice : number;
};
