/** Rules: every value that a preset, the command line or the API can set, with its range and default. */
export interface NumberRule {
  type: "integer" | "number";
  min: number;
  max: number;
  default: number;
  about: string;
}

export interface ChoiceRule<Choice extends string = string> {
  type: "choice";
  choices: readonly Choice[];
  default: Choice;
  about: string;
}

function integer(initial: number, min: number, max: number, about: string): NumberRule {
  return { type: "integer", min, max, default: initial, about };
}

function number(initial: number, min: number, max: number, about: string): NumberRule {
  return { type: "number", min, max, default: initial, about };
}

function choice<const Choice extends string>(choices: readonly Choice[], about: string): ChoiceRule<Choice> {
  return { type: "choice", choices, default: choices[0], about };
}

export const RULES = {
  "world.side": integer(
    300,
    32,
    4096,
    "Tiles along each side, or a map's longer one; lakes and trees keep their density",
  ),
  "world.relief": number(12, 0, 60, "Height from the lowest ground to the highest, in tiles"),
  "world.landform": choice(["hills", "valley"], "Rolling hills, or a lake-strewn floor between mountains"),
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
  "world.lakes": number(1.78, 0, 20, "Lakes per 10,000 tiles"),
  "world.lakeRadius": number(10.5, 2, 40, "Mean radius of a lake, in tiles"),
  "world.trees": number(0, 0, 800, "Trees per 10,000 tiles"),

  "start.rabbit": integer(0, 0, 500_000, "Rabbits at the start"),
  "start.wolf": integer(0, 0, 500_000, "Wolves at the start"),
  "start.plants": integer(0, 0, 1_000_000, "Plants at the start"),
  "start.settled": choice(["off", "on"], "Founders have mixed ages and appetites and know water; plants are grazed"),

  genetics: choice(
    ["on", "off", "neutral"],
    "off: every animal has the founders' mean; neutral: genes are inherited and reported, but bodies act as the mean",
  ),
  "genetics.bitFlipChance": number(0.125, 0, 0.5, "Chance that each bit of a gene flips at birth"),
  "genetics.step": number(0.03, 0, 0.3, "Standard deviation of the unbiased step added to speed and size at birth"),

  collisions: choice(["off", "on"], "Animals push each other aside"),
  immigration: choice(["off", "on"], "A species that has died out returns at the edge of the map, and is announced"),

  "plants.maxFood": number(100, 1, 1000, "Food in a full plant; it is ripe at half of this"),
  "plants.foodPerHour": number(3, 0.01, 100, "Food that a sprouted plant gains each hour"),
  "plants.seedHours": integer(24, 0, 2400, "Hours that an emptied plant stays a seed"),

  "rabbit.forgetWaterHours": integer(1, 0, 1000, "Hours that a rabbit forgets water for, each time it flees"),
  "wolf.forgetWaterHours": integer(20, 0, 1000, "Hours that a wolf forgets water for, each time it searches"),
  "rabbit.mateCallTiles": integer(
    0,
    0,
    120,
    "How far a rabbit's call for a mate carries; at 0 it only looks and listens",
  ),
  "wolf.mateCallTiles": integer(
    100,
    0,
    120,
    "How far a wolf's call for a mate carries; at 0 it only looks and listens",
  ),
};

export type RuleKey = keyof typeof RULES;

/** The rules that may change while a world runs. The others made its land and its founders, or the bodies now alive. */
export const LIVE_RULE_KEYS: readonly RuleKey[] = [
  "immigration",
  "collisions",
  "plants.foodPerHour",
  "plants.seedHours",
  "genetics.bitFlipChance",
  "genetics.step",
  "rabbit.forgetWaterHours",
  "wolf.forgetWaterHours",
  "rabbit.mateCallTiles",
  "wolf.mateCallTiles",
];

export type Rules = {
  [Key in RuleKey]: (typeof RULES)[Key] extends ChoiceRule<infer Choice> ? Choice : number;
};
