/** What is asked of one run, and the name under which its results are kept. */
import { createHash } from "node:crypto";
import { HEADLESS_WORLD_LIMITS } from "../../../shared/content/limits.ts";
import type { Preset } from "../../../shared/content/presets.ts";
import type { Rules } from "../../../shared/content/rules.ts";
import { checkBands } from "../../../shared/protocol/maps/bands.ts";
import type { Heightmap } from "../../../shared/protocol/maps/heightmap.ts";
import { rulesOnLand } from "../../../shared/protocol/flora/cover.ts";
import { rulesOnMap } from "../../../shared/protocol/maps/map-rules.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { parseRules, parseSeed } from "../../../shared/protocol/rules.ts";
import { checkStartingNumbers } from "../../../shared/sim/index.ts";
import { LAB_LIMITS } from "../limits.ts";
import { ENGINE } from "./engine.ts";

export interface RunSpec {
  preset: Preset;
  seed: number;
  /** These override the preset's. */
  rules?: Partial<Rules>;
  /** Already fitted to world.side. */
  heightmap?: Heightmap;
  days: number;
}

export function rulesOf({ preset, rules = {}, heightmap }: Pick<RunSpec, "preset" | "rules" | "heightmap">): Rules {
  const layers = [parseRules(preset.rules), parseRules(rules)] as const;
  return heightmap ? rulesOnMap(heightmap, ...layers) : rulesOnLand(...layers);
}

const digests = new WeakMap<Heightmap, string>();

export function digestOf(map: Heightmap): string {
  const digest = digests.get(map) ?? createHash("sha256").update(`${map.width} `).update(map.heights).digest("hex");
  digests.set(map, digest);
  return digest;
}

/** Refuses whatever can be refused without making the world. */
export function checkSpec(spec: RunSpec): void {
  parseSeed(spec.seed);
  const rules = rulesOf(spec);
  checkStartingNumbers(rules, HEADLESS_WORLD_LIMITS);
  checkBands(rules);
  if (Number.isInteger(spec.days) && spec.days >= 1 && spec.days <= LAB_LIMITS.days) return;
  throw new Refusal(`A run of a sweep lasts from 1 to ${LAB_LIMITS.days} days, not ${spec.days}.`);
}

/**
 * Covers all that decides a world's hash, the preset's name included, and nothing else. The days are left out: a short
 * run is the start of a long one.
 */
export function keyOf(spec: RunSpec): string {
  const identity = JSON.stringify([
    ENGINE,
    spec.preset.name,
    spec.seed,
    rulesOf(spec),
    spec.heightmap && digestOf(spec.heightmap),
  ]);
  return createHash("sha256").update(identity).digest("hex").slice(0, 32);
}
