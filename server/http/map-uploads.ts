/** Heightmaps that are sent as a request's body. None is kept: a preview and its world each bring the file. */
import type { Request, Response } from "express";
import { SERVED_MAP_LIMITS, SERVED_WORLD_LIMITS } from "../../shared/content/limits.ts";
import { parseWorldRequest, type WorldRequest } from "../../shared/protocol/http.ts";
import { HEIGHT_STEPS, parseEncoding, type MapPreview } from "../../shared/protocol/maps/heightmap.ts";
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import { refuseIntricate } from "../payload-size.ts";
import type { ServerLimits } from "../limits.ts";
import { readApart, type FittedMap, type MapOrder } from "../maps/read-apart.ts";
import { Turns } from "../turns.ts";
import { readBody } from "./json-body.ts";

type Query = Request["query"];

const FILE_FIELDS = ["file", "encoding"];
const WORLD_FIELDS = ["preset", "seed", "name", "visibility", "rules"];

export class MapUploads {
  readonly #limits: ServerLimits;
  readonly #readers: Turns;

  constructor(limits: ServerLimits) {
    this.#limits = limits;
    this.#readers = new Turns(limits.mapReadersAtOnce);
  }

  async read(request: Request, response: Response, fit: Omit<MapOrder, "file">): Promise<FittedMap> {
    const { file: name, encoding: encodingName } = request.query;
    const encoding = parseEncoding(encodingName);
    const bytes = await readBody(request, response, SERVED_MAP_LIMITS.maxBytes);
    const file = { bytes, name: typeof name === "string" ? name : "", encoding };
    return this.#readers.take(() => readApart({ file, ...fit }, this.#limits));
  }

  /** The sample is fine enough for the largest world, so the form can change the size without asking again. */
  async preview(request: Request, response: Response): Promise<MapPreview> {
    refuseOtherFields(request.query, FILE_FIELDS);
    const { facts, map } = await this.read(request, response, {
      side: SERVED_WORLD_LIMITS.maxSideTiles,
      onlyShrink: true,
    });
    const bytes = Buffer.alloc(2 * map.heights.length);
    map.heights.forEach((height, at) => bytes.writeUInt16LE(Math.round(height * HEIGHT_STEPS), 2 * at));
    return { ...facts, sample: { width: map.width, height: map.height, heights: bytes.toString("base64") } };
  }
}

/** The fields of POST /api/worlds, from a query string, with the rules as JSON. */
export function parseWorldQuery(query: Query): WorldRequest {
  refuseOtherFields(query, [...FILE_FIELDS, ...WORLD_FIELDS]);
  const { preset, seed, name, visibility, rules } = query;
  return parseWorldRequest({
    preset,
    seed,
    name,
    visibility,
    rules: rules === undefined ? rules : parseJsonRules(rules),
  });
}

function parseJsonRules(text: unknown): unknown {
  let rules: unknown;
  try {
    rules = JSON.parse(typeof text === "string" ? text : "");
  } catch {
    throw new Refusal(`The rules must be JSON, such as {"world.seaLevel":0.3}, not ${quote(text)}.`);
  }
  refuseIntricate(rules);
  return rules;
}

function refuseOtherFields(query: Query, fields: string[]): void {
  const stray = Object.keys(query).find((field) => !fields.includes(field));
  if (stray !== undefined) throw new Refusal(`This route takes no ${quote(stray)}. It takes ${fields.join(", ")}.`);
}
