/** Plain labels for the rules that can change while a world runs. */
import { LIVE_RULE_KEYS, RULES, type RuleKey, type Rules } from "../../../shared/content/rules.ts";
import { SPECIES, SPECIES_KEYS, type Species, type SpeciesKey } from "../../../shared/content/species.ts";
import { capitalise } from "../common/words.ts";

interface RuleWords {
  label: string;
  about: string;
  /** Where it would do nothing, it is not shown. */
  appliesUnder?: (rules: Rules) => boolean;
}

const hasImmigration = ({ immigration }: Rules): boolean => immigration === "on";
const hasClimate = ({ climate }: Rules): boolean => climate === "on";
const hasSea = (rules: Rules): boolean => rules["world.seaLevel"] > 0;
const hasGenes = ({ genetics }: Rules): boolean => genetics !== "off";
const hasFixedPlants = ({ flora }: Rules): boolean => flora === "fixed";
const hasNeeds = ({ behaviour }: Rules): boolean => behaviour === "needs";
const seeksMates = (rules: Rules): boolean => hasNeeds(rules) && rules.breeding === "sexual";

const WORDS: Partial<Record<RuleKey, RuleWords>> = {
  immigration: { label: "Immigration", about: "A species that dies out comes back from far away, and all are told" },
  "immigration.waitDays": {
    label: "Wait for newcomers",
    about: "Days after an extinction",
    appliesUnder: hasImmigration,
  },
  "immigration.count": { label: "Newcomers", about: "How many come at once", appliesUnder: hasImmigration },
  "grass.regrowthPerSecond": {
    label: "Grass growth",
    about: "Chance in a second that a patch grows back",
    appliesUnder: ({ grass }) => grass === "on",
  },
  collisions: { label: "Collisions", about: "Animals push each other aside" },
  "flora.mutations": {
    label: "Plant mutations",
    about: "Genes that change in each seed, on average",
    appliesUnder: ({ flora }) => flora === "evolving",
  },
  "plants.foodPerHour": { label: "Plant growth", about: "Food gained each hour", appliesUnder: hasFixedPlants },
  "plants.seedHours": {
    label: "Regrowth delay",
    about: "Hours until a grazed plant sprouts",
    appliesUnder: hasFixedPlants,
  },
  "water.evaporation": { label: "Evaporation", about: "Depth that open water loses each day" },
  "water.seepage": { label: "Seepage", about: "Depth that sinks into the ground each day" },
  "water.rain": { label: "Rain", about: "Depth that falls each day" },
  "water.seaRise": { label: "Sea level", about: "Tiles above its first level", appliesUnder: hasSea },
  "climate.sunlight": { label: "Sunlight", about: "Times Earth’s", appliesUnder: hasClimate },
  "climate.tilt": { label: "Tilt", about: "Degrees; at 0 there are no seasons", appliesUnder: hasClimate },
  "genetics.bitFlipChance": {
    label: "Mutation chance",
    about: "For each bit of a gene, at birth",
    appliesUnder: hasGenes,
  },
  "genetics.step": {
    label: "Mutation size",
    about: "Random change in speed and size at birth",
    appliesUnder: hasGenes,
  },
  ...Object.fromEntries(SPECIES.flatMap(speciesWords)),
};

function speciesWords({ key, plural, forgetsWaterIn }: Species): [RuleKey, RuleWords][] {
  const they = capitalise(plural);
  const when = forgetsWaterIn === "flee" ? "flee" : "search";
  return [
    [
      `${key}.forgetWaterHours`,
      { label: `${they} forget water`, about: `Hours, each time they ${when}`, appliesUnder: hasNeeds },
    ],
    [
      `${key}.mateCallTiles`,
      {
        label: `${they}’${they.endsWith("s") ? "" : "s"} mating call`,
        about: "Tiles that it carries",
        appliesUnder: seeksMates,
      },
    ],
  ];
}

export interface LiveRule extends RuleWords {
  key: RuleKey;
  /** Missing for a rule of the whole world. */
  species?: SpeciesKey;
}

export const LIVE_RULES: readonly LiveRule[] = LIVE_RULE_KEYS.map((key) => ({
  key,
  species: SPECIES_KEYS.find((species) => key.startsWith(`${species}.`)),
  ...(WORDS[key] ?? { label: key, about: RULES[key].about }),
}));
