/** The parts of a server that its routes share, from opening the data folder to closing it. */
import { Refusal } from "../shared/protocol/refusal.ts";
import { Backdrop } from "./host/backdrop.ts";
import { PastViews } from "./host/past/past-views.ts";
import { Replays } from "./host/past/replays.ts";
import { foundOwnPublicWorlds, openPublicWorlds } from "./host/public-worlds.ts";
import { Quotas } from "./host/quotas.ts";
import { STOPPING, WorldRegistry } from "./host/world-registry.ts";
import { WORLD_WORKER, type HostSettings, type WorldThread } from "./host/world-thread.ts";
import { SERVER_LIMITS, type ServerLimits } from "./limits.ts";
import { log } from "./log.ts";
import { Lobby } from "./rooms/lobby.ts";
import { loadSecrets, type Secrets } from "./secrets.ts";
import { openStore } from "./store/open.ts";
import { StoreError } from "./store/store.ts";

export interface ServiceOptions {
  dataFolder: string;
  /** Whether the server runs public worlds of its own. */
  publicWorlds: boolean;
  newOperatorKey?: boolean;
  limits?: Partial<ServerLimits>;
  workerEntry?: HostSettings["workerEntry"];
}

export interface Services {
  limits: ServerLimits;
  secrets: Secrets;
  /** Set only when one has just been made. */
  newOperatorKey: string | null;
  registry: WorldRegistry;
  quotas: Quotas;
  backdrop: Backdrop;
  lobby: Lobby;
  replays: Replays;
  pastViews: PastViews;
  /** Saves every world. Resolves to how many could not be saved. */
  close(): Promise<number>;
}

export async function openServices(options: ServiceOptions): Promise<Services> {
  const limits = { ...SERVER_LIMITS, ...options.limits };
  const store = await openStore(options.dataFolder, { maxBytes: limits.dataMb * 1024 * 1024 });
  const { secrets, newOperatorKey } = await loadSecrets(store, options.newOperatorKey ?? false).catch(
    async (error: unknown) => {
      await store.close();
      if (!(error instanceof StoreError)) throw error;
      throw new Refusal(
        `${options.dataFolder} cannot be used, because ${error.message}. Mend that, or choose another --data.`,
      );
    },
  );
  const context = {
    limits,
    store,
    workerEntry: options.workerEntry ?? WORLD_WORKER,
    threads: new Set<WorldThread>(),
    operatorKeyHash: secrets.operatorKeyHash,
    ownPublicWorlds: options.publicWorlds,
  };
  const registry = new WorldRegistry(context);
  const quotas = new Quotas(store, limits);
  const backdrop = new Backdrop(context);
  const replays = new Replays(context);
  const pastViews = new PastViews(context, replays);

  const keepPublicWorlds = (): Promise<void> =>
    openPublicWorlds(registry, options.publicWorlds).catch((err: unknown) =>
      log.error({ err }, "The public worlds could not be opened"),
    );
  if (options.publicWorlds) await foundOwnPublicWorlds(registry);
  await keepPublicWorlds();
  const keeper = setInterval(() => void keepPublicWorlds(), limits.reopenPublicMs).unref();

  async function close(): Promise<number> {
    clearInterval(keeper);
    replays.stop();
    const [unsaved] = await Promise.all([registry.close(), backdrop.close(STOPPING), pastViews.close(STOPPING)]);
    await store.close();
    return unsaved;
  }

  const lobby = new Lobby(limits, quotas);
  return { limits, secrets, newOperatorKey, registry, quotas, backdrop, lobby, replays, pastViews, close };
}
