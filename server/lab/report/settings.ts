/** The report's last section: all that it takes to repeat the experiment. */
import { RULES, type RuleKey } from "../../../shared/content/rules.ts";
import { scalesOnMaps, STARTING_KEYS } from "../../../shared/protocol/maps/founders.ts";
import type { Results } from "../results/results.ts";
import { ENGINE } from "../runs/engine.ts";
import { rulesOf } from "../runs/spec.ts";
import { markup } from "./markup.ts";
import { table, type Section } from "./parts.ts";
import { seedRanges } from "./words.ts";

const MAP_RULES = ["world.seaLevel", "world.walkLevel", "world.lakes"];

export function settingsSection({ experiment: { preset, seeds, fixed, varied, map } }: Results): Section {
  const rows = Object.entries(rulesOf({ preset, rules: fixed })).map(([key, value]) => {
    const values = varied.find((rule) => rule.key === key)?.values;
    const isChosen = values !== undefined || key in fixed;
    const isMaps = map !== undefined && !isChosen && MAP_RULES.includes(key);
    if (isMaps && (key === "world.lakes" || value === RULES[key as RuleKey].default))
      return [key, "chosen for the map", RULES[key as RuleKey].about];
    if (
      map !== undefined &&
      !isChosen &&
      value !== 0 &&
      STARTING_KEYS.some((each) => each === key) &&
      scalesOnMaps(preset.rules)
    )
      return [key, `${value}, scaled to the map`, RULES[key as RuleKey].about];
    return [key, isChosen ? markup`<b>${values?.join(", ") ?? value}</b>` : value, RULES[key as RuleKey].about];
  });
  const land = map ? markup` the heightmap is <code><bdi>${map.file}</bdi></code>,` : "";
  const body = markup`<p>The preset is <code><bdi>${preset.name}</bdi></code>,${land} the seeds are
    <code>${seedRanges(seeds).join(", ")}</code>, and the engine is <code>${ENGINE}</code>. The same settings always give the
    same runs. Beside this report, <code>runs.csv</code> has every run's statistics, and <code>days.csv</code> its days.</p>
    <div class="prose">${table("Every rule; those that the sweep set or varied are in bold", [["Rule", "Value", "Meaning"], ...rows])}</div>`;
  return { id: "settings", title: "Settings", body };
}
