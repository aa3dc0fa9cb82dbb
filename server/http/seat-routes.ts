/** The routes under /matchmake. Each answers with a seat reservation, which a Colyseus client takes to the socket. */
import { Router } from "express";
import { parseJoinRequest } from "../../shared/protocol/http.ts";
import type { Backdrop } from "../host/backdrop.ts";
import type { WorldRegistry } from "../host/world-registry.ts";
import type { ServerLimits } from "../limits.ts";
import type { Lobby } from "../rooms/lobby.ts";
import { readJsonBody } from "./json-body.ts";

export function seatRoutes(registry: WorldRegistry, backdrop: Backdrop, lobby: Lobby, limits: ServerLimits): Router {
  return Router()
    .post("/joinById/:id", async (request, response) => {
      const joinRequest = parseJoinRequest(await readJsonBody(request, response, limits.bodyBytes));
      response.json(await lobby.seatPlayer(registry.find(request.params.id).world, joinRequest));
    })
    .post("/backdrop", async (_request, response) => {
      response.json(await lobby.seatWatcher(await backdrop.forNewWatcher()));
    });
}
