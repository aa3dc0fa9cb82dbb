/** The routes under /api/worlds: create, list, read, act on and download worlds. */
import { Router, type Request } from "express";
import { parseAct } from "../../shared/protocol/acts.ts";
import { parseWorldRequest, type WorldListing, type WorldSummary } from "../../shared/protocol/http.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { RegisteredWorld, WorldRegistry } from "../host/world-registry.ts";
import { hashKey } from "../keys.ts";
import type { ServerLimits } from "../limits.ts";
import { RecentMap } from "../recent-map.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { TokenBucket } from "../token-bucket.ts";
import { refuseMethodsBut } from "./errors.ts";
import { readJsonBody } from "./json-body.ts";

const REMEMBERED_ADDRESSES = 10_000;

export function worldRoutes(registry: WorldRegistry, limits: ServerLimits): Router {
  const router = Router();
  const creationsByAddress = new RecentMap<string, TokenBucket>(REMEMBERED_ADDRESSES);

  function spendCreation(address = ""): void {
    const creations =
      creationsByAddress.get(address) ?? new TokenBucket(limits.creationBurst, limits.creationsPerSecond);
    creationsByAddress.set(address, creations);
    if (creations.take()) return;
    throw new StatusRefusal(Status.tooMany, "Too many new worlds from this address. Wait a few seconds and try again.");
  }

  router
    .route("/")
    .get((_request, response) => {
      const publicWorlds = registry.entries.filter(({ visibility }) => visibility === "public");
      response.json(publicWorlds.map(({ world }) => listingOf(world)));
    })
    .post(async (request, response) => {
      const worldRequest = parseWorldRequest(await readJsonBody(request, response, limits.bodyBytes));
      spendCreation(request.ip);
      response.status(201).json(await registry.create(worldRequest));
    })
    .all(refuseMethodsBut("GET", "POST"));

  router
    .route("/:id")
    .get((request, response) => {
      response.json(summaryOf(registry.find(request.params.id).world));
    })
    .all(refuseMethodsBut("GET"));

  router
    .route("/:id/acts")
    .post(async (request, response) => {
      const entry = registry.find(request.params.id);
      checkHostKey(request, entry);
      const act = parseAct(await readJsonBody(request, response, limits.bodyBytes));
      const { changed, tick } = await entry.world.act(act, entry.host);
      response.json({ changed, tick });
    })
    .all(refuseMethodsBut("POST"));

  router
    .route("/:id/save")
    .get(async (request, response) => {
      const { world, downloads } = registry.find(request.params.id);
      if (!downloads.take()) {
        throw new StatusRefusal(Status.tooMany, "Too many downloads of this world. Wait a second and try again.");
      }
      const save = await world.save();
      response
        .attachment(`${world.facts.preset}-day-${world.day}.wildmere`)
        .type("application/octet-stream")
        .send(save);
    })
    .all(refuseMethodsBut("GET"));

  return router;
}

function checkHostKey(request: Request, { hostKeyHash }: RegisteredWorld): void {
  const key = /^Bearer +(\S+)$/i.exec(request.get("Authorization") ?? "")?.[1];
  if (key === undefined) {
    throw new StatusRefusal(Status.noKey, 'An act needs the world\'s host key, sent as "Authorization: Bearer KEY".');
  }
  if (hashKey(key) !== hostKeyHash) {
    throw new StatusRefusal(Status.forbidden, "That is not this world's key. Use the hostKey from when it was made.");
  }
}

function summaryOf({ facts, day, status, pace, occupants }: HostedWorld): Partial<WorldSummary> {
  const { id, name, preset, seed, width, height } = facts;
  return { id, name, preset, seed, width, height, day, ...status, paused: pace.paused, players: occupants };
}

/** Everybody who opens a world's link plays, so nobody is a spectator. */
function listingOf({ facts, day, occupants }: HostedWorld): Partial<WorldListing> {
  return { id: facts.id, name: facts.name, preset: facts.preset, day, players: occupants, spectators: 0 };
}
