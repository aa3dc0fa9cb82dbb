/** The parts of a server that its routes share, from opening the store to closing it. */
import { Refusal } from "../shared/protocol/refusal.ts";
import type { Cluster, ClusterOptions } from "./cluster/cluster.ts";
import { Backdrop } from "./host/backdrop.ts";
import { PastViews } from "./host/past/past-views.ts";
import { Replays } from "./host/past/replays.ts";
import { keepPublicWorlds } from "./host/public-worlds.ts";
import { Quotas } from "./host/quotas.ts";
import { SpareValley } from "./host/spare-valley.ts";
import { STOPPING, WorldRegistry } from "./host/world-registry.ts";
import { WORLD_WORKER, type HostSettings, type WorldThread } from "./host/world-thread.ts";
import { SERVER_LIMITS, type ServerLimits } from "./limits.ts";
import { Lobby } from "./rooms/lobby.ts";
import { loadSecrets, type Secrets } from "./secrets.ts";
import { openStore } from "./store/open.ts";
import { StoreError } from "./store/store.ts";

export interface ServiceOptions {
  dataFolder: string;
  /** With this, worlds are kept in a database that other processes may share, and not in the folder. */
  cluster?: ClusterOptions;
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
  /** Null for a server that stands alone. */
  cluster: Cluster | null;
  registry: WorldRegistry;
  quotas: Quotas;
  backdrop: Backdrop;
  spareValley: SpareValley;
  lobby: Lobby;
  replays: Replays;
  pastViews: PastViews;
  /** Saves every world. Resolves to how many could not be saved. */
  close(): Promise<number>;
}

export async function openServices(options: ServiceOptions): Promise<Services> {
  const limits = { ...SERVER_LIMITS, ...options.limits };
  const cluster = options.cluster
    ? await (await import("./cluster/cluster.ts")).Cluster.join(options.cluster, limits)
    : null;
  const store =
    cluster?.shared.store ?? (await openStore(options.dataFolder, { maxBytes: limits.dataMb * 1024 * 1024 }));
  const { secrets, newOperatorKey } = await loadSecrets(store, options.newOperatorKey ?? false).catch(
    async (error: unknown) => {
      await cluster?.close();
      await store.close();
      if (!(error instanceof StoreError)) throw error;
      const [place, flag] = cluster ? ["The database", "--database"] : [options.dataFolder, "--data"];
      throw new Refusal(`${place} cannot be used, because ${error.message}. Mend that, or choose another ${flag}.`);
    },
  );
  const context = {
    limits,
    store,
    leases: cluster?.shared.leases,
    workerEntry: options.workerEntry ?? WORLD_WORKER,
    threads: new Set<WorldThread>(),
    operatorKeyHash: secrets.operatorKeyHash,
    ownPublicWorlds: options.publicWorlds,
  };
  const registry = new WorldRegistry(context);
  const quotas = new Quotas(store, limits, cluster?.shared.claims);
  const backdrop = new Backdrop(context);
  const spareValley = new SpareValley(context);
  const replays = new Replays(context);
  const pastViews = new PastViews(context, replays);

  await cluster?.start({ registry, pastViews, secrets, ownPublicWorlds: options.publicWorlds });
  const stopKeeping = cluster ? null : await keepPublicWorlds(registry, options.publicWorlds, limits.reopenPublicMs);

  async function close(): Promise<number> {
    stopKeeping?.();
    replays.stop();
    const [unsaved] = await Promise.all([
      registry.close(),
      backdrop.close(STOPPING),
      pastViews.close(STOPPING),
      spareValley.close(),
    ]);
    await cluster?.close();
    await store.close();
    return unsaved;
  }

  const lobby = new Lobby(limits, quotas);
  return {
    limits,
    secrets,
    newOperatorKey,
    cluster,
    registry,
    quotas,
    backdrop,
    spareValley,
    lobby,
    replays,
    pastViews,
    close,
  };
}
