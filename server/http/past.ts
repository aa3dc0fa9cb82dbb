/** The routes that read a world's past: its timeline, and what a browser needs to try a stroke again. */
import type { Request, Response } from "express";
import { z } from "zod";
import type { TimedDeed } from "../../shared/protocol/deeds.ts";
import { parseOrRefuse } from "../../shared/protocol/parse.ts";
import { numbersIn } from "../../shared/protocol/timeline.ts";
import { writeTrialHead } from "../../shared/protocol/trial.ts";
import { RULES_VERSION } from "../../shared/sim/index.ts";
import { commonsIn } from "../host/annex.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import { Past } from "../host/past/past.ts";
import type { Replays } from "../host/past/replays.ts";
import { groupStrokes, timelineOf } from "../host/past/timeline.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { LogEntry } from "../store/records.ts";
import { isHostOf } from "./callers.ts";
import type { Preparation } from "./downloads.ts";

const branch = z.int("the number of a branch").optional();
const timelineQuery = z.object({ branch });
const trialQuery = z.object({ branch, stroke: z.int("the id of a stroke in the timeline") });

export function sendTimeline(
  replays: Replays,
): (world: HostedWorld, response: Response, request: Request) => Promise<void> {
  return async (world, response, request) => {
    const query = parseOrRefuse(timelineQuery, numbersIn(request.query), "The query");
    if (!world.timelineReadings[isHostOf(request, world) ? "hosts" : "others"].take())
      throw new StatusRefusal(Status.tooMany, "Too many are reading this world's timeline at once.");
    response.json(timelineOf(await replays.readArchive(world), query.branch));
  };
}

/** It only reads the store: the asker does all the playing. */
export function prepareTrial(replays: Replays): Preparation {
  return async (world, response, request) => {
    const query = parseOrRefuse(trialQuery, numbersIn(request.query), "The query");
    const past = new Past(await replays.readArchive(world), query.branch);
    const dab = past.entryWith(query.stroke);
    const stroke = groupStrokes(past.log).find((dabs) => dabs.includes(dab)) ?? [dab];
    const route = past.routeTo({ before: stroke[0].serial });
    const { save, annex } = await replays.readCheckpoint(past, route);
    const timed = (entries: LogEntry[]): TimedDeed[] => entries.map(({ tick, deed }) => ({ tick, deed }));
    const head = writeTrialHead({
      rulesVersion: RULES_VERSION,
      commons: commonsIn(annex),
      leadUp: timed(route.entries),
      tick: route.mark.tick,
      stroke: timed(stroke),
      since: timed(past.log.filter(({ serial }) => serial >= stroke[0].serial)),
    });
    response.type("application/octet-stream");
    return [head, save];
  };
}
