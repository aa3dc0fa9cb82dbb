/** The routes under /api/worlds that read, play in and manage worlds. Those that change one need a key. */
import { Router, type Request, type RequestHandler, type Response } from "express";
import { LOG_NAMES } from "../../shared/content/logs.ts";
import { appoint, changeSettings } from "../access/managing.ts";
import type { Actor } from "../access/member.ts";
import { requireAbility, requireOwner, roleOf } from "../access/permissions.ts";
import { act, changeRules, controlTime } from "../access/playing.ts";
import { repair, rewind } from "../access/rewinding.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { Services } from "../services.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { actorOf, isOwnerOf } from "./callers.ts";
import { fileSenders, sendPreset } from "./downloads.ts";
import { refuseMethodsBut } from "./errors.ts";
import { parseJsonBody, readBody } from "./json-body.ts";
import { listPublicWorlds, summaryOf } from "./listings.ts";
import { prepareTrial, sendTimeline } from "./past.ts";
import { QUESTION_NAMES, sendAnswer } from "./questions.ts";

type Handler = RequestHandler<{ id: string }>;

export function worldRoutes(services: Services): Router {
  const { registry, quotas, limits, replays, pastViews, cluster } = services;
  const reading =
    (answer: (world: HostedWorld, response: Response, request: Request) => unknown): Handler =>
    async (request, response) =>
      answer(pastViews.peek(request.params.id) ?? (await registry.open(request.params.id)), response, request);

  /** Answers with what the command gives, or else with the world's summary. */
  const commanding =
    (command: (world: HostedWorld, actor: Actor, input: unknown) => Promise<object | void>): Handler =>
    async (request, response) => {
      // The body first, so that a slow sender does not hold on to a world that has since been put away.
      const body = await readBody(request, response, limits.bodyBytes);
      const world = await registry.open(request.params.id);
      const actor = actorOf(request, world);
      response.json((await command(world, actor, parseJsonBody(body))) ?? summaryOf(world));
    };

  const listPublic: Handler = async (_request, response) => response.json(await listPublicWorlds(services));

  const sendThumbnail: Handler = async ({ params: { id } }, response) => {
    const picture = (await registry.peek(id)?.keeper.picture()) ?? (await registry.store.readThumbnail(id));
    if (!picture) await registry.open(id);
    if (!picture) throw new StatusRefusal(Status.notFound, "This world has no picture yet.");
    response.set("Cache-Control", "private, no-cache").type("webp").send(Buffer.from(picture));
  };

  const { sendSave, sendTerrain, sendLog, sending } = fileSenders(limits);

  const routes: Record<string, Partial<Record<"get" | "post" | "patch" | "delete", Handler>>> = {
    "/:id": {
      get: reading((world, response, request) => response.json(summaryOf(world, isOwnerOf(request, world)))),
      patch: commanding((world, actor, input) => changeSettings(world, actor, input, quotas)),
      delete: commanding(async (world, { member }) => {
        requireOwner(member, "delete it");
        await registry.delete(world);
        pastViews.closeAllOf(world.id);
        cluster?.tellOfDeletion(world.id);
        return {};
      }),
    },
    "/:id/save": { get: reading(sendSave) },
    "/:id/terrain.png": { get: reading(sendTerrain) },
    "/:id/preset": { get: reading(sendPreset) },
    ...Object.fromEntries(LOG_NAMES.map((name) => [`/:id/${name}.csv`, { get: reading(sendLog(name)) }])),
    "/:id/thumbnail": { get: sendThumbnail },
    "/:id/chronicle": { get: reading((world, response) => response.json(world.chronicle.entries)) },
    "/:id/tree-of-life": { get: reading(sendTreeOfLife) },
    ...Object.fromEntries(QUESTION_NAMES.map((name) => [`/:id/${name}`, { get: reading(sendAnswer(name)) }])),
    "/:id/timeline": { get: reading(sendTimeline(replays)) },
    "/:id/trial": { get: reading(sending(prepareTrial(replays))) },
    "/:id/rewinds": { post: commanding((...command) => rewind(...command, replays)) },
    "/:id/repairs": { post: commanding((...command) => repair(...command, replays)) },
    "/:id/members": { get: reading(sendMembers) },
    "/:id/acts": {
      post: commanding(async (...command) => {
        const { changed, tick } = await act(...command);
        return { changed, tick };
      }),
    },
    "/:id/time": { post: commanding(controlTime) },
    "/:id/rules": { post: commanding(changeRules) },
    "/:id/appointments": { post: commanding(appoint) },
  };

  const router = Router();
  router.route("/").get(listPublic).all(refuseMethodsBut("GET", "POST"));
  for (const [path, handlers] of Object.entries(routes)) {
    const route = router.route(path);
    for (const [method, handler] of Object.entries(handlers)) route[method as keyof typeof handlers](handler);
    route.all(refuseMethodsBut(...Object.keys(handlers).map((method) => method.toUpperCase())));
  }
  return router;
}

async function sendTreeOfLife(world: HostedWorld, response: Response): Promise<void> {
  if (!world.treeReadings.take())
    throw new StatusRefusal(Status.tooMany, "Too many are reading this world's tree of life at once.");
  const json = await world.keeper.treeOfLife();
  response.type("json").send(json);
}

function sendMembers(world: HostedWorld, response: Response, request: Request): void {
  const { settings } = world.record;
  requireAbility(actorOf(request, world).member, settings, "manage");
  response.json(
    world.members.all.map(({ record, presence }) => {
      const { id, name, standing, seenAtMs } = record;
      return { memberId: id, name, role: roleOf(record, settings), standing, isPresent: presence > 0, seenAtMs };
    }),
  );
}
