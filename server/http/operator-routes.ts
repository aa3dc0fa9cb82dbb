/** The routes that an operator's tools read: /healthz and /metrics. Neither names a world or a person. */
import { Router } from "express";
import { metrics, metricsRegistry } from "../metrics.ts";
import type { Services } from "../services.ts";

export function operatorRoutes({ registry, cluster }: Services): Router {
  return Router()
    .get("/healthz", (_request, response) => {
      const failure = registry.storageFailure;
      // Still 200: a supervisor that restarted the server now would throw away what it has not been able to save.
      const troubles = Object.fromEntries((cluster?.outages ?? []).map((service) => [service, "unavailable"]));
      if (failure) troubles.storage = failure.message;
      response.json({ status: Object.keys(troubles).length > 0 ? "degraded" : "ok", ...troubles });
    })
    .get("/metrics", async (_request, response) => {
      const { worlds } = registry;
      const usage = cluster?.outages.includes("database") ? null : await registry.store.usage().catch(() => null);
      if (usage) metrics.worlds.set({ state: "stored" }, usage.worlds);
      if (usage) metrics.storeBytes.set(usage.bytes);
      metrics.worlds.set({ state: "open" }, worlds.length);
      metrics.worlds.set({ state: "awake" }, worlds.filter(({ keeper }) => keeper.runner.isAwake).length);
      metrics.worlds.set(
        { state: "running" },
        worlds.filter(({ clock, record }) => clock.isWanted && !record.paused).length,
      );
      metrics.worlds.set({ state: "public" }, worlds.filter(({ runsUnattended }) => runsUnattended).length);
      metrics.worlds.set({ state: "unsaved" }, worlds.filter(({ journal }) => journal.failure).length);
      for (const role of ["players", "spectators"] as const) {
        metrics.people.set(
          { role },
          worlds.reduce((sum, { audience }) => sum + audience[role], 0),
        );
      }
      response.type(metricsRegistry.contentType).send(await metricsRegistry.metrics());
    });
}
