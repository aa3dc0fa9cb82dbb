/** The files that a world offers: its save, its terrain, its rules, and its logs. They share one rate limit. */
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import type { Request, Response } from "express";
import type { LogName } from "../../shared/content/logs.ts";
import { fileNameOf } from "../../shared/protocol/names.ts";
import { formatPresetFile } from "../../shared/protocol/preset-file.ts";
import { LOG_COLUMNS, rowsOf, type LogExtract } from "../../shared/sim/index.ts";
import { csvBatches, csvHeader } from "../csv.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { ServerLimits } from "../limits.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { Tally } from "../tally.ts";
import { addressOf } from "./callers.ts";

type Sender = (world: HostedWorld, response: Response, request: Request) => Promise<void>;
type Pieces = Uint8Array[] | AsyncIterable<string>;
export type Preparation = (world: HostedWorld, response: Response, request: Request) => Promise<Pieces>;

export function sendPreset(world: HostedWorld, response: Response): void {
  spendDownload(world);
  const { facts, settings, rules } = world.record;
  const description = `The rules of a world with seed ${facts.seed}, on day ${world.day}.`;
  const file = formatPresetFile({ name: facts.preset, title: settings.name, description, rules });
  response.attachment(nameFile(world, "preset.json")).send(file);
}

/** A save or a log is held in memory until its reader has it all, so only a few are sent at once, and not for ever. */
export function fileSenders(limits: ServerLimits): {
  sendSave: Sender;
  sendTerrain: Sender;
  sendLog: (name: LogName) => Sender;
  sending: (prepare: Preparation) => Sender;
} {
  const busy = "Other files are still being downloaded. Try again in a moment.";
  const all = new Tally(limits.downloadsAtOnce, busy);
  const byAddress = new Tally(Math.ceil(limits.downloadsAtOnce / 2), busy);

  let lastTurn: Promise<void> = Promise.resolve();
  /** One batch of rows for each turn of the event loop, however many readers there are and however quick. */
  const nextTurn = (): Promise<void> => (lastTurn = lastTurn.then(() => setImmediate()));

  const sending =
    (prepare: Preparation): Sender =>
    async (world, response, request) => {
      all.refuseWhenFull("");
      const releases = [byAddress.hold(addressOf(request)), all.hold("")];
      try {
        spendDownload(world);
        const pieces = await prepare(world, response, request);
        if (request.method === "HEAD") return void response.end();
        const stopped = AbortSignal.timeout(limits.downloadMs);
        await pipeline(Readable.from(pieces, { objectMode: false }), response, { signal: stopped }).catch(
          ignoreLostReader,
        );
      } finally {
        for (const release of releases) release();
      }
    };

  return {
    sending,
    sendSave: sending(async (world, response) => {
      const save = await world.keeper.download();
      response.attachment(nameFile(world, `day-${world.day}.wildmere`)).type("application/octet-stream");
      response.set("Content-Length", String(save.length));
      return [save];
    }),
    sendTerrain: sending(async (world, response) => {
      const picture = await world.keeper.terrain();
      response.attachment(nameFile(world, "terrain.png")).set("Content-Length", String(picture.length));
      return [picture];
    }),
    sendLog: (name) =>
      sending(async (world, response) => {
        const extract = await world.keeper.readLog(name);
        response.attachment(nameFile(world, `${name}-${describeSpan(extract)}.csv`));
        return csvOf(extract, nextTurn);
      }),
  };
}

async function* csvOf(extract: LogExtract, nextTurn: () => Promise<void>): AsyncGenerator<string> {
  yield csvHeader(LOG_COLUMNS[extract.name]);
  for (const { text } of csvBatches(rowsOf(extract))) {
    yield text;
    await nextTurn();
  }
}

/** The connection has been cut, so the reader cannot take what it has for the whole. */
function ignoreLostReader(error: NodeJS.ErrnoException): void {
  if (error.code !== "ERR_STREAM_PREMATURE_CLOSE" && error.code !== "ABORT_ERR") throw error;
}

function describeSpan({ firstDay, startsLate, lastDay }: LogExtract): string {
  return `${startsLate ? "late-in-" : ""}day-${firstDay}-to-${lastDay}`;
}

function spendDownload(world: HostedWorld): void {
  if (world.downloads.take()) return;
  throw new StatusRefusal(Status.tooMany, "Too many downloads of this world. Wait a second and try again.");
}

function nameFile(world: HostedWorld, ending: string): string {
  return `${fileNameOf(world.record.settings.name)}-${ending}`;
}
