/** Everything that the server answers over HTTP. */
import compression from "compression";
import express, { type Express } from "express";
import { metrics } from "../metrics.ts";
import type { Services } from "../services.ts";
import { addressRate } from "./address-rate.ts";
import { answerError, refuseUnknownRoute } from "./errors.ts";
import { foundingRoutes } from "./founding-routes.ts";
import { refuseOtherSites, securityHeaders } from "./headers.ts";
import { operatorRoutes } from "./operator-routes.ts";
import { ownRoutes } from "./own-routes.ts";
import { pageRoutes, type PageSource } from "./page.ts";
import { relayRoutes, trustRelays } from "./relay-routes.ts";
import { seatRoutes } from "./seat-routes.ts";
import { worldRoutes } from "./world-routes.ts";

/** `proxyHops` is how many reverse proxies are trusted to say whom they speak for. */
export function createApp(services: Services, page: PageSource, proxyHops: number): Express {
  const spendRequest = addressRate("requests", services.limits.requestBurst, services.limits.requestsPerSecond);
  const { cluster } = services;
  const app = express();
  app.set("trust proxy", proxyHops);
  app.use(securityHeaders(page.workerSources), compression());
  if (cluster) app.use(trustRelays(cluster));
  app.use((request, response, next) => {
    response.set("Cache-Control", "no-store");
    // The process that passed it on has counted it.
    if (response.locals.isRelayed) return next();
    response.once("finish", () => metrics.responses.inc({ status: response.statusCode }));
    if (request.path !== "/healthz") spendRequest(request);
    next();
  });
  app.use(refuseOtherSites, operatorRoutes(services));
  if (cluster) app.use(relayRoutes(services, cluster));
  app.use("/api", foundingRoutes(services));
  app.use("/api/worlds", worldRoutes(services));
  app.use("/api/me", ownRoutes(services));
  app.use("/matchmake", seatRoutes(services));
  app.use(pageRoutes(page));
  app.use(refuseUnknownRoute);
  app.use(answerError);
  return app;
}
