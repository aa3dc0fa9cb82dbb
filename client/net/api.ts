/** Requests to the server's HTTP routes. Every failure is an error whose message is fit to show. */
import type { TreeOfLife } from "../../shared/protocol/flora/tree.ts";
import type { CreatedWorld, OwnWorld, WorldListing, WorldSummary } from "../../shared/protocol/http.ts";
import type { MapEncoding, MapPreview } from "../../shared/protocol/maps/heightmap.ts";
import type { Branching, Moment } from "../../shared/protocol/timeline.ts";

/** Long enough for a busy server to make the largest world. */
const REQUEST_TIMEOUT_MS = 90_000;
/** Long enough to send the largest file at half a megabit a second. */
const UPLOAD_TIMEOUT_MS = 600_000;
/** Lists are asked for again and again, so one that hangs is soon given up. */
const LIST_TIMEOUT_MS = 20_000;
const TOO_MANY_REQUESTS = 429;

export interface NewWorld {
  preset: string;
  seed?: number;
  name?: string;
  rules?: Record<string, unknown>;
}

export interface MapUpload {
  bytes: ArrayBuffer;
  name: string;
  encoding: MapEncoding;
}

/** The server has said no, and would say so again. Any other failure may pass. */
export class FinalRefusal extends Error {
  override readonly name = "FinalRefusal";
}

interface Call {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  key?: string;
  /** Bytes go as they are, and anything else as JSON. */
  body?: object;
  timeoutMs?: number;
}

export function requestWorld(root: URL, request: NewWorld, key?: string): Promise<CreatedWorld> {
  return call(new URL("api/worlds", root), { method: "POST", key, body: request });
}

export function requestUpload(root: URL, save: ArrayBuffer, name: string, key: string): Promise<CreatedWorld> {
  const url = new URL("api/uploads", root);
  if (name) url.searchParams.set("name", name);
  return call(url, { method: "POST", key, body: save, timeoutMs: UPLOAD_TIMEOUT_MS });
}

export function requestMapPreview(root: URL, map: MapUpload): Promise<MapPreview> {
  return call(mapRoute(root, "previews", map), { method: "POST", body: map.bytes, timeoutMs: UPLOAD_TIMEOUT_MS });
}

export function requestMapWorld(root: URL, request: NewWorld, map: MapUpload, key: string): Promise<CreatedWorld> {
  const url = mapRoute(root, "worlds", map);
  const fields = { ...request, rules: JSON.stringify(request.rules) };
  for (const [name, value] of Object.entries(fields))
    if (value !== undefined) url.searchParams.set(name, String(value));
  return call(url, { method: "POST", key, body: map.bytes, timeoutMs: UPLOAD_TIMEOUT_MS });
}

function mapRoute(root: URL, route: string, { name, encoding }: MapUpload): URL {
  return new URL(`api/maps/${route}?${new URLSearchParams({ file: name, encoding }).toString()}`, root);
}

export function requestPublicWorlds(root: URL): Promise<WorldListing[]> {
  return call(new URL("api/worlds", root), { method: "GET", timeoutMs: LIST_TIMEOUT_MS });
}

export function requestOwnWorlds(root: URL, key: string): Promise<OwnWorld[]> {
  return call(new URL("api/me/worlds", root), { method: "GET", key, timeoutMs: LIST_TIMEOUT_MS });
}

export function requestTreeOfLife(root: URL, id: string): Promise<TreeOfLife> {
  return call(worldRoute(root, id, "/tree-of-life"), { method: "GET", timeoutMs: LIST_TIMEOUT_MS });
}

/** For the routes that only read what a world remembers, such as its annals and its timeline. */
export function requestAnswer<Answer>(
  root: URL,
  id: string,
  about: string,
  query: Record<string, string> = {},
  key?: string,
): Promise<Answer> {
  const url = worldRoute(root, id, `/${about}?${new URLSearchParams(query).toString()}`);
  return call(url, { method: "GET", key, timeoutMs: LIST_TIMEOUT_MS });
}

export function requestFork(root: URL, id: string, moment: Moment, key: string): Promise<CreatedWorld> {
  return call(worldRoute(root, id, "/forks"), { method: "POST", key, body: moment });
}

/** A moment without some strokes is a repair. */
export function requestBranching(root: URL, id: string, moment: Moment, key: string): Promise<Branching> {
  const { without } = moment;
  if (without === undefined) return call(worldRoute(root, id, "/rewinds"), { method: "POST", key, body: moment });
  return call(worldRoute(root, id, "/repairs"), { method: "POST", key, body: { without } });
}

export async function requestTrial(root: URL, id: string, stroke: number, branch: number): Promise<Uint8Array> {
  const url = worldRoute(root, id, `/trial?stroke=${stroke}&branch=${branch}`);
  const response = await send(url, { method: "GET", timeoutMs: UPLOAD_TIMEOUT_MS });
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : read(response);
}

export function requestChallenge(root: URL, name: string, key: string): Promise<CreatedWorld> {
  return call(new URL(`api/challenges/${encodeURIComponent(name)}`, root), { method: "POST", key });
}

export function requestSummary(root: URL, id: string, key: string): Promise<WorldSummary> {
  return call(worldRoute(root, id), { method: "GET", key, timeoutMs: LIST_TIMEOUT_MS });
}

export function requestRename(root: URL, id: string, name: string, key: string): Promise<WorldSummary> {
  return call(worldRoute(root, id), { method: "PATCH", key, body: { name } });
}

export function requestDeletion(root: URL, id: string, key: string): Promise<object> {
  return call(worldRoute(root, id), { method: "DELETE", key });
}

export function requestUnlisting(root: URL, id: string, key: string): Promise<object> {
  return call(new URL(`api/me/worlds/${encodeURIComponent(id)}`, root), { method: "DELETE", key });
}

export function worldRoute(root: URL, id: string, rest: string = ""): URL {
  return new URL(`api/worlds/${encodeURIComponent(id)}${rest}`, root);
}

export function post<Answer>(url: URL, body: object, timeoutMs?: number): Promise<Answer> {
  return call(url, { method: "POST", body, timeoutMs });
}

async function call<Answer>(url: URL, request: Call): Promise<Answer> {
  return read(await send(url, request));
}

function send(url: URL, { method, key, body, timeoutMs = REQUEST_TIMEOUT_MS }: Call): Promise<Response> {
  const isBytes = body instanceof ArrayBuffer;
  const headers = new Headers();
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (body) headers.set("Content-Type", isBytes ? "application/octet-stream" : "application/json");
  return fetch(url, {
    method,
    headers,
    body: isBytes ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((cause: unknown) => {
    throw new Error("The server cannot be reached. Check that it is running and that you are online.", { cause });
  });
}

async function read<Answer>(response: Response): Promise<Answer> {
  const answer = (await response.json().catch(() => null)) as { error?: unknown } | null;
  if (response.ok && answer) return answer as Answer;
  // An answer in any other shape comes from a proxy, not from the game.
  if (typeof answer?.error !== "string") throw new Error(`The server is not answering (status ${response.status}).`);
  const isFinal = response.status < 500 && response.status !== TOO_MANY_REQUESTS;
  throw isFinal ? new FinalRefusal(answer.error) : new Error(answer.error);
}
