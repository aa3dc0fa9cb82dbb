/** Reads the flags of `wildmere sweep`. */
import { basename } from "node:path";
import { range } from "d3-array";
import type { RuleKey, Rules } from "../../shared/content/rules.ts";
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import { parseRules, parseSeed } from "../../shared/protocol/rules.ts";
import type { Experiment, VariedRule } from "../lab/experiment.ts";
import { LAB_LIMITS } from "../lab/limits.ts";
import { openMapOf, type MapFlags } from "./open-map.ts";
import { parseSetting, readPreset } from "./open-world.ts";
import { parseWholeNumber } from "./whole-number.ts";

export interface SweepFlags extends MapFlags {
  preset?: string;
  seeds?: string[];
  days?: string;
  vary?: string[];
  set?: string[];
  out?: string;
  jobs?: string;
}

export async function readSweepFlags(
  flags: SweepFlags,
): Promise<{ experiment: Experiment; folder: string; jobs?: number }> {
  const { preset, seeds, days, vary = [], set = [], out, jobs } = flags;
  if (preset === undefined) throw new Refusal("Say where to start, with --preset NAME or --preset FILE.");
  if (seeds === undefined) throw new Refusal("Say which seeds to run, as in --seeds 1..20.");
  if (days === undefined) throw new Refusal("Say how long each run lasts, with --days N.");
  if (out === undefined || out.trim() === "") throw new Refusal("Name a folder for the results, with --out DIR.");
  const experiment: Experiment = {
    preset: await readPreset(preset),
    seeds: parseSeeds(seeds.join(",")),
    days: parseWholeNumber("--days", days, LAB_LIMITS.days, 1),
    fixed: Object.assign({}, ...set.map(parseSetting)) as Partial<Rules>,
    varied: vary.map(parseVariedRule),
  };
  const heightmap = await openMapOf(flags);
  if (heightmap) experiment.map = { file: basename(flags.heightmap ?? ""), heightmap };
  return {
    experiment,
    folder: out,
    jobs: jobs === undefined ? jobs : parseWholeNumber("--jobs", jobs, LAB_LIMITS.jobs, 1),
  };
}

/** In rising order, each once. */
export function parseSeeds(text: string): number[] {
  const seeds = new Set<number>();
  const items = splitList("--seeds", text);
  for (const item of items.length > 0 ? items : [text]) {
    const [, from, to = from] = /^(\d+)(?:\s*(?:\.\.|-|–)\s*(\d+))?$/.exec(item) ?? [];
    if (from === undefined) {
      throw new Refusal(`--seeds takes whole numbers and ranges, such as 1..20 or 1,4,10..15, not ${quote(item)}.`);
    }
    const [first, last] = [parseSeed(from), parseSeed(to)];
    if (first > last) throw new Refusal(`The seeds ${quote(item)} run backwards. Write ${last}..${first}.`);
    for (const seed of range(first, Math.min(last, first + LAB_LIMITS.runs) + 1)) seeds.add(seed);
    if (seeds.size > LAB_LIMITS.runs)
      throw new Refusal(`A sweep has at most ${LAB_LIMITS.runs} runs. Give fewer --seeds.`);
  }
  return [...seeds].sort((a, b) => a - b);
}

/** In the order given, each once. */
export function parseVariedRule(text: string): VariedRule {
  const [, name, list = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  const settings = splitList("--vary", list).flatMap((value) => Object.entries(parseRules({ [name]: value })));
  if (settings.length === 0) {
    throw new Refusal(`--vary takes RULE=A,B,C, such as start.wolf=25,50,75, not ${quote(text)}.`);
  }
  return { key: settings[0][0] as RuleKey, values: [...new Set(settings.map(([, value]) => value))] };
}

function splitList(flag: string, text: string): string[] {
  // Read as a list, "1,000" would quietly be 1 and 0, and "0,05" would be 0 and 5.
  const [split] = /\d+,0\d+/.exec(text) ?? [];
  if (split !== undefined) {
    throw new Refusal(
      `In ${flag}, a comma separates values, so ${quote(split)} is unclear. Write numbers as 1000 or 0.05.`,
    );
  }
  return text
    .split(",")
    .map((item) => item.trim())
    .filter((item) => item !== "");
}
