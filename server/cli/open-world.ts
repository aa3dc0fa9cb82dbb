/** Makes or loads the world that a command was asked for. */
import { existsSync } from "node:fs";
import { PRESETS, type Preset } from "../../shared/content/presets.ts";
import type { Rules } from "../../shared/content/rules.ts";
import { MAX_PRESET_FILE_BYTES } from "../../shared/protocol/preset-file.ts";
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import { findPreset, parseRules, parseSeed } from "../../shared/protocol/rules.ts";
import { createWorld, isExport, isSave, loadWorld, MAX_SAVE_BYTES, type World } from "../../shared/sim/index.ts";
import { parsePresetBytes } from "../preset-bytes.ts";
import { naming, readLimited } from "./files.ts";
import { openMapOf, type MapFlags } from "./open-map.ts";

const DEFAULT_SEED = 1;

export interface WorldFlags extends MapFlags {
  preset?: string;
  load?: string;
  seed?: string;
  set?: string[];
}

export async function openWorld(flags: WorldFlags): Promise<World> {
  const { preset, load, seed, set = [] } = flags;
  if (load !== undefined) {
    const clash = (["preset", "seed", "set", "heightmap", "encoding"] as const).find(
      (flag) => flags[flag] !== undefined,
    );
    if (clash) {
      throw new Refusal(
        `--load cannot be used with --${clash}: a save has its own preset, seed, rules and land. Drop one.`,
      );
    }
    return loadWorldFile(load);
  }
  if (preset === undefined) throw new Refusal("Say where to start, with --preset NAME, --preset FILE or --load SAVE.");
  return createWorld({
    preset: await readPreset(preset),
    seed: parseSeed(seed ?? DEFAULT_SEED),
    rules: Object.assign({}, ...set.map(parseSetting)) as Partial<Rules>,
    heightmap: await openMapOf(flags),
  });
}

/** Takes a save or a JSON export. */
export async function loadWorldFile(path: string): Promise<World> {
  const bytes = await readLimited(path, MAX_SAVE_BYTES, "save");
  if (isSoundPreset(bytes)) throw new Refusal(`${JSON.stringify(path)} is a preset, not a save. Use run --preset.`);
  return namingFile(path, () => loadWorld(bytes));
}

/** A preset's name wins over a file of the same name, which can be given as ./NAME. */
export async function readPreset(nameOrPath: string): Promise<Preset> {
  const isName = PRESETS.some(({ name }) => name === nameOrPath.trim().toLowerCase());
  if (isName || !(/[./\\]/.test(nameOrPath) || existsSync(nameOrPath))) return findPreset(nameOrPath);
  const bytes = await readLimited(nameOrPath, MAX_PRESET_FILE_BYTES, "preset", (start) => {
    if (isSave(start) || isExport(start))
      throw new Refusal(`${JSON.stringify(nameOrPath)} is a save, not a preset. Use --load with \`wildmere run\`.`);
  });
  return namingFile(nameOrPath, () => parsePresetBytes(bytes));
}

function isSoundPreset(bytes: Uint8Array): boolean {
  try {
    parsePresetBytes(bytes);
    return true;
  } catch {
    return false;
  }
}

export function parseSetting(setting: string): Partial<Rules> {
  const equalsAt = setting.indexOf("=");
  if (equalsAt < 1) throw new Refusal(`--set takes RULE=VALUE, such as start.rabbit=100, not ${quote(setting)}.`);
  return parseRules({ [setting.slice(0, equalsAt)]: setting.slice(equalsAt + 1) });
}

function namingFile<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw naming(path, error);
  }
}
