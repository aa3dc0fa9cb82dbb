/** A host's change of rules, in words. */
import type { RuleKey, Rules } from "../../shared/content/rules.ts";
import { formatPercent } from "../../shared/protocol/words.ts";

const PLAIN_WORDS: Partial<Record<RuleKey, (rules: Rules) => string>> = {
  "climate.sunlight": (rules) => `set the sun to ${formatPercent(rules["climate.sunlight"])} of Earth's`,
  "climate.tilt": ({ "climate.tilt": tilt }) =>
    tilt === 0 ? "stood the planet's axis upright, which ends the seasons" : `tilted the planet's axis to ${tilt}°`,
  "water.seaRise": ({ "water.seaRise": rise, "climate.metresPerTile": metresPerTile, climate }) => {
    if (rise === 0) return "brought the sea back to its first level";
    const tiles = Math.abs(rise);
    const height =
      climate === "on" ? `${Math.round(tiles * metresPerTile)} m` : `${tiles} tile${tiles === 1 ? "" : "s"}`;
    return `brought the sea to ${height} ${rise > 0 ? "above" : "below"} its first level`;
  },
};

/** "set immigration to on, and tilted the planet's axis to 40°". `rules` already has the changes. */
export function tellRuleChanges(changes: readonly [string, string | number][], rules: Rules): string {
  const named = changes.filter(([key]) => !(key in PLAIN_WORDS)).map(([key, value]) => `${key} to ${value}`);
  const plain = changes.flatMap(([key]) => PLAIN_WORDS[key as RuleKey]?.(rules) ?? []);
  return [...(named.length > 0 ? [`set ${named.join(", ")}`] : []), ...plain].join(", and ");
}
