/** The routes that make a world: from a named preset, from a moment of another, or from an uploaded save, export, preset file or heightmap. */
import { Router, type Request, type Response } from "express";
import { MAX_UPLOAD_BYTES, MAX_WORLD_NAME_LENGTH, SERVED_WORLD_LIMITS } from "../../shared/content/limits.ts";
import { parseWorldRequest, type CreatedWorld } from "../../shared/protocol/http.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { completeRules, parseSeed, SERVED_CEILINGS } from "../../shared/protocol/rules.ts";
import { findChallenge } from "../../shared/protocol/scorecard.ts";
import { parseForkRequest } from "../../shared/protocol/timeline.ts";
import { checkSide, isSave } from "../../shared/sim/index.ts";
import type { Founding } from "../host/founding.ts";
import { nameFork, prepareFork } from "../host/past/forks.ts";
import { newSeed } from "../keys.ts";
import { isPresetFile, opensAsJson, parsePresetBytes } from "../preset-bytes.ts";
import type { Services } from "../services.ts";
import { Tally } from "../tally.ts";
import { addressRate } from "./address-rate.ts";
import { addressOf, hashAddress, optionalIdentityOf } from "./callers.ts";
import { refuseMethodsBut } from "./errors.ts";
import { readBody, readJsonBody } from "./json-body.ts";
import { MapUploads, parseWorldQuery } from "./map-uploads.ts";

export function foundingRoutes({ registry, quotas, limits, secrets, replays, spareValley }: Services): Router {
  const spendCreation = addressRate("new worlds", limits.creationBurst, limits.creationsPerSecond);
  const spendPreview = addressRate("map previews", limits.previewBurst, limits.previewsPerSecond);
  const maps = new MapUploads(limits);
  const busy = "Other uploads are still coming in. Try again in a moment.";
  const allUploads = new Tally(limits.uploadsAtOnce, busy);
  const uploadsByAddress = new Tally(Math.ceil(limits.uploadsAtOnce / 2), busy);

  /** `describe` runs once there is known to be room. */
  function found(
    request: Request,
    publicSideTiles: number | null,
    describe: () => Promise<Pick<Founding, "origin" | "name" | "visibility">>,
  ): Promise<CreatedWorld> {
    const ownerKeyHash = optionalIdentityOf(request);
    const isOperator = ownerKeyHash === secrets.operatorKeyHash;
    // The operator's worlds use up nothing of the share of those at the same address.
    const addressHash = hashAddress(isOperator ? "operator" : addressOf(request), secrets.addressSalt);
    const create = async (): Promise<CreatedWorld> =>
      registry.create({ ...(await describe()), addressHash, ownerKeyHash });
    if (isOperator) return create();
    spendCreation(request);
    return quotas.within({ addressHash, isNew: true, publicSideTiles }, create);
  }

  const router = Router();

  /** A route whose body is a file. Only a few are taken at once, of whatever kind. */
  function upload(path: string, status: number, take: (request: Request, response: Response) => Promise<object>): void {
    router
      .route(path)
      .post(async (request, response) => {
        allUploads.refuseWhenFull("");
        const releases = [uploadsByAddress.hold(addressOf(request)), allUploads.hold("")];
        try {
          const answer = await take(request, response);
          response.status(status).json(answer);
        } finally {
          for (const release of releases) release();
        }
      })
      .all(refuseMethodsBut("POST"));
  }

  router.post("/worlds", async (request, response) => {
    const asked = parseWorldRequest(await readJsonBody(request, response, limits.bodyBytes));
    const { preset, rules, seed = newSeed(), name, visibility } = asked;
    const describe = async (): Promise<Pick<Founding, "origin" | "name" | "visibility">> => ({
      origin: (await spareValley.takeFor(asked)) ?? { recipe: { preset, rules, seed } },
      name,
      visibility,
    });
    const publicSideTiles = visibility === "public" ? completeRules(preset.rules, rules)["world.side"] : null;
    response.status(201).json(await found(request, publicSideTiles, describe));
  });
  router
    .route("/worlds/:id/forks")
    .post(async (request, response) => {
      const { moment, name } = parseForkRequest(await readJsonBody(request, response, limits.bodyBytes));
      const source = await registry.open(request.params.id);
      const fork = async (): Promise<Pick<Founding, "origin" | "name" | "visibility">> => ({
        origin: await prepareFork(source, moment, replays, addressOf(request)),
        name: name || nameFork(source),
        visibility: "private",
      });
      response.status(201).json(await found(request, null, fork));
    })
    .all(refuseMethodsBut("POST"));
  router
    .route("/challenges/:name")
    .post(async (request, response) => {
      const { name: challenge, title } = findChallenge(request.params.name);
      const founding = { origin: { challenge }, name: title, visibility: "private" } as const;
      response.status(201).json(await found(request, null, async () => founding));
    })
    .all(refuseMethodsBut("POST"));
  upload("/uploads", 201, (request, response) =>
    found(request, null, async () => ({
      ...describeUpload(await readBody(request, response, MAX_UPLOAD_BYTES), request.query),
      visibility: "private",
    })),
  );
  upload("/maps/previews", 200, (request, response) => {
    spendPreview(request);
    return maps.preview(request, response);
  });
  upload("/maps/worlds", 201, (request, response) => {
    const { preset, rules, seed = newSeed(), name, visibility } = parseWorldQuery(request.query);
    const { "world.side": side, "world.shape": shape } = completeRules(preset.rules, rules);
    checkSide(side, SERVED_WORLD_LIMITS);
    return found(request, visibility === "public" ? side : null, async () => {
      const { map } = await maps.read(request, response, { side, shape });
      return { origin: { recipe: { preset, rules, seed, heightmap: map } }, name, visibility };
    });
  });
  return router;
}

function describeUpload(file: Uint8Array, { name, seed }: Request["query"]): Pick<Founding, "origin" | "name"> {
  const nameOr = (title: string): string =>
    cleanName(typeof name === "string" ? name : "", MAX_WORLD_NAME_LENGTH) ||
    cleanName(title, MAX_WORLD_NAME_LENGTH) ||
    "Uploaded world";
  if (isPresetFile(file)) {
    const preset = parsePresetBytes(file, SERVED_CEILINGS);
    const recipe = { preset, rules: {}, seed: seed === undefined ? newSeed() : parseSeed(seed) };
    return { origin: { recipe }, name: nameOr(preset.title) };
  }
  if (file.length > 0 && !isSave(file) && !opensAsJson(file)) {
    throw new Refusal(
      "The file is not a Wildmere save, export or preset. Use one that the game or its commands wrote.",
    );
  }
  if (seed !== undefined && file.length > 0)
    throw new Refusal("A seed goes only with a preset file: a save has its own. Leave it out.");
  // A copy, since a small Buffer shares its memory with others, all of which would go to the thread.
  return { origin: { upload: new Uint8Array(file) }, name: nameOr("") };
}
