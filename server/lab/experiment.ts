/** An experiment: every seed, under every combination of some rules' values. */
import type { Preset } from "../../shared/content/presets.ts";
import type { RuleKey, Rules } from "../../shared/content/rules.ts";
import { fitMap } from "../../shared/protocol/maps/fit.ts";
import type { Heightmap } from "../../shared/protocol/maps/heightmap.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { formatCount } from "../../shared/protocol/words.ts";
import { LAB_LIMITS } from "./limits.ts";
import { checkSpec, rulesOf, type RunSpec } from "./runs/spec.ts";

export interface VariedRule {
  key: RuleKey;
  values: (number | string)[];
}

export interface Experiment {
  preset: Preset;
  seeds: number[];
  days: number;
  /** The same in every run. */
  fixed: Partial<Rules>;
  varied: VariedRule[];
  /** The land of every run, and the name of its file. */
  map?: { file: string; heightmap: Heightmap };
}

export interface Combination {
  /** "start.wolf=25, genetics=off". */
  label: string;
  /** One for each varied rule. */
  values: (number | string)[];
  /** One for each seed. */
  specs: RunSpec[];
}

/** Refuses the whole experiment if any run of it could be seen to fail. The last rule varies fastest. */
export function planExperiment(experiment: Experiment): Combination[] {
  const { preset, seeds, days, fixed, varied, map } = experiment;
  checkVaried(experiment);
  checkSize(experiment);
  const combinations = varied.reduce<Combination["values"][]>(
    (earlier, { values }) => earlier.flatMap((start) => values.map((value) => [...start, value])),
    [[]],
  );
  const fittedBySize = new Map<string, Heightmap>();
  const fitTo = (rules: Partial<Rules>): Heightmap | undefined => {
    const { "world.side": side, "world.shape": shape } = rulesOf({ preset, rules });
    const size = `${shape} ${side}`;
    if (map && !fittedBySize.has(size)) fittedBySize.set(size, fitMap(map.heightmap, side, shape));
    return fittedBySize.get(size);
  };
  return combinations.map((values) => {
    const settings = varied.map(({ key }, index) => [key, values[index]] as const);
    const rules = { ...fixed, ...Object.fromEntries(settings) };
    const heightmap = fitTo(rules);
    const specs = seeds.map((seed) => ({ preset, seed, rules, heightmap, days }));
    specs.forEach(checkSpec);
    return { label: settings.map((setting) => setting.join("=")).join(", ") || "all runs", values, specs };
  });
}

function checkVaried({ fixed, varied }: Experiment): void {
  varied.forEach(({ key }, index) => {
    if (key in fixed) throw new Refusal(`The rule ${key} has both --set and --vary. Drop one.`);
    if (varied.findIndex((other) => other.key === key) < index) {
      throw new Refusal(`The rule ${key} is varied twice. Give all its values at once, as in --vary ${key}=A,B,C.`);
    }
  });
}

function checkSize({ seeds, days, varied }: Experiment): void {
  const combinations = varied.reduce((count, { values }) => count * values.length, 1);
  const runs = combinations * seeds.length;
  const check = (count: number, limit: number, what: string, fewer: string): void => {
    if (count <= limit) return;
    throw new Refusal(
      `A sweep has at most ${formatCount(limit)} ${what}, not ${formatCount(count)}. Give fewer ${fewer}.`,
    );
  };
  check(combinations, LAB_LIMITS.combinations, "combinations of rule values", "values to --vary");
  check(runs, LAB_LIMITS.runs, "runs", "seeds or values");
  check(runs * days, LAB_LIMITS.runDays, "days in all its runs together", "seeds, values or days");
}
