/** Plain labels for the rules that can change while a world runs. */
import { LIVE_RULE_KEYS, RULES, type RuleKey } from "../../../shared/content/rules.ts";

interface RuleWords {
  label: string;
  about: string;
}

const WORDS: Partial<Record<RuleKey, RuleWords>> = {
  immigration: { label: "Immigration", about: "A species that dies out comes back from the edge, and all are told" },
  collisions: { label: "Collisions", about: "Animals push each other aside" },
  "plants.foodPerHour": { label: "Plant growth", about: "Food gained each hour" },
  "plants.seedHours": { label: "Regrowth delay", about: "Hours until a grazed plant sprouts" },
  "genetics.bitFlipChance": { label: "Mutation chance", about: "For each bit of a gene, at birth" },
  "genetics.step": { label: "Mutation size", about: "Random change in speed and size at birth" },
  "rabbit.forgetWaterHours": { label: "Rabbits forget water", about: "Hours, each time they flee" },
  "wolf.forgetWaterHours": { label: "Wolves forget water", about: "Hours, each time they search" },
  "rabbit.mateCallTiles": { label: "Rabbits’ mating call", about: "Tiles that it carries" },
  "wolf.mateCallTiles": { label: "Wolves’ mating call", about: "Tiles that it carries" },
};

export const LIVE_RULES: readonly (RuleWords & { key: RuleKey })[] = LIVE_RULE_KEYS.map((key) => ({
  key,
  ...(WORDS[key] ?? { label: key, about: RULES[key].about }),
}));
