/** The routes under /matchmake. Each answers with a seat reservation, which a Colyseus client takes to the socket. */
import type { matchMaker } from "@colyseus/core";
import { Router } from "express";
import { parseJoinRequest } from "../../shared/protocol/http.ts";
import { parseMoment } from "../../shared/protocol/timeline.ts";
import { hashKey } from "../keys.ts";
import type { Services } from "../services.ts";
import { addressRate } from "./address-rate.ts";
import { addressOf } from "./callers.ts";
import { readJsonBody } from "./json-body.ts";

export function seatRoutes({ registry, backdrop, spareValley, pastViews, lobby, limits, cluster }: Services): Router {
  const spendJoin = addressRate("joins", limits.joinBurst, limits.joinsPerSecond);
  /** The client puts `processId` at the start of the socket's path. */
  const named = (seat: matchMaker.ISeatReservation): matchMaker.ISeatReservation =>
    cluster?.name ? { ...seat, processId: `${cluster.name}/${seat.processId}` } : seat;
  return Router()
    .post("/joinById/:id", async (request, response) => {
      spendJoin(request);
      const { key, ...rest } = parseJoinRequest(await readJsonBody(request, response, limits.bodyBytes));
      const ticket = { ...rest, keyHash: key && hashKey(key), address: addressOf(request) };
      response.json(named(await lobby.seatPlayer(await registry.open(request.params.id), ticket)));
    })
    .post("/past/:id", async (request, response) => {
      spendJoin(request);
      const moment = parseMoment(await readJsonBody(request, response, limits.bodyBytes));
      const view = await pastViews.open(await registry.open(request.params.id), moment, addressOf(request));
      response.json(named(await lobby.seatWatcher(view, addressOf(request))));
    })
    .post("/backdrop", async (request, response) => {
      spendJoin(request);
      response.json(named(await lobby.seatWatcher(await backdrop.forNewWatcher(), addressOf(request))));
      spareValley.prepare();
    });
}
