/** Everything that the server answers over HTTP. */
import compression from "compression";
import express, { type Express } from "express";
import type { Backdrop } from "../host/backdrop.ts";
import type { WorldRegistry } from "../host/world-registry.ts";
import type { ServerLimits } from "../limits.ts";
import type { Lobby } from "../rooms/lobby.ts";
import { answerError, refuseUnknownRoute } from "./errors.ts";
import { pageRoutes, type PageSource } from "./page.ts";
import { seatRoutes } from "./seat-routes.ts";
import { worldRoutes } from "./world-routes.ts";

export interface AppParts {
  registry: WorldRegistry;
  backdrop: Backdrop;
  lobby: Lobby;
  page: PageSource;
  limits: ServerLimits;
}

export function createApp({ registry, backdrop, lobby, page, limits }: AppParts): Express {
  const app = express();
  app.disable("x-powered-by");
  app.use(compression());
  app.use((_request, response, next) => {
    // A world's address is what lets people in, so it must not leak to other sites as a referrer.
    response.set({
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "same-origin",
      "Cache-Control": "no-store",
    });
    next();
  });
  app.get("/healthz", (_request, response) => {
    response.json({ status: "ok" });
  });
  app.use("/api/worlds", worldRoutes(registry, limits));
  app.use("/matchmake", seatRoutes(registry, backdrop, lobby, limits));
  app.use(pageRoutes(page));
  app.use(refuseUnknownRoute);
  app.use(answerError);
  return app;
}
