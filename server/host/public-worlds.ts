/** Starts the server's own public worlds, once each, and keeps every public world open and running. */
import { PUBLIC_WORLDS, type PublicWorld } from "../../shared/content/public-worlds.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { newId, newSeed } from "../keys.ts";
import { log } from "../log.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { isTrouble } from "../store/store.ts";
import type { WorldRegistry } from "./world-registry.ts";

const STARTED = "started";

/**
 * One that the operator has deleted stays deleted, and a kill half way through makes no second copy.
 * False if it is worth another try, as when another process is at the same work.
 */
export async function foundOwnPublicWorlds(registry: WorldRegistry): Promise<boolean> {
  // In turn, since worlds are listed oldest first.
  for (const world of PUBLIC_WORLDS) {
    try {
      await foundOnce(registry, world);
    } catch (err) {
      if (isTrouble(err, "unreachable") || (err instanceof StatusRefusal && err.status === Status.unavailable))
        return false;
      log.error({ err }, "A public world could not be started");
    }
  }
  return true;
}

async function foundOnce(registry: WorldRegistry, { key, name, preset, rules }: PublicWorld): Promise<void> {
  const { store } = registry;
  const setting = `publicWorld.${key}`;
  const id = await store.settleSetting(setting, newId());
  if (id === STARTED) return;
  const origin = { recipe: { preset: findPreset(preset), seed: newSeed(), rules } };
  if (!(await store.readWorld(id))) await registry.create({ id, name, visibility: "public", origin });
  await store.writeSetting(setting, STARTED);
}

/** For a process that stands alone. They are opened again now and then, for one that a fault has stopped. Returns what ends that. */
export async function keepPublicWorlds(
  registry: WorldRegistry,
  includeOwn: boolean,
  everyMs: number,
): Promise<() => void> {
  const open = (): Promise<void> =>
    openPublicWorlds(registry, includeOwn).catch((err: unknown) =>
      log.error({ err }, "The public worlds could not be opened"),
    );
  if (includeOwn) await foundOwnPublicWorlds(registry);
  await open();
  const timer = setInterval(() => void open(), everyMs).unref();
  return () => clearInterval(timer);
}

async function openPublicWorlds(registry: WorldRegistry, includeOwn: boolean): Promise<void> {
  const records = await registry.store.listPublicWorlds();
  const wanted = records.filter(({ addressHash }) => includeOwn || addressHash !== null);
  await Promise.allSettled(
    wanted.filter(({ facts }) => !registry.peek(facts.id)).map(({ facts }) => registry.open(facts.id)),
  );
}
