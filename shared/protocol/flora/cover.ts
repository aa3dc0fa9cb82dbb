/** A preset's stock of plants is a cover for its land, so their number follows the land unless somebody sets it. */
import { RULES, type Rules } from "../../content/rules.ts";
import { completeRules } from "../rules.ts";

export function isCover(rules: Rules): boolean {
  return rules.flora === "evolving" && rules["flora.start"] === "stock";
}

/** As many as cover so many times the preset's own land equally thickly, under `rules`. */
export function coverFor(given: Rules, rules: Rules, timesTheLand: number): number {
  const closer = given["flora.spacing"] / rules["flora.spacing"];
  return Math.min(RULES["start.plants"].max, Math.ceil(given["start.plants"] * timesTheLand * closer * closer));
}

/** The rules of a world on generated land. */
export function rulesOnLand(presetRules: Partial<Rules>, overrides: Partial<Rules>): Rules {
  const [given, rules] = [completeRules(presetRules), completeRules(presetRules, overrides)];
  if (!isCover(given) || !isCover(rules) || "start.plants" in overrides) return rules;
  const wider = rules["world.side"] / given["world.side"];
  return { ...rules, "start.plants": coverFor(given, rules, wider * wider) };
}
