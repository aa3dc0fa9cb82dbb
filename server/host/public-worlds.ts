/** Starts the server's own public worlds, once each, and keeps every public world open and running. */
import { PUBLIC_WORLDS, type PublicWorld } from "../../shared/content/public-worlds.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { newId, newSeed } from "../keys.ts";
import { log } from "../log.ts";
import type { WorldRegistry } from "./world-registry.ts";

const STARTED = "started";

/** One that the operator has deleted stays deleted, and a kill half way through makes no second copy. */
export async function foundOwnPublicWorlds(registry: WorldRegistry): Promise<void> {
  // In turn, since worlds are listed oldest first.
  for (const world of PUBLIC_WORLDS) {
    await foundOnce(registry, world).catch((err: unknown) => log.error({ err }, "A public world could not be started"));
  }
}

async function foundOnce(registry: WorldRegistry, { key, name, preset, rules }: PublicWorld): Promise<void> {
  const { store } = registry;
  const setting = `publicWorld.${key}`;
  const id = (await store.readSetting(setting)) ?? newId();
  if (id === STARTED) return;
  await store.writeSetting(setting, id);
  const origin = { recipe: { preset: findPreset(preset), seed: newSeed(), rules } };
  if (!(await store.readWorld(id))) await registry.create({ id, name, visibility: "public", origin });
  await store.writeSetting(setting, STARTED);
}

/** At the start, and now and then for one that a fault has stopped. */
export async function openPublicWorlds(registry: WorldRegistry, includeOwn: boolean): Promise<void> {
  const records = await registry.store.listPublicWorlds();
  const wanted = records.filter(({ addressHash }) => includeOwn || addressHash !== null);
  await Promise.allSettled(
    wanted.filter(({ facts }) => !registry.peek(facts.id)).map(({ facts }) => registry.open(facts.id)),
  );
}
