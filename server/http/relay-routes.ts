/** With several processes: sends each request about one world to the process that has it, before its body is read. */
import { Router, type RequestHandler } from "express";
import type { Cluster } from "../cluster/cluster.ts";
import { MOVED } from "../host/storage-trouble.ts";
import { isIdFor } from "../keys.ts";
import type { Services } from "../services.ts";
import type { Peer } from "../store/postgres/leases.ts";
import { ipOf } from "./callers.ts";

const WORLD_PATHS = ["/api/worlds/:id", "/api/me/worlds/:id", "/matchmake/joinById/:id", "/matchmake/past/:id"];

/** From here on, a request that another process has passed on counts as its client's. */
export function trustRelays({ relay }: Cluster): RequestHandler {
  return (request, response, next) => {
    const sender = relay.senderOf(request);
    if (sender !== undefined) Object.defineProperty(request, "ip", { value: sender });
    response.locals.isRelayed = sender !== undefined;
    next();
  };
}

export function relayRoutes({ registry, pastViews }: Services, { directory, relay }: Cluster): Router {
  /** A world that no process has becomes this one's, unless the request can be answered from the store. */
  async function holderOf(id: string, needsWorld: boolean): Promise<Peer | undefined> {
    if (registry.peek(id) ?? pastViews.peek(id)) return undefined;
    if (isIdFor(id)) return directory.holderOfRoom(id);
    const holder = await directory.holderOfWorld(id);
    if (holder || !needsWorld) return holder;
    // The route itself meets any other refusal again, in its own order.
    const refusal = await registry.open(id).catch((error: unknown) => error);
    return refusal === MOVED ? directory.holderOfWorld(id) : undefined;
  }

  const relayToHolder: RequestHandler<{ id: string }> = async (request, response, next) => {
    const holder = await holderOf(request.params.id, request.path !== "/thumbnail");
    if (holder) await relay.forward(holder, ipOf(request), request.originalUrl, request, response);
    else next();
  };
  return Router().use(WORLD_PATHS, relayToHolder);
}
