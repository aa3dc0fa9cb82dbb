/** What keeps other sites, and any text that slipped into a page as markup, from acting in a player's name. */
import type { Request, RequestHandler } from "express";
import helmet from "helmet";
import { Status, StatusRefusal } from "../status-refusal.ts";

export function securityHeaders(workerSources = ["'self'"]): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Phaser makes its first textures from data addresses, and Preact and uPlot set styles on elements.
        imgSrc: ["'self'", "data:", "blob:"],
        mediaSrc: ["'self'", "data:", "blob:"],
        fontSrc: ["'self'", "data:"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        workerSrc: workerSources,
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // A world's address is what lets people in, so it must not leak to other sites as a referrer.
    referrerPolicy: { policy: "same-origin" },
    // These are for HTTPS, which is the proxy's business. On a LAN's plain HTTP a browser only complains of them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

/** Making a world needs no key, so any page on the web could otherwise fill a player's own server with them. */
export const refuseOtherSites: RequestHandler = (request, _response, next) => {
  const isChange = request.method !== "GET" && request.method !== "HEAD";
  if (isChange && isFromOtherSite(request)) {
    throw new StatusRefusal(Status.forbidden, "Pages on other sites cannot make or change worlds here.");
  }
  next();
};

/** Browsers send Sec-Fetch-Site only over TLS and to localhost, so on a LAN the page's origin has to tell. */
function isFromOtherSite(request: Request): boolean {
  const [site, origin] = [request.get("Sec-Fetch-Site"), request.get("Origin")];
  if (site !== undefined) return site === "cross-site";
  if (origin === undefined) return false;
  return !URL.canParse(origin) || new URL(origin).hostname !== request.hostname?.toLowerCase();
}
